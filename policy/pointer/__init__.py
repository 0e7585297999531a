"""The default policy: a small trained network over a frozen text encoder."""
