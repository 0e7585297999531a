"""Gitea's records, given through its API."""

from base64 import b64encode

USER, PASSWORD = "nadia", "lantern-moss42"
USERS = (USER, "omar", "ines", "oskar", "mei")
REPOSITORIES = [
    (USER, "harbor-api", "Berth booking service"),
    (USER, "harbor-api-docs", "Guides for the booking service"),
    (USER, "harbor-web", "Customer portal"),
    (USER, "tide-tables", "Tide predictions for the coast"),
    (USER, "mooring-scripts", "Odd jobs for the night shift"),
    ("omar", "lighthouse", "Uptime checks"),
    ("ines", "crane-planner", "Lifting schedules"),
]
LABELS = {"bug": "#ee0701", "backend": "#1d76db", "backend-legacy": "#5319e7", "frontend": "#0e8a16"}
LABELS |= {"documentation": "#fbca04", "urgent": "#b60205"}
MILESTONES = {"Release 1.1": "2031-03-14", "Release 1.2": "2031-06-20", "Release 2.0": "2031-11-07"}
ISSUES = [  # title, author, assignee, labels, milestone
    ("Timeout when booking a berth", USER, "ines", "bug backend", "Release 1.1"),
    ("Timeout when cancelling a berth", "omar", "", "bug backend", "Release 1.1"),
    ("Invoice total is rounded wrongly", "omar", "oskar", "bug urgent", "Release 1.2"),
    ("Document the rate limits", USER, "", "documentation", ""),
    ("Draught is stored in feet", "ines", "ines", "bug", "Release 1.1"),
    ("Add a waiting list for full pontoons", "oskar", "", "backend", "Release 2.0"),
    ("Calendar skips the leap day", "omar", "omar", "bug frontend", "Release 1.1"),
    ("Send a reminder before arrival", USER, "", "", "Release 2.0"),
    ("Invoice PDF has no logo", "mei", "", "frontend", ""),
    ("Shore power is billed twice", "ines", "omar", "bug urgent", "Release 1.2"),
    ("Upgrade the database driver", USER, USER, "backend", "Release 1.1"),
    ("Allow catamarans to take two berths", "oskar", "", "", "Release 2.0"),
    ("Vessel names lose their accents", "mei", "ines", "bug", ""),
    ("Explain the refund rules", "omar", "", "documentation", "Release 1.2"),
    ("Health check answers too slowly", "ines", USER, "backend", ""),
    ("Export bookings as CSV", "oskar", "", "", "Release 2.0"),
    ("Export bookings as iCal", "oskar", "", "", ""),
    ("Night arrivals get the wrong date", "omar", "oskar", "bug", "Release 1.2"),
    ("Remove the fax number field", USER, "", "frontend", ""),
    ("Winter storage prices are missing", "mei", "", "", ""),
    ("Gate codes expire an hour early", "ines", "omar", "bug urgent", "Release 1.1"),
    ("Translate errors into Dutch", USER, "", "frontend", "Release 2.0"),
    ("Fuel dock hours are out of date", "omar", "", "documentation", ""),
    ("Deposit is not returned on cancellation", "mei", "", "bug", ""),
    ("Pagination repeats the last berth", "oskar", USER, "backend", ""),
    ("Typo on the welcome page", "mei", "", "", ""),
]
CLOSED = (5, 7, 11, 19)
COMMENTS = [
    (1, "omar", "It happens above forty requests a second."),
    (1, "ines", "The lock on the berth table is the cause."),
    (1, "oskar", "Same at the north marina."),
    (10, "omar", "Eleven customers were charged twice."),
    (13, "ines", "The column is still Latin-1."),
    (21, "oskar", "It began with summer time."),
    (21, "mei", "Two crews were locked out last night."),
]
PULLS = [("omar", "retry-bookings", "Retry failed bookings"), ("ines", "metric-draught", "Show draught in metres")]
RELEASES = {"v0.9.0": "Sea trials", "v1.0.0": "Maiden voyage"}
DATES = """
update issue set created_unix = 1740000000 + id * 90000, updated_unix = 1740003600 + id * 90000,
    closed_unix = is_closed * (1740003600 + id * 90000);
update comment set created_unix = (select created_unix from issue where id = issue_id) + id;
update comment set updated_unix = created_unix;
update repository set created_unix = 1735000000, updated_unix = 1743000000 - id * 90000;
update release set created_unix = 1736000000 + id * 2000000;
update milestone set created_unix = 1736000000, updated_unix = 1742000000 + id;
update user set created_unix = 1730000000 + id * 900000;
delete from action where id not in (select id from action where user_id = 1 order by id desc limit 6);
update action set created_unix = 1743000000 + id;
"""


def seed(client):
    def send(method, path, author=USER, **fields):
        return client.request(method, f"/api/v1{path}", json=fields, auth=(author, PASSWORD))

    def create(path, author=USER, **fields):
        return send("POST", path, author, **fields).json().get("id")

    for owner, name, description in REPOSITORIES:
        create("/user/repos", owner, name=name, description=description, auto_init=True, readme="Default")
    main = f"/repos/{USER}/harbor-api"
    for user in ("omar", "ines", "oskar"):
        send("PUT", f"{main}/collaborators/{user}", permission="write")
    for user, starred in [("omar", f"{USER}/harbor-api"), ("mei", f"{USER}/harbor-api"), (USER, "ines/crane-planner")]:
        send("PUT", f"/user/starred/{starred}", user)
    send("PATCH", "/user/settings", "omar", location="Tangier", website="https://omar.example.com")
    labels = {name: create(f"{main}/labels", name=name, color=color) for name, color in LABELS.items()}
    due = {
        name: create(f"{main}/milestones", title=name, due_on=f"{day}T12:00:00Z") for name, day in MILESTONES.items()
    }
    for number, (title, author, assignee, names, milestone) in enumerate(ISSUES, 1):
        create(f"{main}/issues", author, title=title, body="Reported by the harbour office.")
        send("PUT", f"{main}/issues/{number}/labels", labels=[labels[name] for name in names.split()])
        fields = {"assignees": assignee.split(), "milestone": due.get(milestone, 0)}
        send("PATCH", f"{main}/issues/{number}", state="closed" if number in CLOSED else "open", **fields)
    for number, author, text in COMMENTS:
        create(f"{main}/issues/{number}/comments", author, body=text)
    for tag, title in RELEASES.items():
        create(f"{main}/releases", tag_name=tag, name=title, target_commitish="main")
    for author, branch, title in PULLS:
        content = b64encode(title.encode()).decode()
        create(f"{main}/contents/{branch}.md", author, content=content, new_branch=branch, message=title)
        create(f"{main}/pulls", author, title=title, head=branch, base="main")
