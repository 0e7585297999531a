"""What every language model here is told about a screen, and the questions that it can be asked."""
