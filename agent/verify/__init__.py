"""What a command asks for, and whether the app shows that it happened."""
