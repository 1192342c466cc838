"""Writes pictures of levels to files, opening an unseen window if there is none."""

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PIL import Image

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from game.chromentum.files.level import LoadedLevel, read_level
from game.chromentum.replay import require_goal
from game.commands.contents import levels_in
from game.elarel.files.map_files import LoadedMap, read_map
from game.elarel.pictures import choose_tileset, map_film, map_picture
from game.kit.replay import play_through
from game.kit.themes import require_theme
from game.storage.atomic import write_atomically
from game.storage.gif import encode_gif
from game.storage.level_files import is_text_level
from game.ui.launch import import_arcade, plain_graphics_errors
from systems.chromentum.rules import new_session

Size = tuple[int, int]
PICTURE_SIZE = 1280, 720
SMALL_SIZE = 640, 400
LEAST_SIDE, LARGEST_SIDE = 16, 4096
MOST_PIXELS = 100_000_000
MOST_FILM_PIXELS = 1920 * 1080


@contextmanager
def graphics() -> Iterator[None]:
    """An OpenGL context: the game's if it is running, and otherwise one that needs no screen on Linux."""
    with plain_graphics_errors():
        import_arcade(headless=sys.platform == "linux")
        from game.chromentum.screens.play.pictures import open_unseen_window

        window = open_unseen_window()
    try:
        yield
    finally:
        if window:
            window.close()


def render_levels(
    paths: Sequence[Path],
    output: Path,
    size: Size | None = None,
    theme: str | None = None,
    mods: Sequence[Path] = (),
) -> None:
    """A .png shows the start of each level, and a .gif plays one level's stored solution."""
    if size and not all(LEAST_SIDE <= side <= LARGEST_SIDE for side in size):
        raise Fault(f"a picture's size is from {LEAST_SIDE} to {LARGEST_SIDE} pixels each way, as in 800x600")
    paths = [level for path in paths for level in levels_in(path)]
    if _is_film(output) and len(paths) > 1:
        raise Fault("a .gif shows one level; name just one, or write a .png", output)
    if len(paths) == 1 and is_text_level(paths[0]):
        _render_map(paths[0], output, size, theme, mods)
        return
    if len(paths) == 1:
        render_level(*_read(paths[0], theme, mods), output, size, source=paths[0])
        return
    size = size or SMALL_SIZE
    if size[0] * size[1] * len(paths) > MOST_PIXELS:
        raise Fault(f"would be over the limit of {MOST_PIXELS:,} pixels; give a smaller --size", output)
    levels = [read_map(path, mods) if is_text_level(path) else _read(path, theme, mods) for path in paths]
    with graphics():
        from game.chromentum.screens.play.pictures import contact_sheet, level_picture

        shots = [
            map_picture(*level, choose_tileset(theme), size)
            if isinstance(level, LoadedMap)
            else level_picture(*level, size)
            for level in levels
        ]
        sheet = contact_sheet([(path.name, shot) for path, shot in zip(paths, shots, strict=True)])
    write_atomically(output, _png(sheet))


def _render_map(path: Path, output: Path, size: Size | None, theme: str | None, mods: Sequence[Path]) -> None:
    """An elarel level, for which a theme is a tileset."""
    size, tileset = _size_for(output, size), choose_tileset(theme)
    level, catalogue = read_map(path, mods)
    if _is_film(output):
        write_atomically(output, map_film(level, catalogue, tileset, size, path))
    else:
        write_atomically(output, _png(map_picture(level, catalogue, tileset, size)))


def render_level(
    level: Level,
    catalogue: Catalogue,
    output: Path,
    size: Size | None = None,
    progress: Callable[[float], object] | None = None,
    source: Path | None = None,
) -> None:
    """`progress` is told the share of a .gif that is done, and `source` is the file to name in a Fault."""
    film, size = _is_film(output), _size_for(output, size)
    if film:
        _require_solution(level, catalogue, source)
    with graphics():
        from game.chromentum.screens.play.film import ACCENTS, FRAME_TIME, solution_frames
        from game.chromentum.screens.play.pictures import level_picture

        if film:
            most = 2 * MOST_PIXELS // (size[0] * size[1])
            frames = solution_frames(level, catalogue, size, most, progress or (lambda _: None))
            content = encode_gif(frames, FRAME_TIME, ACCENTS)
        else:
            content = _png(level_picture(level, catalogue, size))
    write_atomically(output, content)


def _size_for(output: Path, size: Size | None) -> Size:
    film = _is_film(output)
    if film and size and size[0] * size[1] > MOST_FILM_PIXELS:
        raise Fault(f"a .gif has a limit of {MOST_FILM_PIXELS:,} pixels; give a smaller --size", output)
    return size or (SMALL_SIZE if film else PICTURE_SIZE)


def _is_film(output: Path) -> bool:
    if output.suffix.lower() not in (".png", ".gif"):
        raise Fault("must end in .png, for a picture, or in .gif, for the solution", output)
    return output.suffix.lower() == ".gif"


def _png(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.save(content, "PNG")
    return content.getvalue()


def _require_solution(level: Level, catalogue: Catalogue, source: Path | None) -> None:
    require_goal(level, catalogue, source)
    with new_session(level, catalogue) as session:
        play_through(session, level.solution or (), source)
        if session.outcome is not Outcome.WON:
            lack = "its stored solution does not win" if level.solution else "it has no stored solution"
            raise Fault(f"{lack}, so there is no .gif to make; 'chromentum solve --write' stores one", source)


def _read(path: Path, theme: str | None, mods: Sequence[Path]) -> LoadedLevel:
    level, catalogue = read_level(path, mods)
    if theme:
        level = replace(level, theme=require_theme(theme, catalogue).name)
    return LoadedLevel(level, catalogue)
