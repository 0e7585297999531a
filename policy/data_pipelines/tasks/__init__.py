"""Each module turns one cleaned screen into the questions and answers of some tasks."""
