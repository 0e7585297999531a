"""What stands between a decision and the device: the guard, approval, secrets and the allow-list."""
