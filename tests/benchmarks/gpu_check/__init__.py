"""`make gpu-check`. docs/policies/gpu.md says what it checks."""
