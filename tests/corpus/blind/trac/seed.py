"""Trac's records, written into its database."""

from datetime import datetime

COMPONENTS = {"Billing": "priya", "Billing exports": "tomas", "Mobile app": "ingrid", "Search": "tomas"}
COMPONENTS |= {"Dispatch": "yusuf", "Tracking page": "ingrid"}
MILESTONES = {"Spring release": "2031-04-15", "Summer release": "2031-07-22", "Summer hotfix": "2031-08-05"}
MILESTONES |= {"Winter cleanup": "2031-12-09"}
VERSIONS = ["2.9", "3.0", "3.1", "3.1-beta"]
TICKETS = """
Receipt shows the wrong tax|defect|major|Billing|Spring release|priya|lucas|new|3.0
Receipt email arrives twice|defect|minor|Billing|Summer release|tomas|lucas|new|3.0
App freezes on the map screen|defect|critical|Mobile app|Spring release|ingrid|lucas|new|3.0
Allow sorting by distance|enhancement|minor|Search|Summer release|tomas|lucas|new|3.0
Renew the signing certificate|task|major|Mobile app|Summer hotfix|ingrid|lucas|new|3.0
Two drivers get the same parcel|defect|blocker|Dispatch|Spring release|yusuf|hana|accepted|3.1
Postcode search ignores spaces|defect|minor|Search|Spring release|tomas|hana|fixed|2.9
Show the driver's first name|enhancement|trivial|Tracking page|Winter cleanup|ingrid|marco|assigned|3.1
Refunds take a week to appear|defect|major|Billing|Summer release|priya|marco|accepted|3.1
App freezes on the signature screen|defect|major|Mobile app|Summer hotfix|ingrid|hana|assigned|3.1-beta
Archive routes older than a year|task|minor|Dispatch|Winter cleanup|yusuf|priya|new|3.0
Barcode scanner fails in the dark|defect|critical|Mobile app|Summer release|yusuf|marco|assigned|3.1
Offer evening delivery slots|enhancement|major|Dispatch|Summer release|yusuf|lucas|new|3.1
Arrival time is in the wrong zone|defect|major|Tracking page|Spring release|ingrid|hana|fixed|3.0
Receipt has the wrong VAT|defect|major|Billing|Spring release|priya|marco|new|3.0
Support payment by cheque|enhancement|trivial|Billing|Winter cleanup|tomas|lucas|wontfix|2.9
Update the depot addresses|task|minor|Dispatch|Summer hotfix|tomas|priya|new|3.1
Dark mode for night shifts|enhancement|minor|Mobile app|Winter cleanup|ingrid|yusuf|new|3.1-beta
Tracking link expires too soon|defect|major|Tracking page|Summer release|tomas|hana|reopened|3.1
Rotate the SMS gateway keys|task|critical|Dispatch|Spring release|priya|yusuf|fixed|3.0
"""
COMMENTS = [
    (6, "yusuf", "It only happens at the Leeds depot."),
    (6, "hana", "Fourteen parcels so far."),
    (9, "marco", "The bank says that the delay is ours."),
    (12, "ingrid", "We could turn the torch on."),
]
PAGES = {
    "WikiStart": "= Courier =\nSee ReleaseChecklist, SupportRota, DepotContacts and OldRoadmap.",
    "ReleaseChecklist": "Tag the build and tell support.",
    "SupportRota": "Tomas covers weekends.",
    "OldRoadmap": "These plans were given up.",
    "DepotContacts": """= Depots =
||= Depot =||= Manager =||= Extension =||= Vans =||
|| Leeds || Farida Noor || 4172 || 23 ||
|| Bristol || Colm Devlin || 4188 || 31 ||
|| Norwich || Edith Brandt || 4205 || 9 ||
|| Dundee || Rui Matos || 4231 || 14 ||""",
}
DAY = 86_400_000_000


def _microseconds(day):
    return int(datetime.fromisoformat(f"{day}T12:00Z").timestamp() * 1e6)


def seed(database):
    began = _microseconds("2025-02-01")
    database.executescript("delete from component; delete from milestone; delete from version")
    database.execute("delete from wiki where name = 'WikiStart'")
    database.execute("update wiki set time = ?", [began - 200 * DAY])
    database.executemany("insert into component (name, owner) values (?, ?)", COMPONENTS.items())
    milestones = [(name, _microseconds(day)) for name, day in MILESTONES.items()]
    database.executemany("insert into milestone values (?, ?, 0, '')", milestones)
    database.executemany("insert into version values (?, 0, '')", [[name] for name in VERSIONS])
    database.executemany(f"insert into wiki values (?, 1, {began}, 'tomas', ?, '', 0)", PAGES.items())
    for number, line in enumerate(TICKETS.strip().splitlines(), 1):
        *fields, status, version = line.split("|")
        state = ("closed", status) if status in {"fixed", "wontfix"} else (status, "")
        database.execute(
            """insert into ticket (summary, type, priority, component, milestone, owner, reporter, status, resolution,
            version, time, changetime, description, keywords, cc)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'Raised by the help desk.', '', '')""",
            [*fields, *state, version, began + 3 * number * DAY, began + (3 * number + 1) * DAY],
        )
    for place, (number, author, text) in enumerate(COMMENTS):
        ordinal = sum(earlier[0] == number for earlier in COMMENTS[: place + 1])
        change = [number, began + 3 * number * DAY + ordinal * DAY // 24, author, ordinal, text]
        database.execute("insert into ticket_change values (?, ?, ?, 'comment', ?, ?)", change)
