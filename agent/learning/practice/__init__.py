"""`anyscreen practice`: explore tasks that have checks, learn from what passed, and keep it only if it helps."""
