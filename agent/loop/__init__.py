"""The loop that carries out a command, as a LangGraph graph, and the one executor of actions."""
