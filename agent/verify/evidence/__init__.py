"""What the app showed and answered after each action."""
