"""Split a command into clauses, and read what each asks for."""
