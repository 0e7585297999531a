"""The driver's skills, tried on a second, wider set of components from npm: `python -m tests.benchmarks.more_widgets`.

It takes the options of `python -m tests.widgets`. The cases are model-written.
"""
