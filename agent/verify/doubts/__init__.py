"""Weigh a run against its command as a whole, for wordings that do not come apart into orders."""
