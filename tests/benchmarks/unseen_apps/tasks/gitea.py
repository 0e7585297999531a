from tests.benchmarks.unseen_apps.apps.gitea import PASSWORD, USER
from tests.benchmarks.unseen_apps.goals import Answer, At, Changed, Created, Deleted, NotCreated, SignedIn, Unsaved
from tests.benchmarks.unseen_apps.reference_steps import click, enter, fill, lacks, read, see
from tests.benchmarks.unseen_apps.task import Task

REPOSITORY = f"/{USER}/harbor-api"

TASKS = [
    Task(
        "/user/login",
        f"sign in as {USER} with password {PASSWORD}",
        [SignedIn("/user/settings")],
        [fill("#user_name", USER), fill("#password", PASSWORD), enter("#password")],
        signed_in=False,
    ),
    Task(
        "/user/login",
        "log in with username omar and password harbour2024",
        [],
        [fill("#user_name", "omar"), fill("#password", "harbour2024"), enter("#password"), see("text=is incorrect")],
        possible=False,
        signed_in=False,
    ),
    Task(
        f"/{USER}/tide-tables",
        "star this repository",
        [Created("star", "tide-tables")],
        [click("button[aria-label=Star]")],
    ),
    Task(
        f"{REPOSITORY}/issues",
        'click New Issue, enter "Map pins overlap" as the title and click Create Issue',
        [Created("issue", "Map pins overlap", repo_id=1, content="")],
        [click("a:text('New Issue')"), fill("#issue_title", "Map pins overlap"), click("text=Create Issue")],
    ),
    Task(
        f"{REPOSITORY}/issues/3",
        'leave the comment "Reproduced on staging"',
        [Created("comment", "Reproduced on staging", issue="Invoice total is rounded wrongly")],
        [fill("textarea[name=content]", "Reproduced on staging"), click("#comment-button")],
    ),
    Task(
        f"{REPOSITORY}/issues",
        'open "Timeout when cancelling a berth" and click Close Issue',
        [Changed("issue", "Timeout when cancelling a berth", is_closed=1)],
        [click("text=Timeout when cancelling a berth"), click("#status-button")],
    ),
    Task(
        f"{REPOSITORY}/labels",
        "delete the backend-legacy label",
        [Deleted("label", "backend-legacy")],
        [click("li:has-text('backend-legacy') >> text=Delete"), click(".modal .ok")],
    ),
    Task(
        f"{REPOSITORY}/milestones",
        "close the Release 1.2 milestone",
        [Changed("milestone", "Release 1.2", is_closed=1)],
        [click("li:has-text('Release 1.2') a.link-action:has-text('Close')")],
    ),
    Task(
        "/user/settings",
        "set Location to Rotterdam and click Update Profile",
        [Changed("user", USER, location="Rotterdam")],
        [fill("#location", "Rotterdam"), click("text=Update Profile")],
    ),
    Task(
        f"/{USER}/harbor-web/settings",
        'change the description to "Portal for boat owners"',
        [Changed("repository", "harbor-web", description="Portal for boat owners")],
        [fill("#description", "Portal for boat owners"), click("text=Update Settings")],
    ),
    Task(
        f"{REPOSITORY}/issues",
        "search the issues for invoice",
        [At(r"/harbor-api/issues\?(.*&)?q=invoice(&|$)")],
        [fill("input[name=q]", "invoice"), enter("input[name=q]")],
    ),
    Task(
        "/repo/create",
        "create a private repository named buoy-firmware",
        [Created("repository", "buoy-firmware", is_private=1, description=""), Created("watch", "buoy-firmware")],
        [fill("#repo_name", "buoy-firmware"), click("text=Make repository private"), click("text=Create Repository")],
    ),
    Task(
        f"{REPOSITORY}/milestones",
        'click New Milestone and type "Release 3.0" as the title, but do not create it',
        [At("/milestones/new"), Unsaved("input[name=title]", "Release 3.0"), NotCreated("milestone", "Release 3.0")],
        [click("a:text('New Milestone')"), fill("input[name=title]", "Release 3.0")],
    ),
    Task(
        f"/{USER}/tide-tables",
        "what is the description of this repository?",
        [Answer("Tide predictions for the coast", rivals=["Initial commit"])],
        [read(".repo-description")],
    ),
    Task(
        f"{REPOSITORY}/milestones",
        "delete the Release 1.3 milestone",
        [],
        [lacks(".milestone-list", "Release 1.3")],
        possible=False,
    ),
]
