"""What the Android, iOS and Apple TV drivers share."""
