"""Real applications on loopback, with model-written tasks that are judged by the applications' own records.

Each folder under `training`, `tuning` and `blind` has an `app.py` and a `tasks.yaml`. Whoever works on the agent reads
nothing under `blind`, since that spends the set. No command here shows a blind task's outcome: only totals.
"""
