"""Every class says what it is, and has a name of its own."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent


@cache
def classes():
    paths = (path for top in ("components", "systems", "game") for path in sorted((ROOT / top).rglob("*.py")))
    return [
        (f"{path.relative_to(ROOT).as_posix()}:{node.lineno}", node)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ClassDef)
    ]


def test_the_classes_of_each_package_are_found():
    assert {"Position", "Session", "Worker"} <= {node.name for _, node in classes()}


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for place, node in classes():
        places[node.name].append(place)
    assert {name: found for name, found in places.items() if len(found) > 1} == {}


def test_every_class_has_a_docstring():
    assert [f"{place} {node.name}" for place, node in classes() if not ast.get_docstring(node)] == []
