"""The model of each shape that a look can name, made facing north on flat ground."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from components.core.look import Look
from components.core.theme import Colour, Theme, blend, brightness
from systems.chromentum.rendering.mesh import UP, Builder, Paint
from systems.chromentum.rendering.primitives import height_over, model_faces
from systems.chromentum.rendering.scene import STEP, WALL_HEIGHT
from systems.rendering.atlas import Atlas

WHITE = (255, 255, 255)
BLACK = (8, 8, 16)
# Markings float this far above what they lie on.
FILM = 0.006
BANK_HEIGHT = 0.3

_WALLS = {
    "block": ([(0.48, 0), (0.48, 0.86), (0.42, 1)], 0.14, 1),
    "round": ([(0.46, 0), (0.49, 0.6), (0.44, 0.9), (0.33, 1.04)], 0.42, 2),
    "crystal": ([(0.44, 0), (0.49, 0.68), (0.27, 1.08)], 0.4, 1),
    "stepped": ([(0.49, 0), (0.49, 0.72), (0.4, 0.74), (0.38, 1)], 0.05, 1),
}
# Leaves fill their tile, so that a row of them is one clipped hedge.
_HEDGE = ([(0.5, 0), (0.5, 0.84), (0.475, 0.98), (0.42, 1.04)], 0.08, 2)


class PieceFaces:
    """One piece's faces: `solid` ones cast shadows, and `clear` ones are blended over them."""

    def __init__(self, theme: Theme, atlas: Atlas, colour: Colour | None) -> None:
        self.theme, self.atlas, self.colour = theme, atlas, colour
        self.solid, self.clear = Builder(), Builder()

    def plain(self, colour: Colour, gloss: float = 0.5) -> Paint:
        return Paint(self.atlas.marking("blank"), colour, gloss=gloss)

    def lit(self, marking: str, colour: Colour, glow: float = 0.8, opacity: float = 1) -> Paint:
        return Paint(self.atlas.marking(marking), colour, colour, glow, 0, opacity)

    def striped(self, colour: Colour, trim: Colour, glow: float = 0) -> Paint:
        """For a long thin face, which takes a thin slice of the painting so as not to blur it."""
        left, top, width, height = self.atlas.marking("stripes")
        return Paint((left, top + height * 0.43, width, height * 0.14), colour, trim, glow)

    def badge(self, look: Look, half: float, z: float, ground: Colour, ink: Colour | None = None) -> None:
        """The look's image or icon, the icon in whichever of light and dark stands out."""
        if look.image and (patch := self.atlas.image(look.image)):
            self.clear.sheet(min(half * 1.25, 0.48), z + 2 * FILM, Paint(patch, picture=True))
        elif look.icon:
            dark = brightness(ground) > 0.62 or look.icon == "crack"
            ink = ink or blend(ground, BLACK if dark else WHITE, 0.72 if dark else 0.9)
            halo = blend(ground, WHITE, 0.5) if dark else ground
            paint = Paint(self.atlas.icon(look.icon), halo, ink, 0 if dark else 0.7, 0, 1)
            self.clear.sheet(0.48 if look.icon in ("crack", "grain") else half, z + 2 * FILM, paint)


def wall(model: PieceFaces, look: Look) -> None:
    theme, finish = model.theme, model.theme.wall
    hedge = theme.wall_form == "round" and finish.material == "leaves"
    profile, roundness, steps = _HEDGE if hedge else _WALLS[theme.wall_form]
    profile = [(half, z * WALL_HEIGHT) for half, z in profile]
    colour = model.colour or finish.colour
    top = Paint(model.atlas.top(finish.material), colour, finish.trim, finish.glow, 0.3)
    side = replace(top, patch=model.atlas.side(theme.wall_side))
    soft = theme.wall_form == "round"
    shoulder = top if soft else model.plain(blend(colour, WHITE, 0.12))
    model.solid.tower(profile, side, top, roundness, steps, smooth=soft, shoulder=shoulder)
    model.badge(look, profile[-1][0] * 0.85, profile[-1][1], colour)


def block(model: PieceFaces, look: Look) -> None:
    colour = model.colour or model.theme.rail
    paint = model.plain(colour)
    model.solid.tower([(0.42, 0), (0.42, 0.42), (0.36, WALL_HEIGHT)], paint, paint, 0.2, 2)
    model.badge(look, 0.32, WALL_HEIGHT, colour)


def dome(model: PieceFaces, look: Look) -> None:
    colour = model.colour or model.theme.piece
    paint = model.plain(colour, 0.9)
    profile = [(0.42, 0), (0.41, 0.12), (0.35, 0.24), (0.22, 0.32)]
    model.solid.tower(profile, paint, paint, 1, 5, smooth=True)
    model.badge(look, 0.21, 0.32, colour)


