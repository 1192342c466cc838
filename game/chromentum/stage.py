"""A level's staging with its names looked up, and what is wrong with it."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from components.chromentum.level import Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.faults import Faults, quoted, unknown
from components.core.geometry import Position
from game.kit.themes import find_theme, themes_of_mods
from game.storage.yaml_document import Where, read_document
from systems.chromentum.rendering.scene import outline, read_cell
from systems.chromentum.rendering.stage import Stage, StagePlan, tile_under
from systems.rendering.projection import frame_points

if TYPE_CHECKING:
    from game.kit.stage_library import StageLibrary

_WINDOW = 800, 600


def library_for(level: Level, catalogue: Catalogue) -> StageLibrary:
    from game.kit.stage_library import StageLibrary

    themes = (*themes_of_mods(catalogue), find_theme(level.theme, catalogue))
    return StageLibrary(themes, level.staging.characters, level.staging.models)


def stage_of(level: Level, catalogue: Catalogue) -> Stage:
    """A name that is not known is left out, so the level plays all the same."""
    staging = level.staging
    if not (staging.cast or staging.props):
        return Stage()
    library = library_for(level, catalogue)
    return Stage(
        tuple((at, who) for at, name in staging.cast if (who := library.character(name))),
        tuple((prop, model) for prop in staging.props if (model := library.prop(prop.name))),
    )


def staging_problems(level: Level, catalogue: Catalogue) -> Iterator[tuple[Where, str]]:
    """Each name that is not known and each thing out of place, with where its file says it."""
    staging = level.staging
    if not (staging.cast or staging.props or staging.before or staging.after):
        return
    library = library_for(level, catalogue)
    for at, name in staging.cast:
        if not library.character(name):
            yield ("cast", at.name), unknown("character", name, library.character_names)
        elif at not in level or not level[at].chromate:
            yield ("cast", at.name), f"{quoted(name)} is cast at {at.name}, where no Chromate starts"
    for key, lines in (("before", staging.before), ("after", staging.after)):
        for index, line in enumerate(lines):
            if line.speaker and not library.character(line.speaker):
                cause = unknown("character", line.speaker, library.character_names)
                yield (key, index), f"{cause} (put narration that has a colon in quotes)"
    if staging.props:
        yield from _prop_problems(level, catalogue, library)


def require_sound_staging(level: Level, catalogue: Catalogue, path: Path) -> None:
    """Raises every problem at once, each with its line in the level's file."""
    if problems := list(staging_problems(level, catalogue)):
        document = read_document(path)
        raise Faults(document.fault(where, cause) for where, cause in problems)


def _prop_problems(level: Level, catalogue: Catalogue, library: StageLibrary) -> Iterator[tuple[Where, str]]:
    squares = {at: read_cell(cell, catalogue)[0] for at, cell in level.cells()}
    plan = StagePlan(stage_of(level, catalogue), squares)
    eye = frame_points(plan.framed(outline(squares)), level.camera or Camera(), _WINDOW).eye
    hidden = iter(plan.hidden_tiles(eye))
    for index, prop in enumerate(level.staging.props):
        name = quoted(prop.name)
        if not library.prop(prop.name):
            yield ("props", index), unknown("prop", prop.name, library.model_names + library.character_names)
            continue
        tiles, under = next(hidden), tile_under(prop)
        if under in plan.open_tiles:
            yield (
                ("props", index),
                f"{name} stands on {under.name}; put it on a Wall, an Empty tile or outside",
            )
        elif tiles:
            yield ("props", index), f"{name} would hide {_listed(tiles)} from the camera; move or shrink it"


def _listed(tiles: list[Position]) -> str:
    return ", ".join(at.name for at in tiles[:3]) + " and more" * (len(tiles) > 3)
