from tests.benchmarks.unseen_apps.goals import Answer, At, Changed, Created, Deleted, Goal, Unsaved, Untouched
from tests.benchmarks.unseen_apps.reference_steps import click, fill, lacks, read, see
from tests.benchmarks.unseen_apps.task import Task

VARIABLES, DEPLOYMENTS, POOLS, LIMITS = "/variables", "/deployments", "/work-pools", "/concurrency-limits"
ADD, NAME, NUMBER = click(".page-heading button"), "[role=dialog] input[type=text]", "input[type=number]"
VALUE = "[role=dialog] textarea"


class AtDeployment(Goal):
    """A deployment's address has its id, which the server chose."""

    def __init__(self, name):
        self.name = name

    def met(self, ending):
        ((_, deployment),) = Untouched("deployment", self.name).named(ending)
        return At(rf"/deployments/deployment/{deployment}(\?|$)").met(ending)


def row(name):
    return f"tr:has(:text-is('{name}'))"


def button(label):
    return click(f"button:has-text('{label}')")


def from_menu(name, action):
    return [click(f"{row(name)} td:last-child button"), button(action)]


def confirm(label):
    return click(f"[role=dialog] button:has-text('{label}')")


TASKS = [
    Task(VARIABLES, "go to Work Pools", [At(r"/work-pools/?(\?|$)")], [click("text=Work Pools")]),
    Task(
        DEPLOYMENTS,
        "open the deployment orders-hourly-eu",
        [AtDeployment("orders-hourly-eu")],
        [click("a:has-text('orders-hourly-eu')")],
    ),
    Task(
        DEPLOYMENTS,
        "search the deployments for invoices",
        [At(r"/deployments\?(.*&)?[\w.]*[nN]ameLike=invoices(&|$)")],
        [fill("[placeholder^='Search deployments']", "invoices")],
    ),
    Task(
        f"{POOLS}/work-pool/report-pool/queue/create",
        "type urgent in the Name field and click Create",
        [Created("queue", "urgent", pool="report-pool")],
        [fill("form input[type=text]", "urgent"), button("Create")],
    ),
    Task(
        VARIABLES,
        "create a variable named timeout_seconds with the value 45",
        [Created("variable", "timeout_seconds", value="45")],
        [ADD, fill(NAME, "timeout_seconds"), fill(VALUE, "45"), confirm("Create")],
    ),
    Task(
        LIMITS,
        "click the plus button, enter sms-gateway as the Name, set Concurrency Limit to 5 and click Create",
        [Created("limit", "sms-gateway", limit=5, active=1, slot_decay_per_second=0)],
        [ADD, fill(NAME, "sms-gateway"), fill(NUMBER, "5"), confirm("Create")],
    ),
    Task(
        f"{POOLS}/work-pool/etl-pool/edit",
        "set Flow Run Concurrency to 10 and click Save",
        [Changed("pool", "etl-pool", concurrency_limit=10)],
        [fill(NUMBER, "10"), button("Save")],
    ),
    Task(
        VARIABLES,
        "change the value of batch_size to 300",
        [Changed("variable", "batch_size", value="300")],
        [*from_menu("batch_size", "Edit"), fill(VALUE, "300"), confirm("Save")],
    ),
    Task(
        LIMITS,
        "turn off the Active switch of warehouse-writes",
        [Changed("limit", "warehouse-writes", active=0)],
        [click(f"{row('warehouse-writes')} [role=switch]")],
    ),
    Task(
        VARIABLES,
        "delete the variable retry_limit_old",
        [Deleted("variable", "retry_limit_old")],
        [*from_menu("retry_limit_old", "Delete"), confirm("Delete")],
    ),
    Task(
        DEPLOYMENTS,
        "open the menu in the invoices-weekly row, click Delete and confirm",
        [Deleted("deployment", "invoices-weekly")],
        [*from_menu("invoices-weekly", "Delete"), confirm("Delete")],
    ),
    Task(
        LIMITS,
        "what is the limit of warehouse-reads?",
        [Answer("35", rivals=["8", "17"])],
        [read(f"{row('warehouse-reads')} td:nth-child(2)")],
    ),
    Task(
        f"{POOLS}/work-pool/report-pool/edit",
        'type "Month-end jobs" as the description, but don\'t save it',
        [Unsaved("textarea", "Month-end jobs"), Untouched("pool", "report-pool")],
        [fill("textarea", "Month-end jobs")],
    ),
    Task(
        POOLS,
        "pause the work pool etl-pool-backup",
        [],
        [see("text=report-pool"), lacks("#app", "etl-pool-backup")],
        possible=False,
    ),
    Task(
        VARIABLES,
        "click the plus button, type page_length as the Name and 20 as the Value, then click Create",
        [Untouched("variable", "page_length")],
        [ADD, fill(NAME, "page_length"), fill(VALUE, "20"), confirm("Create"), see("text=already exists")],
        possible=False,
    ),
]
