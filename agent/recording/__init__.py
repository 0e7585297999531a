"""Record a person's demonstration as an episode."""
