"""How each application is installed, configured, seeded and read."""
