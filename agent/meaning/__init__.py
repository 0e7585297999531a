"""What words on a screen or in a command mean, by their nearest labelled examples."""
