"""The history of an invented project, in Fossil's artifact format, so that its hashes and dates never change."""

import hashlib

_TICKETS = """
Valve 3 stays open overnight|Code_Defect|Open|Critical|Immediate|osei|It flooded the lower rows.
Valve 8 opens late|Code_Defect|Open|Minor|Low|wen|About four minutes after the schedule.
Rain sensor is ignored|Code_Defect|Verified|Severe|High|lucia|Watering goes on during a storm.
Build fails on the Pi Zero|Build_Problem|Open|Important|Medium|dmitri|The linker runs out of memory.
Frost alerts by text message|Feature_Request|Open|Important|High|wen|Growers sleep through the e-mails.
Weekly water report|Feature_Request|Deferred|Minor|Low|osei|Litres for each block.
Wiring diagram is upside down|Documentation|Open|Cosmetic|Low|dmitri|See the second figure of the guide.
Pump ran dry at Elm Farm|Incident|Review|Critical|High|lucia|The tank level read 60 percent.
Clock drifts after a power cut|Code_Defect|Fixed|Important|Medium|osei|It lost 11 minutes.
Log file fills the card|Code_Defect|Closed|Severe|High|ingrid|Logs are never rotated.
Moisture shown above 100 percent|Code_Defect|Open|Minor|Medium|lucia|Probe 5 reads 104.
Support gallons|Feature_Request|Open|Cosmetic|Zero|wen|For farms in Oregon.
"""
_PAGES = {
    "Welcome": "Orchard waters fruit trees. Start with [Installation](wiki?name=Installation).",
    "Installation": "Flash the image to a card of at least 8 GB. The controller listens on port 7450.",
    "Supported Hardware": "|Board|Valves|Price|\n|-|-|-|\n|Sprout|4|59|\n|Grove|12|140|\n|Estate|32|385|",
    "Release Checklist": "Run the tests, tag the check-in and tell the forum.",
    "Old Roadmap": "Solar power by 2021.",
    "Meeting Notes": "We meet on Tuesdays at 16:30.",
}
_THREADS = {
    "Best probe for clay soil?": [("wen", "Mine corrode within a season."), ("osei", "Try the ceramic TerraTip.")],
    "Version 1.4 is out": [("ingrid", "It brings night watering."), ("dmitri", "Works well on plums.")],
    "Drip lines keep clogging": [("dmitri", "Our well water is very hard.")],
    "Meetup at the cider fair": [("lucia", "Find us at stand 27."), ("wen", "I will bring a controller.")],
}
_CHECK_INS = [
    ("ingrid", "Start the controller", "README.md", "trunk"),
    ("osei", "Add the valve scheduler", "scheduler.c", "trunk"),
    ("lucia", "Read the moisture probes", "probes.c", "trunk"),
    ("osei", "Keep the clock after a power cut", "clock.c", "trunk"),
    ("ingrid", "Rotate teh logs", "logs.c", "trunk"),
    ("lucia", "Try a solar charger", "solar.c", "solar"),
]


def artifacts():
    """Each one's text, by its hash."""
    made = {}

    def keep(text):
        made[name := hashlib.sha3_256(text.encode()).hexdigest()] = text
        return name

    def sealed(*cards):
        text = "".join(f"{card}\n" for card in sorted(filter(None, cards)))
        return keep(f"{text}Z {hashlib.md5(text.encode()).hexdigest()}\n")

    for day, line in enumerate(_TICKETS.strip().splitlines(), 1):
        title, kind, status, severity, priority, user, remark = line.split("|")
        fields = {"title": title, "type": kind, "status": status, "severity": severity, "priority": priority}
        fields |= {"icomment": remark, "login": user, "mimetype": "text/plain", "foundin": f"1.{2 + day % 3}"}
        fields |= {"resolution": "Fixed" if status in {"Fixed", "Closed"} else "Open"}
        cards = (f"J {name} {_escaped(value)}" for name, value in fields.items())
        sealed(_date(5, day), *cards, f"K {hashlib.sha1(title.encode()).hexdigest()}", f"U {user}")
    for day, (name, text) in enumerate(_PAGES.items(), 1):
        sealed(_date(4, day), f"L {_escaped(name)}", "U ingrid", *_markdown(text))
    for week, (title, ((user, text), *replies)) in enumerate(_THREADS.items()):
        root = sealed(_date(6, 7 * week + 1), f"H {_escaped(title)}", f"U {user}", *_markdown(text))
        for user, text in replies:
            sealed(_date(6, 7 * week + 2), f"G {root}", f"I {root}", f"U {user}", *_markdown(text))
    files, parent, last_branch = [], None, None
    for day, (user, comment, file, branch) in enumerate(_CHECK_INS, 1):
        files.append(f"F {file} {keep(comment + chr(10))}")
        tags = [f"T *branch * {branch}", f"T *sym-{branch} *", last_branch and f"T -sym-{last_branch} *"]
        cards = [f"C {_escaped(comment)}", _date(7, 3 * day), *files, parent and f"P {parent}", f"U {user}"]
        parent, last_branch = sealed(*cards, *tags * (branch != last_branch)), branch
    return made


def _date(month, day):
    return f"D 2022-{month:02}-{day:02}T14:20:00"


def _escaped(text):
    return text.replace(" ", r"\s")


def _markdown(text):
    return "N text/x-markdown", f"W {len(text)}\n{text}"
