"""What `expect`, `if` and `until` can check. A subclass of `ConditionKind` in any file here is a new condition."""
