"""One word means one thing."""

import ast
from collections import defaultdict

from tests.support.paths import CHECKOUT
from tests.support.source import source_nodes


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for file, node in source_nodes():
        if isinstance(node, ast.ClassDef):
            places[node.name].append(f"{file.relative_to(CHECKOUT)}:{node.lineno}")
    assert "Agent" in places
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
