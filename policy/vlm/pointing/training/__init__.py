"""Fit the pointing head to screens whose elements are known."""
