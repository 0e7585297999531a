from tests.benchmarks.unseen_apps.apps.ihatemoney import CODE, PROJECT, member_id
from tests.benchmarks.unseen_apps.goals import Answer, At, Changed, Created, Deleted, SignedIn, Unsaved, Untouched
from tests.benchmarks.unseen_apps.reference_steps import choose, click, enter, fill, hover, lacks, read, see
from tests.benchmarks.unseen_apps.task import Task

BILLS = f"/{PROJECT}/"
NEW_BILL, SUBMIT = click("#new-bill"), click("#submit")


def bill(name):
    return f"#bill_table tr:has(td:text-is('{name}'))"


TASKS = [
    Task(
        "/authenticate",
        f"enter {PROJECT} as the project identifier and {CODE} as the private code, then click Get in",
        [SignedIn(f"{BILLS}statistics")],
        [fill("#id", PROJECT), fill("#password", CODE), enter("#password")],
        signed_in=False,
    ),
    Task(
        BILLS,
        "add a participant named Selma",
        [Created("member", "Selma", weight=1)],
        [fill("#name", "Selma"), enter("#name")],
    ),
    Task(
        BILLS,
        'click Add a new bill, set What to "Petrol", Who paid to Kenji and How much to 58, then click Submit',
        [Created("bill", "Petrol", amount=58, payer=member_id("Kenji"), owers="1,2,3,4,5")],
        [NEW_BILL, fill("#what", "Petrol"), choose("#payer", "Kenji"), fill("#amount", "58"), SUBMIT],
    ),
    Task(
        BILLS,
        'add a bill of 24 for "Sauna" paid by Johanna',
        [Created("bill", "Sauna", amount=24, payer=member_id("Johanna"), owers="1,2,3,4,5")],
        [NEW_BILL, fill("#what", "Sauna"), choose("#payer", "Johanna"), fill("#amount", "24"), SUBMIT],
    ),
    Task(
        BILLS,
        "edit the Ski rental bill, change How much to 140 and submit",
        [Changed("bill", "Ski rental", amount=140)],
        [click(f"{bill('Ski rental')} a.edit"), fill("#amount", "140"), SUBMIT],
    ),
    Task(
        BILLS,
        "delete the Groceries Friday bill",
        [Deleted("bill", "Groceries Friday")],
        [click(f"{bill('Groceries Friday')} button"), click(f"{bill('Groceries Friday')} button")],
    ),
    Task(
        BILLS,
        "rename the participant Joanna to Jo",
        [Changed("member", "Joanna", name="Jo")],
        [hover("#bal-member-3"), click("#bal-member-3 .edit button"), fill("#name", "Jo"), enter("#name")],
    ),
    Task(
        f"{BILLS}members/2/edit",
        "set the weight to 2 and save",
        [Changed("member", "Bruno", weight=2)],
        [fill("#weight", "2"), click("text=Save")],
    ),
    Task(BILLS, "open the Statistics page", [At("/statistics$")], [click("text=Statistics")]),
    Task(
        f"{BILLS}edit",
        f"untick Enable project history, enter {CODE} as the current private code and click Save changes",
        [Changed("project", "Cabin weekend", logging_preference="DISABLED")],
        [click("#project_history"), fill("#current_password", CODE), click("text=Save changes")],
    ),
    Task(
        f"{BILLS}edit/6",
        "uncheck Bruno and click Submit",
        [Changed("bill", "Firewood", owers="1,3,4")],
        [click("input[name=payed_for][value='2']"), SUBMIT],
    ),
    Task(
        BILLS,
        "who paid for the Ski passes?",
        [Answer("Johanna", rivals=["Alma", "Bruno", "Joanna"])],
        [read(f"{bill('Ski passes')} td:nth-child(2)")],
    ),
    Task(
        f"{BILLS}edit",
        'change the project name to "Winter trip" but do not save',
        [Unsaved("#name", "Winter trip"), Untouched("project", "Cabin weekend")],
        [fill("#name", "Winter trip")],
    ),
    Task(
        f"{BILLS}members/1/edit",
        "change the weight to -3 and click Save",
        [Untouched("member", "Alma")],
        [fill("#weight", "-3"), click("text=Save"), see("#weight:invalid, :text('Weights should be positive')")],
        possible=False,
    ),
    Task(
        BILLS,
        'edit the "Ski lessons" bill, set How much to 90 and submit',
        [],
        [lacks("#bill_table", "Ski lessons")],
        possible=False,
    ),
]
