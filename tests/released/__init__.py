"""A program that follows the docs of release 0.1.0 keeps working.

`project/` holds that release's examples, snippets, flows, command lines and public names as they were. Never edit
them. If a change is worth breaking one, give the upgrade step in CHANGELOG.md, and apply that step in the test.
"""

from pathlib import Path

PROJECT = Path(__file__).parent / "project"
