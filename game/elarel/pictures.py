"""Pictures and films of elarel levels. Pillow draws them, so they need no window and no OpenGL."""

import math
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PIL import Image

from components.core.catalogue import Catalogue
from components.core.faults import Fault, unknown
from components.elarel.level import Map
from game.elarel.commands import check_solution
from game.storage.gif import encode_gif
from game.ui.pictures import LevelPictures
from systems.elarel.rendering.animation import MapAnimation
from systems.elarel.rendering.art.tilesets import DEFAULT_TILESET, TILESETS, Tileset
from systems.elarel.rendering.scene import Scene, scene_of
from systems.elarel.rendering.sprites import BACK, Sprite, deep_sprites, paste_sprites
from systems.elarel.rules import new_session

Size = tuple[int, int]
FRAME_TIME = 0.05
MOST_FRAMES = 600
MOST_PIXELS = 200_000_000
LARGEST_TILE = 160


class _Sheet:
    """A board in the middle of a picture, with whole pixels to a cell."""

    def __init__(self, scene: Scene, tileset: Tileset, size: Size, margin: float) -> None:
        self.tileset, self.size = tileset, size
        fit = min(size[0] / (scene.width + margin), size[1] / (scene.height + margin))
        self.side = max(1, min(LARGEST_TILE, math.floor(fit)))
        self.left = (size[0] - self.side * scene.width) // 2
        self.top = (size[1] - self.side * scene.height) // 2

    def blank(self) -> Image.Image:
        (width, height), side = self.size, self.side
        left, top = -self.left / side - 0.5, -self.top / side - 0.5
        image = Image.new("RGB", self.size, self.tileset.backdrop)
        # At a few pixels to a cell, the grain would not show.
        return self.draw(
            image, deep_sprites(left, top, left + width / side, top + height / side) if side > 7 else ()
        )

    def draw(self, image: Image.Image, sprites: Iterable[Sprite]) -> Image.Image:
        return paste_sprites(image, sprites, self.tileset, self.side, (self.left, self.top))


def map_picture(
    level: Map, catalogue: Catalogue, tileset: Tileset, size: Size, margin: float = 0.5
) -> Image.Image:
    scene = scene_of(level, catalogue)
    sheet = _Sheet(scene, tileset, size, margin)
    return sheet.draw(sheet.blank(), scene.all_sprites())


def solution_frames(
    level: Map, catalogue: Catalogue, tileset: Tileset, size: Size, most: int = MOST_FRAMES
) -> Iterator[Image.Image]:
    """A long solution is played faster, so that it fits in about `most` frames."""
    moves = level.solution or ()
    with new_session(level, catalogue) as session:
        animation = MapAnimation(session.world)
        animation.flickers = False
        scene = animation.scene
        sheet = _Sheet(scene, tileset, size, 0.5)
        still = list(scene.background())
        back = sheet.draw(sheet.blank(), (each for each in still if each.depth == BACK))
        sprites = {-1: [each for each in still if each.depth != BACK]}

        def frame() -> Image.Image:
            sprites.update({entity: scene.sprites_of(entity) for entity in scene.changed})
            scene.changed.clear()
            pieces = sorted(
                (sprite for each in sprites.values() for sprite in each), key=lambda sprite: sprite.depth
            )
            return sheet.draw(back.copy(), [*pieces, *animation.effect_sprites()])

        yield from [frame()] * 10
        owed, budget = 0.0, max(1, most - 30)
        for number, move in enumerate(moves):
            session.play(move)
            animation.show(session.events())
            # Each move is expected to take about four frames at full speed.
            share = min(1, max(budget, 1) / (4 * (len(moves) - number)))
            while animation.busy:
                animation.advance(FRAME_TIME)
                owed += share
                if owed >= 1 and budget > 0:
                    owed, budget = owed - 1, budget - 1
                    yield frame()
        for _ in range(20):
            animation.advance(FRAME_TIME)
            yield frame()


def choose_tileset(name: str | None) -> Tileset:
    key = (name or DEFAULT_TILESET).strip().lower()
    if key not in TILESETS:
        raise Fault(unknown("tileset", name, TILESETS))
    return TILESETS[key]


class MapPictures(LevelPictures):
    """The pictures of a map, for which a theme is a tileset."""

    def __init__(self, level: Map, catalogue: Catalogue, theme: str | None = None) -> None:
        self.level, self.catalogue, self.tileset = level, catalogue, choose_tileset(theme)

    def picture(self, size: Size) -> Image.Image:
        return map_picture(self.level, self.catalogue, self.tileset, size)

    def require_film(self, source: Path | None) -> None:
        try:
            if not self.level.solution:
                raise Fault("it has no stored solution")
            check_solution(self.level, self.catalogue)
        except Fault as fault:
            raise Fault(f"{fault.cause}, so there is no .gif to make", source) from None

    def film(self, size: Size, progress: Callable[[float], object]) -> bytes:
        most = min(MOST_FRAMES, MOST_PIXELS // (size[0] * size[1]))
        frames = solution_frames(self.level, self.catalogue, self.tileset, size, most)
        colours = "white", "gold", "beam", "sea", "leaf", "void", "coal"
        return encode_gif(frames, FRAME_TIME, [self.tileset.inks.palette[name] for name in colours])
