"""A level as a .png or a .gif. Importing this does not yet need OpenGL."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PIL import Image

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from game.chromentum.replay import require_goal
from game.kit.replay import play_through
from game.kit.themes import require_theme
from game.storage.gif import encode_gif
from game.ui.pictures import MOST_PIXELS, LevelPictures, Size, write_picture
from systems.chromentum.rules import new_session


class ChromentumPictures(LevelPictures):
    """The pictures of a Chromentum level, in its own theme or the one named."""

    needs_opengl = True

    def __init__(self, level: Level, catalogue: Catalogue, theme: str | None = None) -> None:
        self.level = replace(level, theme=require_theme(theme, catalogue).name) if theme else level
        self.catalogue = catalogue

    def picture(self, size: Size) -> Image.Image:
        from game.chromentum.screens.play.pictures import level_picture

        return level_picture(self.level, self.catalogue, size)

    def require_film(self, source: Path | None) -> None:
        require_goal(self.level, self.catalogue, source)
        with new_session(self.level, self.catalogue) as session:
            play_through(session, self.level.solution or (), source)
            if session.outcome is Outcome.WON:
                return
        lack = "its stored solution does not win" if self.level.solution else "it has no stored solution"
        raise Fault(f"{lack}, so there is no .gif to make; 'chromentum solve --write' stores one", source)

    def film(self, size: Size, progress: Callable[[float], object]) -> bytes:
        from game.chromentum.screens.play.film import ACCENTS, FRAME_TIME, solution_frames

        most = 2 * MOST_PIXELS // (size[0] * size[1])
        return encode_gif(
            solution_frames(self.level, self.catalogue, size, most, progress), FRAME_TIME, ACCENTS
        )


def export_level(
    level: Level, catalogue: Catalogue, output: Path, progress: Callable[[float], object] | None = None
) -> None:
    """The editor runs this in a worker."""
    write_picture(ChromentumPictures(level, catalogue), output, progress=progress)
