"""Prefect's records, given through its API."""

VARIABLES = {"batch_size": 250, "batch_size_max": 900, "retry_limit": 4, "retry_limit_old": 7, "page_length": 60}
VARIABLES |= {"archive_days": 365, "alert_channel": "ops-night", "default_region": "eu-north", "dry_run": False}
VARIABLES |= {"export_bucket": "ledger-drop", "vat_percent": 21, "worker_count": 16}
POOLS = {"etl-pool": 6, "etl-pool-spare": 2, "report-pool": 12, "training-pool": 3}
"""Each work pool's concurrency limit."""
QUEUES = [("etl-pool", "backfill", 1), ("etl-pool", "realtime", 4), ("report-pool", "month-end", 9)]
LIMITS = {"warehouse-reads": 35, "warehouse-writes": 8, "mail-gateway": 17, "geocoder": 52, "pdf-renderer": 3}
TASK_LIMITS = {"postgres": 14, "ftp": 2}
DEPLOYMENTS = [  # flow, name, pool, tags, schedule
    ("sync-orders", "orders-hourly", "etl-pool", "prod", "0 * * * *"),
    ("sync-orders", "orders-hourly-eu", "etl-pool-spare", "prod europe", "30 * * * *"),
    ("sync-orders", "orders-backfill", "etl-pool", "manual", ""),
    ("send-invoices", "invoices-monthly", "report-pool", "prod finance", "0 6 1 * *"),
    ("send-invoices", "invoices-weekly", "report-pool", "finance", "0 7 * * 1"),
    ("score-churn", "churn-nightly", "training-pool", "prod", "15 2 * * *"),
    ("score-churn", "churn-experiment", "training-pool", "manual", ""),
    ("purge-logs", "logs-sunday", "etl-pool-spare", "housekeeping", "0 4 * * 0"),
]
RUNS = [  # name, deployment, state, message
    ("amber-heron", "orders-hourly", "COMPLETED", None),
    ("brisk-otter", "orders-hourly", "FAILED", "The warehouse refused the connection"),
    ("calm-lynx", "orders-hourly", "COMPLETED", None),
    ("dusty-finch", "orders-hourly", "FAILED", "Column sku is missing"),
    ("eager-newt", "orders-hourly", "COMPLETED", None),
    ("fuzzy-ibis", "invoices-monthly", "COMPLETED", None),
    ("gentle-yak", "invoices-monthly", "CRASHED", "Out of memory"),
    ("hasty-mole", "churn-nightly", "COMPLETED", None),
    ("icy-wren", "churn-nightly", "CANCELLED", None),
]
AUTOMATIONS = {"Cancel stuck runs": True, "Cancel late backfills": False, "Stop crashed retries": True}
FIXED_ID = "00000000-0000-4000-8000-{:012}"
"""Addresses hold ids, so deployments have those from 1 and runs those from 101."""


def seed(client):
    """Return the fixed id for each one that the server chose."""

    def create(path, **fields):
        return client.post(f"/api/{path}", json=fields).json()["id"]

    for name, value in VARIABLES.items():
        create("variables/", name=name, value=value)
    for name, limit in POOLS.items():
        create("work_pools/", name=name, type="process", concurrency_limit=limit, is_paused=name == "training-pool")
    for pool, name, limit in QUEUES:
        create(f"work_pools/{pool}/queues", name=name, concurrency_limit=limit)
    for name, limit in LIMITS.items():
        create("v2/concurrency_limits/", name=name, limit=limit, active=name != "pdf-renderer")
    for tag, limit in TASK_LIMITS.items():
        create("concurrency_limits/", tag=tag, concurrency_limit=limit)
    for name, enabled in AUTOMATIONS.items():
        trigger = {"type": "event", "posture": "Reactive", "expect": ["prefect.flow-run.Late"], "threshold": 1}
        trigger["match"] = {"prefect.resource.id": "prefect.flow-run.*"}
        create("automations/", name=name, enabled=enabled, trigger=trigger, actions=[{"type": "cancel-flow-run"}])
    owners, ids = {}, {}
    for number, (flow_name, name, pool, tags, cron) in enumerate(DEPLOYMENTS, 1):
        flow = create("flows/", name=flow_name)
        fields = {"tags": tags.split(), "schedules": [{"schedule": {"cron": cron, "timezone": "UTC"}}] if cron else []}
        fields |= {"parameter_openapi_schema": {"type": "object", "properties": {}}, "version": f"2.{number}.0"}
        deployment = create("deployments/", name=name, flow_id=flow, work_pool_name=pool, **fields)
        owners[name], ids[deployment] = {"flow_id": flow, "deployment_id": deployment}, FIXED_ID.format(number)
    for number, (name, deployment, state, message) in enumerate(RUNS, 101):
        run = create("flow_runs/", name=name, state={"type": state, "message": message}, **owners[deployment])
        ids[run] = FIXED_ID.format(number)
    return ids


def fix_ids_and_dates(database, ids):
    columns = """select t.name, c.name from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table'
        and c.name in ('id', 'deployment_id', 'flow_run_id')"""
    for table, column in database.execute(columns).fetchall():
        database.executemany(f"update {table} set {column} = ?2 where {column} = ?1", ids.items())
    for day, (name, *_) in enumerate(RUNS, 10):
        times = [f"2025-05-{day} 08:00:00.000000", f"2025-05-{day} 08:{day}:00.000000", f"00:{day}:00.000000", name]
        database.execute(
            """update flow_run set created = ?1, expected_start_time = ?1, start_time = ?1, end_time = ?2,
            total_run_time = '1970-01-01 ' || ?3 where name = ?4""",
            times,
        )
