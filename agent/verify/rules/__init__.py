"""Judge each sort of clause by the evidence."""
