"""The driver's skills, tried on real components from npm."""
