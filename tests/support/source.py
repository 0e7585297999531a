"""The project's source, read without importing it."""

import ast

from tests.support.paths import SOURCE


def source_nodes():
    """Every node of every syntax tree, with its file."""
    files = (file for folder in SOURCE for file in folder.rglob("*.py"))
    return ((file, node) for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
