"""Whether `done` can be trusted: sixty model-written commands on four real applications, judged by their own state.

The set is blind. The tasks were written before any agent ran on them, and the benchmark prints only totals. Whoever
works on the agent should not read `tasks/`, the episodes or `--unblind`'s lines, since that spends the set.

A fifth application, MLflow, is no longer blind because its failures were read. It runs only with `--app mlflow`.
"""
