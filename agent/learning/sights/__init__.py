"""Screens with the place of every word and icon, for the pointing head to learn from."""
