"""The agent inside other people's tools: pytest, and coding assistants over MCP."""