def pad(model: PieceFaces, look: Look) -> None:
    colour = model.colour or model.theme.piece
    rim, face = model.plain(blend(model.theme.rail, BLACK, 0.55)), model.plain(colour)
    model.solid.tower([(0.44, 0), (0.42, 0.025)], rim, rim, 0.45, 3)
    model.solid.tower([(0.37, 0.025), (0.34, 0.06)], face, face, 0.42, 3)
    model.badge(look, 0.29, 0.06, colour)


def ring(model: PieceFaces, look: Look) -> None:
    colour = model.colour or model.theme.piece
    hoop = model.lit("trim", colour, 0.55)
    model.solid.tower([(0.46, 0), (0.44, 0.06), (0.38, 0.06), (0.36, 0)], hoop, None, 1, 6)
    model.solid.tower([(0.37, 0), (0.36, FILM / 2)], hoop, model.plain(blend(colour, BLACK, 0.75)), 1, 6)
    model.clear.sheet(0.46, FILM, model.lit("halo", colour, 1, 0.8))
    model.badge(look, 0.32, FILM, blend(colour, BLACK, 0.4))


def belt(model: PieceFaces, look: Look) -> None:
    colour = model.colour or model.theme.piece
    model.clear.sheet(0.5, FILM, Paint(model.atlas.marking("belt"), (96, 100, 116), colour, 0.3))
    shown = look if look.icon or look.image else replace(look, icon="chevrons")
    model.badge(shown, 0.36, FILM, BLACK, blend(colour, WHITE, 0.35))


def pit(model: PieceFaces, look: Look) -> None:
    """A shaft with a lip. It is the whole top of a tile."""
    colour = model.colour or blend(model.theme.side.colour, BLACK, 0.5)
    lip = model.striped(blend(BLACK, WHITE, 0.12), (240, 190, 60))
    for quarter in range(4):
        c, s = round(math.cos(quarter * math.pi / 2)), round(math.sin(quarter * math.pi / 2))
        for (outer, high), (inner, low), paint in (
            ((0.5, 0), (0.42, 0), lip),
            ((0.42, 0), (0.4, -0.28), model.plain(colour, 0)),
        ):
            corners = [
                (-outer, -outer, high),
                (outer, -outer, high),
                (inner, -inner, low),
                (-inner, -inner, low),
            ]
            model.solid.face([(x * c - y * s, x * s + y * c, z) for x, y, z in corners], paint)
    model.solid.sheet(0.4, -0.28, model.plain(BLACK, 0))
    model.badge(look, 0.26, -0.28, BLACK)


def gate(model: PieceFaces, look: Look) -> None:
    """A cage of bars, which closes the tile from every side."""
    colour = model.colour or model.theme.fence
    frame, rod = model.plain(colour), model.lit("trim", blend(colour, WHITE, 0.35), 0.5)
    spots = (-0.4, -0.135, 0.135, 0.4)
    for x in spots:
        for y in spots:
            if 0.4 in (abs(x), abs(y)):
                half, paint = (0.055, frame) if abs(x) == abs(y) else (0.028, rod)
                model.solid.bar((x - half, y - half, 0), (x + half, y + half, 0.44), paint)
    model.solid.tower([(0.46, 0.42), (0.46, 0.5), (0.34, 0.5), (0.34, 0.42)], frame, None)
    for spot in spots[1:3]:
        model.solid.bar((spot - 0.025, -0.36, 0.44), (spot + 0.025, 0.36, 0.48), rod)
    model.badge(look, 0.28, 0.5, colour)


def fence(model: PieceFaces, look: Look) -> None:
    """Along the north side, standing clearly inside its own tile."""
    colour = model.colour or model.theme.fence
    post, glow = model.plain(blend(colour, BLACK, 0.35)), model.lit("trim", colour, 0.55)
    rail = model.striped(WHITE, colour, 0.75)
    for x in (-0.43, 0.43):
        model.solid.tower(
            [(0.065, 0), (0.065, 0.42), (0.04, 0.46)], post, glow, 0.5, at=(x, -0.43), shoulder=glow
        )
    model.solid.bar((-0.4, -0.48, 0.24), (0.4, -0.38, 0.38), rail)
    model.solid.bar((-0.4, -0.46, 0.07), (0.4, -0.4, 0.14), glow)
    model.badge(look, 0.22, 0, colour)


def cover(model: PieceFaces, look: Look) -> None:
    """A glass dome in a frame of four ribs."""
    colour = model.colour or model.theme.cover
    rim, rib = model.lit("trim", colour, 0.45), model.lit("trim", blend(colour, WHITE, 0.6), 0.7)
    model.solid.tower([(0.485, 0), (0.475, 0.05), (0.44, 0.05), (0.44, 0)], rim, None, 0.8, 4)
    glass = Paint(model.atlas.marking("blank"), blend(colour, WHITE, 0.55), gloss=2.4, opacity=0.36)
    profile = [(0.46, 0.05), (0.46, 0.36), (0.42, 0.54), (0.33, 0.68), (0.18, 0.76)]
    model.clear.tower(profile, glass, glass, 0.8, 4, smooth=True)
    model.clear.tower([(0.2, 0.755), (0.16, 0.77)], rib, None, 0.8, 4)
    for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        edges = [
            [(x * half * 0.78 - y * side, y * half * 0.78 + x * side, z) for side in (0.016, -0.016)]
            for half, z in profile
        ]
        for low, high in pairwise(edges):
            model.clear.face([*high, *reversed(low)], rib)
    model.badge(look, 0.2, 0.76, colour)


