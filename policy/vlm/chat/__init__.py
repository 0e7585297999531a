"""Models that users already have, on the hub or behind an OpenAI-style API, and the dialects that they speak."""
