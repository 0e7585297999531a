"""The commits of each repository, with fixed dates so that their hashes never change."""

from datetime import datetime, timedelta

from mercurial import context, hg, ui

PEOPLE = {
    "admin": "Robin Ashdown",
    "amara": "Amara Nwosu",
    "bjorn": "Bjorn Lindqvist",
    "chen": "Chen Weiss",
    "dolores": "Dolores Quill",
    "emeka": "Emeka Hart",
    "farida": "Farida Moss",
    "gus": "Gus Pellerin",
    "intern": "Ivo Tamm",
}
FARES = "ADULT = {}\nCHILD = 210\nBICYCLE = 150\n"
TIMETABLE = [
    ("amara", "default", "Start the timetable service", "README.md", "# Timetable\n\nIt listens on port 8417.\n"),
    ("bjorn", "default", "Add the summer sailings", "sailings.csv", "Skerry,07:40\nHolm,09:15\n"),
    ("chen", "default", "Read settings from a file", "conf/service.ini", "[cache]\nlifetime = 900\n"),
    ("dolores", "default", "Keep old notes for now", "NOTES.txt", "Ask the harbour about Sundays.\n"),
]
COMMITS = {
    "backend/timetable": [
        *TIMETABLE,
        ("bjorn", "winter", "Add the winter sailings", "winter.csv", "Skerry,08:30\n"),
        ("emeka", "night-boats", "List the night boats", "night.csv", "Holm,23:05\n"),
        ("amara", "default", "Describe the routes", "ROUTES.txt", "Skerry\nHolm\n"),
    ],
    "backend/ticketing": [
        ("chen", "default", "Set the first fares", "fares.py", FARES.format(420)),
        ("farida", "default", "Raise the adult fare", "fares.py", FARES.format(460)),
        ("admin", "refunds", "Allow refunds for a week", "refunds.py", "DAYS = 7\n"),
        ("chen", "default", "Explain the fares", "README.md", "# Ticketing\n\nFares are in pence.\n"),
    ],
    "backend/payments": [("farida", "default", "Take card payments", "cards.py", "RETRIES = 3\n")],
    "apps/kiosk": [("emeka", "default", "Draw the welcome screen", "welcome.html", "<h1>Welcome aboard</h1>\n")],
    "apps/crew-roster": [("dolores", "default", "List the shifts", "shifts.txt", "early\nlate\n")],
    "handbook": [("dolores", "default", "Write the first page", "README.md", "# Handbook\n\nStand-up is at 09:45.\n")],
    "old-website": [("gus", "default", "Import the site", "index.html", "<p>Ferries</p>\n")],
    "sandbox": [("intern", "default", "Try things out", "hello.py", "print('hello')\n")],
    "timetable-experiments": TIMETABLE,
}


def write_history(folder, commits):
    """A branch begins at the latest commit of `default`."""
    folder.mkdir(parents=True)
    repository, heads = hg.repository(ui.ui.load(), bytes(folder), create=True), {}
    for number, (author, branch, message, path, text) in enumerate(commits):

        def file(repository, commit, path, text=text):
            return context.memfilectx(repository, commit, path, text.encode())

        commit = context.memctx(
            repository,
            (heads.get(branch, heads.get("default")), None),
            message.encode(),
            [path.encode()],
            file,
            user=f"{PEOPLE[author]} <{author}@ferries.example>".encode(),
            date=str(datetime(2024, 3, 4, 10) + timedelta(days=8 * number)).encode(),
            branch=branch.encode(),
        )
        heads[branch] = commit.commit()
