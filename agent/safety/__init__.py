"""What stands between a decision and the device: the guard, and approval."""
