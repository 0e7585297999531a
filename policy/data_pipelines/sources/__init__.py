"""Where screens and third-party samples come from. Each reader streams."""
