"""Prefect's server, a workflow orchestrator: a Vue single-page application that talks JSON."""

from pathlib import Path

from tests.benchmarks.unseen_apps.application import HOST, Application
from tests.benchmarks.unseen_apps.installs import from_pypi

VARIABLES = {"batch_size": 250, "batch_size_max": 900, "retry_limit": 4, "retry_limit_old": 7, "page_length": 60}
POOLS = {"etl-pool": 6, "etl-pool-spare": 2, "report-pool": 12}
"""Each work pool's concurrency limit."""
LIMITS = {"warehouse-reads": 35, "warehouse-writes": 8, "mail-gateway": 17}
DEPLOYMENTS = {
    "sync-orders": {"orders-hourly": "etl-pool", "orders-hourly-eu": "etl-pool-spare"},
    "send-invoices": {"invoices-monthly": "report-pool", "invoices-weekly": "report-pool"},
}
"""For each flow, its deployments and their work pools."""
QUERIES = {
    "variable": "select id, name, cast(value as text) value, tags from variable",
    "pool": """select id, name, coalesce(description, '') description, is_paused, concurrency_limit, type
        from work_pool""",
    "queue": """select id, name, description, is_paused, concurrency_limit,
        (select name from work_pool where id = q.work_pool_id) pool from work_queue q""",
    "limit": 'select id, name, active, "limit", slot_decay_per_second from concurrency_limit_v2',
    "task limit": "select id, tag name, concurrency_limit from concurrency_limit",
    "flow": "select id, name, tags from flow",
    "deployment": """select id, name, coalesce(description, '') description, paused, tags, parameters, work_queue_id,
        concurrency_limit_id from deployment""",
    "schedule": "select id, deployment_id name, schedule, active from deployment_schedule",
    "run": "select id, name, state_type from flow_run",
    "automation": "select id, name, enabled from automation",
    "block": "select id, name from block_document",
    "saved search": "select id, name from saved_search",
}


class Prefect(Application):
    name = "prefect"
    credentials = "none"
    queries = QUERIES
    local_storage = (("join-the-community-modal-dismissed", "true"),)  # or a newsletter's form covers every page

    def prepare(self):
        programs = from_pypi("prefect==3.4.25", "fastapi==0.119.1", "SQLAlchemy<2.1")
        self.environment |= {
            "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
            "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
            "PREFECT_SERVER_DATABASE_CONNECTION_URL": f"sqlite+aiosqlite:///{self.database}",
            "PREFECT_API_URL": f"{self.url}/api",
            "PREFECT_UI_API_URL": f"{self.url}/api",
        }
        server = Path(__file__).with_name("prefect_server.py")
        return [programs / "python", "-P", server, HOST, str(self.port)]  # -P: this file has its name

    def seed(self, client):
        def create(path, **fields):
            return client.post(f"/api/{path}/", json=fields).json()["id"]

        for name, value in VARIABLES.items():
            create("variables", name=name, value=value)
        for name, limit in POOLS.items():
            create("work_pools", name=name, type="process", concurrency_limit=limit)
        for name, limit in LIMITS.items():
            create("v2/concurrency_limits", name=name, limit=limit)
        for flow_name, deployments in DEPLOYMENTS.items():
            flow = create("flows", name=flow_name)
            for name, pool in deployments.items():
                create("deployments", name=name, flow_id=flow, work_pool_name=pool)
