import sqlite3
from contextlib import closing

from tests.corpus.application import HOST, Application
from tests.corpus.blind.prefect.seed import fix_ids_and_dates, seed
from tests.corpus.installs import from_pypi

_DEPLOYMENT = "(select name from deployment where id = deployment_id)"
_TAGS = "(select group_concat(value) from (select value from json_each(tags) order by 1))"


class Prefect(Application):
    about = "Prefect 3.4.25, a workflow orchestrator (Apache 2.0, PyPI)"
    databases = ("records.db",)
    local_storage = (("join-the-community-modal-dismissed", "true"),)  # or a newsletter's form covers every page
    queries = {
        "variable": f"select name, cast(value as text), {_TAGS} from variable",
        "pool": "select name, description, is_paused, concurrency_limit, type from work_pool",
        "queue": """select (select name from work_pool where id = work_pool_id), name, description, is_paused,
            concurrency_limit, priority from work_queue""",
        "limit": """select name, active, "limit", slot_decay_per_second from concurrency_limit_v2
            where name not like 'deployment:%'""",
        "task limit": "select tag, concurrency_limit from concurrency_limit",
        "flow": f"select name, {_TAGS} from flow",
        "deployment": f"""select name, description, paused, {_TAGS}, parameters,
            (select p.name || '/' || q.name from work_queue q join work_pool p on p.id = work_pool_id
                where q.id = work_queue_id),
            (select "limit" from concurrency_limit_v2 where id = concurrency_limit_id) from deployment""",
        "schedule": f"""select {_DEPLOYMENT}, schedule ->> 'cron', schedule ->> 'interval', schedule ->> 'timezone',
            active from deployment_schedule""",
        # A new run is given a random name.
        "run": f"select {_DEPLOYMENT}, case when created < '2025-06' then name end, state_type from flow_run",
        "automation": "select name, description, enabled from automation",
        "block": "select name from block_document",
        "saved search": "select name from saved_search",
    }

    def command(self):
        programs = from_pypi("prefect==3.4.25", "fastapi==0.119.1", "SQLAlchemy<2.1")
        self.environment |= {
            "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
            "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
            "PREFECT_SERVER_DATABASE_CONNECTION_URL": f"sqlite+aiosqlite:///{self.folder / 'records.db'}",
            "PREFECT_API_URL": f"{self.url}/api",
            "PREFECT_UI_API_URL": f"{self.url}/api",
        }
        return [programs / "python", self.source / "server.py", HOST, str(self.port)]

    def seed(self, client):
        ids = seed(client)
        with closing(sqlite3.connect(self.folder / "records.db", timeout=30)) as database, database:
            fix_ids_and_dates(database, ids)
