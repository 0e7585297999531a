"""Apple TV: pyatv presses the remote's buttons, and a separate source shows the screen."""
