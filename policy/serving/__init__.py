"""One local policy shared by many agents over HTTP."""
