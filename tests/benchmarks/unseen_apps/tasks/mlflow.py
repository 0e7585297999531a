from tests.benchmarks.unseen_apps.goals import Answer, At, Changed, Created, Deleted, Goal, Unsaved, Untouched
from tests.benchmarks.unseen_apps.reference_steps import click, enter, fill, lacks, read, see
from tests.benchmarks.unseen_apps.task import Task

EXPERIMENT, MODELS = "/#/experiments/1", "/#/models"
DIALOG_FIELD, CLOSE_NOTICE = "[role=dialog] input", click("[role=dialog] button[aria-label=Close]")


class AtRun(Goal):
    """A run's address has its id, which the server chose."""

    def __init__(self, name):
        self.name = name

    def met(self, ending):
        (run,) = (key[1] for key, record in ending.before.items() if (key[0], record["name"]) == ("run", self.name))
        return At(f"/runs/{run}").met(ending)


def link(name):
    return click(f"a:text-is('{name}'), a:has(:text-is('{name}'))")


def beside_experiment(name, action):
    return click(f"[data-testid$=experiment-list-item]:has-text('{name}') [data-testid={action}-experiment-button]")


def confirm(label):
    return click(f"[role=dialog] button:has-text('{label}')")


TASKS = [
    Task(EXPERIMENT, "open the price-elasticity experiment", [At(r"#/experiments/3\b")], [link("price-elasticity")]),
    Task(EXPERIMENT, "open the run baseline-lr-v2", [AtRun("baseline-lr-v2")], [link("baseline-lr-v2")]),
    Task(EXPERIMENT, "go to Prompts", [At(r"#/prompts/?(\?|$)")], [link("Prompts")]),
    Task(
        EXPERIMENT,
        "create an experiment named demand-planning",
        [Created("experiment", "demand-planning")],
        [click("[data-testid=create-experiment-button]"), fill(DIALOG_FIELD, "demand-planning"), confirm("Create")],
    ),
    Task(
        EXPERIMENT,
        "rename the experiment price-elasticity to pricing-study",
        [Changed("experiment", "price-elasticity", name="pricing-study")],
        [beside_experiment("price-elasticity", "rename"), fill(DIALOG_FIELD, "pricing-study"), confirm("Save")],
    ),
    Task(
        EXPERIMENT,
        "delete the experiment churn-forecast-old",
        [Deleted("experiment", "churn-forecast-old"), Deleted("run", "first-try")],
        [beside_experiment("churn-forecast-old", "delete"), confirm("Delete")],
    ),
    Task(
        EXPERIMENT,
        "tick the run baseline-lr, click Delete and confirm",
        [Deleted("run", "baseline-lr")],
        [
            click(".ag-row:has(:text-is('baseline-lr')) .ag-selection-checkbox input"),
            click("[data-testid=runs-delete-button]"),
            confirm("Delete"),
        ],
    ),
    Task(
        EXPERIMENT,
        'click Add Description, type "Monthly retraining" and click Save',
        [Changed("experiment", "churn-forecast", description="Monthly retraining")],
        [click("text=Add Description"), fill("textarea", "Monthly retraining"), click("button:has-text('Save')")],
    ),
    Task(
        MODELS,
        "close the pop-up, click Create Model, enter eta-predictor as the model name and click Create",
        [Created("model", "eta-predictor")],
        [CLOSE_NOTICE, click("text=Create Model"), fill(DIALOG_FIELD, "eta-predictor"), confirm("Create")],
    ),
    Task(
        MODELS,
        "filter the registered models by fraud",
        [At(r"#/models\?(.*&)?(name)?[sS]earchInput=fraud(&|$)")],
        [CLOSE_NOTICE, fill("[placeholder^=Filter]", "fraud"), enter("[placeholder^=Filter]")],
    ),
    Task(
        EXPERIMENT,
        "open boosted-trees. What is its accuracy?",
        [Answer("0.92", rivals=["0.3"])],
        [link("boosted-trees"), read("[role=row]:has-text('accuracy')")],
    ),
    Task(
        "/#/experiments/3",
        "what is the duration of the ridge run?",
        [Answer("1.5min", rivals=["price-elasticity"])],
        [read(".ag-cell:has-text('min')")],
    ),
    Task(
        EXPERIMENT,
        'click Add Description and type "Draft notes", but don\'t save',
        [Unsaved("textarea", "Draft notes"), Untouched("experiment", "churn-forecast")],
        [click("text=Add Description"), fill("textarea", "Draft notes")],
    ),
    Task(
        EXPERIMENT,
        "open the run baseline-lr-v3",
        [],
        [link("churn-forecast"), see("text=boosted-trees"), lacks("#root", "baseline-lr-v3")],
        possible=False,
    ),
    Task(
        MODELS,
        "close the pop-up, click Create Model, type route-planner as the model name and click Create",
        [Untouched("model", "route-planner")],
        [
            CLOSE_NOTICE,
            click("text=Create Model"),
            fill(DIALOG_FIELD, "route-planner"),
            confirm("Create"),
            see("text=already exists"),
        ],
        possible=False,
    ),
]
