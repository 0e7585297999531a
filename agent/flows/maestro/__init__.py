"""Turn Maestro's flows into ours, and name whatever has no equivalent."""