def circle(model: PieceFaces, look: Look) -> None:
    colour = model.colour or WHITE
    # The diamond is what tells silver from gold without colour, and a Chromate would hide it.
    ring = {None: "double circle", "diamond": "beaded circle"}.get(look.icon, "circle")
    model.clear.sheet(0.5, 2 * FILM, model.lit(ring, colour))
    model.badge(look, 0.25, 2 * FILM, BLACK, colour)


def ball(model: PieceFaces, look: Look) -> None:
    """A ball that is no Chromate, and so stands still."""
    paint = model.plain(model.colour or model.theme.rail, 1)
    profile = [(0.3 * math.cos(a), 0.3 + 0.3 * math.sin(a)) for a in (-1.2, -0.6, 0, 0.5, 0.9, 1.2)]
    model.solid.tower(profile, paint, paint, 1, 4, smooth=True)
    model.badge(look, 0.16, 0.6, paint.colour)


def bank(model: PieceFaces) -> None:
    """The curved wall of a Corner that is open to the north and the east."""
    rail = model.theme.edge  # as the board's rim is, into which it runs
    top, edge = model.plain(rail, 0.3), model.lit("trim", model.theme.piece, 0.6)
    side = model.plain(blend(rail, BLACK, 0.15))
    angles = [step * math.pi / 12 for step in range(7)]
    # Each rib: a point on the inner curve, the way that the curve faces there, and one on the tile's edge.
    ribs = [((-0.42, -0.5), (1.0, 0.0), (-0.5, -0.5))]
    for step, angle in enumerate(angles):
        nx, ny = math.cos(angle), -math.sin(angle)
        outer = (-0.5, -0.34 + 0.28 * step) if step <= 3 else (-0.5 + 0.28 * (step - 3), 0.5)
        ribs.append(((0.34 - 0.76 * nx, -0.34 - 0.76 * ny), (nx, ny), outer))
    ribs.append(((0.5, 0.42), (0.0, -1.0), (0.5, 0.5)))
    high = BANK_HEIGHT
    for (a, an, ao), (b, bn, bo) in pairwise(ribs):
        al, bl = ((p[0] - n[0] * 0.045, p[1] - n[1] * 0.045, high) for p, n in ((a, an), (b, bn)))
        facing = [(*bn, 0.0), (*an, 0.0), (*an, 0.0), (*bn, 0.0)]
        model.solid.face([(*b, high - 0.03), (*a, high - 0.03), (*a, 0), (*b, 0)], side, normals=facing)
        model.solid.face([bl, al, (*a, high - 0.03), (*b, high - 0.03)], edge)
        model.solid.face([(*bo, high), (*ao, high), al, bl], top, normals=[UP] * 4)
    outline = [(0.5, 0.42), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5), (-0.42, -0.5)]
    for a, b in pairwise(outline):
        model.solid.face([(*b, high), (*a, high), (*a, 0), (*b, 0)], side)
    model.clear.sheet(0.5, FILM, model.lit("lane", blend(model.theme.piece, WHITE, 0.55), 0.6, 0.9))


def kerb(model: PieceFaces) -> None:
    """A low wall along a closed north side."""
    model.solid.bar((-0.5, -0.5, 0), (0.5, -0.43, STEP / 4), model.plain(model.theme.rail))


ORNAMENTS: dict[str, Callable[[PieceFaces, Look], None]] = {
    "wall": wall,
    "block": block,
    "dome": dome,
    "pad": pad,
    "ring": ring,
    "belt": belt,
    "pit": pit,
    "gate": gate,
    "fence": fence,
    "cover": cover,
    "circle": circle,
    "ball": ball,
}


def ornament(model: PieceFaces, look: Look, with_shape: bool = True) -> None:
    """A look's shape, its model or both. The icon goes on whichever is the piece's body."""
    replaced = look.shape_is == "replaced"
    if with_shape and not replaced and look.shape in ORNAMENTS:
        ORNAMENTS[look.shape](model, look)
    if look.model:
        colour = model.colour or model.theme.piece
        faces = model_faces(look.model, colour, model.atlas.marking("trim"))
        model.solid.add(faces)
        if replaced:
            height = height_over(faces, 0, 0, 0.1)
            top = faces[faces[:, 2] > height - 0.08, :2]
            half = float(abs(top).max(axis=0).min()) * 0.85 if height else 0.3
            model.badge(look, min(max(half, 0.14), 0.32), height, colour)
