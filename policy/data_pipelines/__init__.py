"""Training data after Ferret-UI 2 and RWKV-UI: screens come from a source, are cleaned, and become tasks."""
