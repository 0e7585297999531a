"""Runs in MLflow's own environment, and writes the experiments and models of an invented grocer."""

import hashlib
import uuid
from functools import partial
from pathlib import Path

from mlflow import MlflowClient

DESCRIPTION = "mlflow.note.content"
FIRST_START, MINUTE, DAY = 1_741_000_000_000, 60_000, 86_400_000

EXPERIMENTS = {
    "Demand forecast": "Weekly orders for each store. Ask Ines before deleting runs.",
    "Customer churn": "",
    "Fruit grading": "Sorts apples by photo.",
    "Delivery times": "",
    "Scratch": "",
}
PARAMETERS, METRICS = ("learning_rate", "max_depth", "optimizer"), ("accuracy", "loss")
RUNS = [  # experiment, name, user, status, minutes, parameters, metrics, tags
    (1, "baseline", "ines", "FINISHED", 4, (0.1, 3, "sgd"), (0.712, 0.655), {"team": "supply"}),
    (1, "holiday-weights", "tomas", "FINISHED", 12, (0.05, 6, "adam"), (0.803, 0.471), {"team": "supply"}),
    (1, "deep-trees", "ines", "FINISHED", 47, (0.01, 14, "adam"), (0.861, 0.392), {"team": "supply", "gpu": "t4"}),
    (1, "deep-trees-v2", "mei", "FINISHED", 38, (0.02, 11, "rmsprop"), (0.884, 0.344), {"reviewed": "no"}),
    (1, "weather-features", "tomas", "FAILED", 2, (0.3, 8, "sgd"), (0.402, 1.918), {"ticket": "SUP-418"}),
    (1, "smoke-test", "mei", "FINISHED", 1, (0.5, 2, "sgd"), (0.533, 1.207), {}),
    (1, "old-pipeline", "ines", "FINISHED", 9, (0.2, 4, "sgd"), (0.644, 0.803), {}),
    (2, "baseline", "kofi", "FINISHED", 3, (0.1, 2, "sgd"), (0.768, 0.587), {"team": "loyalty"}),
    (2, "balanced-classes", "kofi", "FINISHED", 16, (0.03, 7, "adam"), (0.829, 0.433), {"team": "loyalty"}),
    (2, "coupon-history", "mei", "FINISHED", 22, (0.04, 9, "adamw"), (0.847, 0.409), {"data": "march"}),
    (2, "leaky-labels", "tomas", "KILLED", 6, (0.06, 5, "adam"), (0.998, 0.012), {}),
    (3, "small-net", "priya", "FINISHED", 31, (0.001, 18, "adam"), (0.913, 0.268), {"camera": "belt-2"}),
    (3, "wide-net", "priya", "FINISHED", 55, (0.0005, 50, "adamw"), (0.946, 0.177), {"camera": "belt-1"}),
    (3, "night-shift-photos", "kofi", "FAILED", 8, (0.002, 34, "sgd"), (0.621, 0.934), {}),
    (4, "postcode-only", "tomas", "FINISHED", 5, (0.1, 4, "sgd"), (0.694, 0.721), {}),
    (4, "live-traffic", "ines", "FINISHED", 27, (0.07, 10, "adam"), (0.818, 0.455), {"city": "Leeds"}),
]
RUN_DESCRIPTIONS = {(1, "weather-features"): "Ran out of memory on the rainfall join.", (3, "wide-net"): "Draft."}
DELETED_RUNS = [(1, "old-pipeline")]

MODELS = {  # description, tags, and each version's run, aliases, tags and description
    "demand-forecaster": (
        "Predicts next week's orders.",
        {"owner": "ines", "tier": "critical"},
        [
            ((1, "baseline"), ["fallback"], {"validation": "passed"}, ""),
            ((1, "deep-trees"), ["champion"], {"validation": "passed"}, "Live since the spring sale."),
            ((1, "deep-trees-v2"), [], {"validation": "pending"}, ""),
        ],
    ),
    "churn-scorer": (
        "",
        {"owner": "kofi"},
        [((2, "balanced-classes"), ["champion"], {}, ""), ((2, "coupon-history"), ["challenger"], {}, "")],
    ),
    "apple-grader": (
        "Grades apples from A to C.",
        {"owner": "priya", "device": "edge"},
        [((3, "small-net"), [], {}, ""), ((3, "wide-net"), [], {"size": "98MB"}, "")],
    ),
    "eta-predictor": ("", {}, [((4, "live-traffic"), [], {}, "")]),
    "eta-predictor-old": ("", {}, []),
}
PROMPTS = [  # name, template and commit message of each version
    ("refund-reply", "Apologise to {{customer}} for the late order.", "First draft"),
    ("refund-reply", "Apologise to {{customer}} and offer a voucher.", "Mention vouchers"),
    ("recipe-ideas", "Suggest three dinners with {{basket}}.", "For the newsletter"),
]

client = MlflowClient("sqlite:///mlflow.db", "sqlite:///mlflow.db")


def run_id(experiment, name):
    """It is the same after every seeding, so that a task can start on a run's page."""
    return hashlib.sha256(f"{experiment} {name}".encode()).hexdigest()[:32]


def add_experiments():
    for name, description in EXPERIMENTS.items():
        tags = {DESCRIPTION: description} if description else {}
        client.create_experiment(name, str(Path("artifacts").resolve()), tags)


def add_runs():
    for day, (experiment, name, user, status, minutes, parameters, metrics, tags) in enumerate(RUNS):
        run, start = run_id(experiment, name), FIRST_START + day * DAY
        uuid.uuid4 = partial(uuid.UUID, run)  # MLflow has no other way to be given a run's id
        client.create_run(str(experiment), start, {"mlflow.user": user, **tags}, name)
        for key, value in zip(PARAMETERS, parameters, strict=True):
            client.log_param(run, key, value)
        for key, value in zip(METRICS, metrics, strict=True):
            client.log_metric(run, key, value, start)
        client.set_terminated(run, status, start + minutes * MINUTE)
    for run, description in RUN_DESCRIPTIONS.items():
        client.set_tag(run_id(*run), DESCRIPTION, description)
    for run in DELETED_RUNS:
        client.delete_run(run_id(*run))


def add_models():
    for name, (description, tags, versions) in MODELS.items():
        client.create_registered_model(name, tags, description)
        for run, aliases, version_tags, version_description in versions:
            source = f"{client.get_run(run_id(*run)).info.artifact_uri}/model"
            made = client.create_model_version(name, source, run_id(*run), version_tags, None, version_description)
            for alias in aliases:
                client.set_registered_model_alias(name, alias, made.version)


def add_prompts():
    for name, template, message in PROMPTS:
        client.register_prompt(name, template, message)


add_experiments()
add_runs()
add_models()
add_prompts()
