"""The smallest level known to need each idea. `scripts/smallest_levels.py` keeps `examples.yaml`."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from components.core.camera import Camera
from game.chromentum.files.level import LoadedLevel, parse_level
from game.chromentum.ideas.catalogue import idea_named
from game.storage.yaml_document import format_document, read_document

EXAMPLES = Path(__file__).with_name("examples.yaml")


@cache
def stored_examples() -> dict[str, Any]:
    """By idea, the keys of a level's file."""
    return dict(read_document(EXAMPLES).data)


@cache
def example_for(name: str) -> LoadedLevel:
    """With its optimum as `solution`."""
    idea = idea_named(name)
    level, catalogue = parse_level(format_document(stored_examples()[name]))
    camera = Camera(yaw=0, pitch=60)
    return LoadedLevel(replace(level, name=idea.title, camera=camera, ideas=(name,)), catalogue)
