"""A level's solution as a run of pictures."""

from collections.abc import Callable, Iterator

import arcade
from PIL import Image

from components.actions import Shoot
from components.catalogue import Catalogue
from components.common import Outcome
from components.level import Level
from game.screens.play.attempt import Attempt
from game.screens.play.director import Director
from game.screens.play.pictures import Size, Studio
from systems.rendering.marks import GREEN, RED, WHITE, Mark, action_line

FRAME_TIME = 0.04
OPENING, ENDING = 0.4, 1.5
# A long solution is speeded up to fit, and one that never rests is cut off.
MOST_FRAMES = 500
LONGEST = 3600.0
# Colours that the first picture lacks.
ACCENTS = (GREEN, RED, WHITE, (40, 150, 70), (160, 40, 50), (255, 236, 170))


def _play(director: Director, level: Level, step: float) -> Iterator[None]:
    """Yields once for each frame."""
    for _ in range(round(OPENING / FRAME_TIME)):
        yield
    director.replay(level.solution or ())
    for _ in range(round(LONGEST / step)):
        if not (
            director.session.resolving or director.animation.busy or (director.script and director.ready)
        ):
            break
        director.update(step)
        yield
    if director.session.outcome is Outcome.WON:
        director.animation.celebrate()
    for _ in range(round(ENDING / FRAME_TIME)):
        director.update(FRAME_TIME)
        yield


def solution_frames(
    level: Level, catalogue: Catalogue, size: Size, most: int, progress: Callable[[float], object]
) -> Iterator[Image.Image]:
    """About `most` pictures at the most, FRAME_TIME apart. The stored solution must win."""
    studio = Studio(arcade.get_window().ctx, size)
    studio.set_up(level, catalogue)
    rehearsal = Director(level, catalogue, studio.view, Attempt())
    count = sum(1 for _ in _play(rehearsal, level, FRAME_TIME))
    rehearsal.close()
    most = min(most, MOST_FRAMES)
    director = Director(level, catalogue, studio.view, Attempt())
    try:
        for index, _ in enumerate(_play(director, level, FRAME_TIME * max(count / most, 1))):
            progress(min(index / min(count, most), 1))
            animation, line = director.animation, director.next_line()
            marks: list[Mark] = [*animation.marks]
            if line:
                marks.append(action_line(line[1], isinstance(line[0], Shoot)))
            with studio.drawing():
                studio.view.draw(
                    0, marks, animation.balls, animation.sparks.drawn, smooth=not any(studio.view.tilt)
                )
            yield studio.picture()
    finally:
        director.close()
