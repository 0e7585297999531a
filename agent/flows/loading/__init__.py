"""From YAML and CSV files to a flow that is ready to run, or to its mistakes."""
