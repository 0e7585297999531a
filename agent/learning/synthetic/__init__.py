"""Generated apps with known solutions, from which the shipped `pointer` weights are made."""
