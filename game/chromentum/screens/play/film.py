"""A level's solution as a run of pictures."""

from collections.abc import Callable, Iterator

import arcade
from PIL import Image

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from game.chromentum.screens.play.pacing import PACE, coming_line
from game.chromentum.screens.play.pictures import OffscreenRenderer, Size
from game.kit.playback import Playback
from systems.chromentum.rendering.animation import Animation
from systems.chromentum.rendering.board_view import BoardView
from systems.chromentum.rendering.marks import GREEN, RED, WHITE, Mark
from systems.chromentum.rules import ChromentumSession, new_session

FRAME_TIME = 0.04
OPENING, ENDING = 0.4, 1.5
# A long solution is speeded up to fit, and one that never rests is cut off.
MOST_FRAMES = 500
LONGEST = 3600.0
# Colours that the first picture lacks.
ACCENTS = (GREEN, RED, WHITE, (40, 150, 70), (160, 40, 50), (255, 236, 170))


def _set_up(
    level: Level, catalogue: Catalogue, view: BoardView
) -> tuple[ChromentumSession, Animation, Playback[Action]]:
    session = new_session(level, catalogue)
    view.show_level(level, catalogue)
    animation = Animation(session.world, view, lambda name, volume, pitch: None)
    return session, animation, Playback(session, animation, PACE)


def _play(playback: Playback[Action], animation: Animation, level: Level, step: float) -> Iterator[None]:
    """Yields once for each frame."""
    for _ in range(round(OPENING / FRAME_TIME)):
        yield
    playback.replay(level.solution or ())
    for _ in range(round(LONGEST / step)):
        if not (playback.session.resolving or animation.busy or (playback.script and playback.ready)):
            break
        playback.update(step)
        yield
    if playback.session.outcome is Outcome.WON:
        animation.celebrate()
    for _ in range(round(ENDING / FRAME_TIME)):
        playback.update(FRAME_TIME)
        yield


def solution_frames(
    level: Level, catalogue: Catalogue, size: Size, most: int, progress: Callable[[float], object]
) -> Iterator[Image.Image]:
    """About `most` pictures at the most, FRAME_TIME apart. The stored solution must win."""
    renderer = OffscreenRenderer(arcade.get_window().ctx, size)
    renderer.set_up(level, catalogue)
    _, animation, rehearsal = _set_up(level, catalogue, renderer.view)
    count = sum(1 for _ in _play(rehearsal, animation, level, FRAME_TIME))
    rehearsal.close()
    most = min(most, MOST_FRAMES)
    session, animation, playback = _set_up(level, catalogue, renderer.view)
    try:
        for index, _ in enumerate(_play(playback, animation, level, FRAME_TIME * max(count / most, 1))):
            progress(min(index / min(count, most), 1))
            marks: list[Mark] = [*animation.marks, *coming_line(playback, session)]
            with renderer.drawing():
                renderer.view.draw(
                    0, marks, animation.balls, animation.sparks.drawn, smooth=not any(renderer.view.tilt)
                )
            yield renderer.picture()
    finally:
        playback.close()
