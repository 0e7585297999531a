"""What is known of an app's screens, and the moves between them that change no data."""
