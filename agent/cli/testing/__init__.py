"""What `anyscreen test` does with its options, and what it prints."""
