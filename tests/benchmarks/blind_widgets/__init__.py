"""The driver's skills, tried on three component libraries that it was not developed against."""
