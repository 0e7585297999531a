"""The model-written tasks. Reading them spends the set; change one only if its judge is demonstrably wrong."""
