"""Flows: tests written in YAML, run on any device, and replayed without a model."""
