"""All that drives a device to make training data."""
