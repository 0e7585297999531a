"""MLflow's tracking server: a React single-page application that talks JSON.

It is no longer blind, because its failures were read. It runs only with `--app mlflow`.
"""

import os

from tests.benchmarks.unseen_apps.application import HOST, Application
from tests.benchmarks.unseen_apps.installs import from_pypi

EXPERIMENTS = {
    "churn-forecast": {"baseline-lr": (0.1, 0.81), "baseline-lr-v2": (0.05, 0.84), "boosted-trees": (0.3, 0.92)},
    "churn-forecast-old": {"first-try": (0.5, 0.62)},
    "price-elasticity": {"ridge": (0.2, 0.73)},
}
"""Each run's learning rate and accuracy."""
MODELS = {
    "fraud-scorer": "Flags card payments",
    "fraud-scorer-eu": "Flags card payments in Europe",
    "route-planner": "Orders a driver's stops",
}


def _tags(table, owner):
    pairs = f"select key || '=' || value pair from {table} t where {owner} and key not like 'mlflow.%' order by 1"
    return f"(select group_concat(pair) from ({pairs})) tags"


def _note(table, owner):
    return f"coalesce((select value from {table} t where {owner} and key = 'mlflow.note.content'), '') description"


QUERIES = {
    "experiment": f"""select experiment_id id, name, {_tags("experiment_tags", "t.experiment_id = e.experiment_id")},
        {_note("experiment_tags", "t.experiment_id = e.experiment_id")}
        from experiments e where lifecycle_stage = 'active'""",
    "run": f"""select run_uuid id, name, {_tags("tags", "t.run_uuid = r.run_uuid")},
        {_note("tags", "t.run_uuid = r.run_uuid")} from runs r where lifecycle_stage = 'active'""",
    "model": f"""select name id, name, coalesce(description, '') description,
        {_tags("registered_model_tags", "t.name = m.name")} from registered_models m""",
    "model version": "select name || '/' || version id, name, description, current_stage from model_versions",
}


class MLflow(Application):
    name = "mlflow"
    credentials = "none"
    queries = QUERIES

    def prepare(self):
        programs = from_pypi("mlflow==3.1.4", "SQLAlchemy<2.1", "setuptools==80.9.0")  # later ones report usage
        self.environment["PATH"] = f"{programs}{os.pathsep}{os.defpath}"
        stores = ["--backend-store-uri", f"sqlite:///{self.database}", "--artifacts-destination", self.folder / "files"]
        workers = ["--workers", "1", "--gunicorn-opts", "--threads 4 --timeout 180"]
        return [programs / "mlflow", "server", "--host", HOST, "--port", str(self.port), *stores, *workers]

    def seed(self, client):
        def send(path, **fields):
            return client.post(f"/api/2.0/mlflow/{path}", json=fields).json()

        started = 1_740_000_000_000
        for name, runs in EXPERIMENTS.items():
            experiment = send("experiments/create", name=name)["experiment_id"]
            for run_name, (rate, accuracy) in runs.items():
                started += 3_600_000
                run = send("runs/create", experiment_id=experiment, run_name=run_name, start_time=started)["run"]
                run_id = run["info"]["run_id"]
                send("runs/log-parameter", run_id=run_id, key="learning_rate", value=str(rate))
                send("runs/log-metric", run_id=run_id, key="accuracy", value=accuracy, timestamp=started)
                send("runs/update", run_id=run_id, status="FINISHED", end_time=started + 90_000)
        for name, description in MODELS.items():
            send("registered-models/create", name=name, description=description)
