"""Keep back an action that the command does not ask for. Start reading at objection.py."""
