"""One module per command or group of commands. Each has a `register(app)`, and imports heavy libraries lazily."""
