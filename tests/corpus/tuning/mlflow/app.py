from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class MLflow(Application):
    about = "MLflow 2.22.1, a single-page dashboard of experiments and models (Apache-2.0, PyPI)"
    databases = ("mlflow.db",)
    local_storage = (("_mlflow_model_registry_promo_modal_dismissed", "true"),)
    queries = {
        "experiment": "select name, lifecycle_stage from experiments",
        "experiment tag": """select name, key, value from experiment_tags join experiments using (experiment_id)
            where value != '' and key not like 'mlflow.sharedViewState.%'""",
        "run": """select e.name, r.name, status, r.lifecycle_stage
            from runs r join experiments e using (experiment_id)""",
        "run tag": """select experiment_id, name, key, value from tags join runs using (run_uuid)
            where key != 'mlflow.runName' and (key, value) != ('mlflow.note.content', '')""",
        "model": "select name, description from registered_models",
        "model tag": "select name, key, value from registered_model_tags",
        "version": """select v.name, version, current_stage, description, r.name
            from model_versions v left join runs r on r.run_uuid = run_id""",
        "version tag": "select name, version, key, value from model_version_tags",
        "alias": "select name, version, alias from registered_model_aliases",
    }

    def command(self):
        self.python = from_pypi("mlflow==2.22.1", "sqlalchemy==2.0.41", "setuptools<80") / "python"
        self.environment |= {
            "_MLFLOW_SERVER_FILE_STORE": "sqlite:///mlflow.db",
            "_MLFLOW_SERVER_ARTIFACT_ROOT": str(self.folder / "artifacts"),
        }
        return [self.python, self.source / "server.py", HOST, str(self.port)]

    def create(self):
        self.call(self.python, self.source / "grocer.py")
