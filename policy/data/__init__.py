"""The formats that policies are trained and scored on: step files, examples and sample folders."""
