"""What the play screen draws on and over the board: lines, highlights, lengths, momenta and tile names."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from components.chromentum.actions import Action, Move, OwnAction, Shoot
from components.chromentum.chromate import UNLIMITED, Chromate, Rolling
from components.chromentum.circle import Circle
from components.chromentum.pieces import Layer
from components.core.common import Piece
from components.core.geometry import Position
from game.chromentum.screens.play.label_places import clear_place, tile_box
from game.chromentum.screens.play.own_marks import action_marks, own_marks
from game.chromentum.screens.play.pacing import coming_line
from game.ui.play.keycaps import keycap_width, paint_keycap
from game.ui.play.pointer import SIDE, faded_arrow
from game.ui.widgets import Box, Painter, style
from game.ui.widgets.icons import ICONS
from systems.chromentum.input.preview import Preview, preview_action
from systems.chromentum.rendering.marks import GREEN, RED, WHITE, Mark, PathMark, TileMark, action_line
from systems.chromentum.rendering.scene import link_badge
from systems.rendering.shapes import RADIUS, Ball, Point

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

HINT = (255, 214, 90)  # the colour of the bulb
# How long the pointer must rest on a mod's piece for its tooltip to show unasked.
DWELL = 0.7
NOTES_WIDTH = 230
MOST_PIPS = 30


class Badge(NamedTuple):
    """A few characters in a ring, over a point of the board. `verb` goes before them, and `control`, an
    icon or the name of a key, before that.
    """

    x: float
    y: float
    text: str
    colour: tuple[int, int, int]
    verb: str = ""
    control: str = ""

    @property
    def words(self) -> str:
        return f"{self.verb} {self.text}".strip()

    @property
    def size(self) -> int:
        return 13 if self.verb else 15


class Pip(NamedTuple):
    """A small number on a tile."""

    x: float
    y: float
    text: str


def momentum_text(half_units: int) -> str:
    """In the manual's units."""
    if half_units >= UNLIMITED:
        return "∞"
    whole, half = divmod(half_units, 2)
    return f"{whole or ''}½" if half else str(whole)


class Annotations:
    """The marks on the board, and the badges and notes over it."""

    def __init__(self, mode: ChromentumPlay) -> None:
        self._mode = mode
        self._painter = Painter(mode.app.resources)
        self._painted: object = None
        self._previewed: tuple[object, Preview] = None, Preview()
        self._placed: tuple[object, list[Badge]] = None, []
        self._own_marked: tuple[object, list[Mark]] = None, []

    @property
    def preview(self) -> Preview:
        mode = self._mode
        actions = self._aimed() if mode.app.settings.shoot_preview and mode.controller.in_control else []
        if (key := (actions, mode.controller.epoch)) != self._previewed[0]:
            each_one = ((action, preview_action(mode.session, mode.view, action)) for action in actions)
            # A Move that sets nothing rolling is shown well enough by its line.
            shown = [each for action, each in each_one if each.trails or not isinstance(action, Move)]
            ghosts = tuple(ghost for each in shown for ghost in each.ghosts)
            trails = tuple(trail for each in shown for trail in each.trails)
            self._previewed = key, shown[0] if len(shown) == 1 else Preview(ghosts, trails)
        return self._previewed[1]

    def _aimed(self) -> list[Action]:
        """The Action that is aimed. Keys play a direction at once, so for them it is each direction."""
        mode = self._mode
        own, intent = mode.own.aiming, mode.own.intent()
        if intent and intent.actions:
            return [] if intent.path else [*intent.actions]
        if own.kind and own.wants_direction and mode.screen.device != "mouse":
            return [own.action(own.kind, own.tiles, way) for way in own.ways(own.kind, own.tiles)]
        action = mode.aim and (mode.aim.shoot or mode.aim.move)
        return [action] if action else []

    def balls(self) -> list[Ball]:
        """A ghost on the arrow's head would only blot it out."""
        aim = self._mode.aim
        head = tuple(aim.path[-1]) if aim and aim.shoot else None
        ghosts = (each for each in self.preview.ghosts if tuple(map(round, each.centre[:2])) != head)
        return [*self._mode.animation.balls, *ghosts]

    def marks(self) -> list[Mark]:
        mode = self._mode
        aiming, playback = mode.aiming, mode.controller.playback
        marks: list[Mark] = [*mode.animation.marks, *self.preview.trails]
        marks += [TileMark(at, WHITE, "fill", 0.3) for at in self._landings()]
        marks += coming_line(playback, mode.session)
        if mode.controller.in_control:
            if aiming.target and (not mode.tilts or mode.inspecting or mode.own.intent()):
                marks.append(TileMark(aiming.target, WHITE, "outline", 0.95 if mode.aim else 0.6))
            if aiming.origin and mode.own.aiming.stock_offered and not mode.own.aiming.kind:
                marks.append(TileMark(aiming.origin, WHITE, "ring"))
            marks += self._own_marks()
            marks += self._link_marks() + self._hint_marks()
            if mode.aim:
                marks += [action_line(mode.aim.detour, False)] * bool(mode.aim.detour)
                if mode.aim.move and mode.aim.shoot and not mode.aim.detour:
                    marks.append(TileMark(mode.aim.move.target, GREEN, "outline"))
                marks.append(action_line(mode.aim.path, mode.aim.shoot is not None))
        elif playback.paused:
            rolling = mode.session.world.rolling()
            ahead = [(motion.position, motion.ahead) for motion in rolling]
            marks += [PathMark(path, WHITE, "arrow", 0.8) for path in ahead]
        return marks

    def _own_marks(self) -> list[Mark]:
        mode, own = self._mode, self._mode.own.aiming
        key = own.chosen, own.kind, own.tiles, mode.own.intent(), mode.controller.epoch
        if key != self._own_marked[0]:
            self._own_marked = key, own_marks(mode) if own.kinds else []
        return self._own_marked[1]

    def _link_marks(self) -> list[Mark]:
        """The tiles that are linked to the one pointed at."""
        squares, target = self._mode.view.squares, self._mode.aiming.target
        if target is None or (link := squares[target].link) is None:
            return []
        return [TileMark(at, link_badge(link)[1]) for at, square in squares.items() if square.link == link]

    def _hint_marks(self) -> list[Mark]:
        mode = self._mode
        step, marks = mode.ladder.step, list[Mark]()
        if step and step.chromate:
            marks += [TileMark(step.chromate, HINT, "outline")]
        if step and isinstance(step.action, Move | Shoot):
            line = action_line(mode.session.path_of(step.action) or (), isinstance(step.action, Shoot))
            marks += [TileMark(step.action.target, HINT, "outline"), line]
        if step and isinstance(step.action, OwnAction):
            marks += action_marks(mode, step.action, HINT)
        return marks

    def badges(self) -> tuple[Badge, ...]:
        mode = self._mode
        view, badges = mode.view, [*self._aim_badges(), *self.momenta()]

        def add(point: Point, text: str, colour: tuple[int, int, int], *how: str) -> None:
            badges.append(Badge(*self._over(point), text, colour, *how))

        aim = mode.aim
        step = mode.ladder.step if mode.controller.in_control else None
        if step and step.chromate:
            at = getattr(step.action, "target", step.chromate)
            if not (aim and aim.path[-1] == at):
                verb = (
                    f"{step.action.kind.title()} here"
                    if isinstance(step.action, Move | Shoot)
                    else "This one"
                )
                add((at.x, at.y, view.squares[at].top + 0.8), "", HINT, verb, "hint")
        intent, at = mode.own.intent() if mode.controller.in_control else None, mode.aiming.target
        if intent and intent.actions and at and (intent.kind or self.preview.note):
            text = f"{intent.actions[0].title}  {self.preview.note}".strip()
            add((*at, view.squares[at].top + 0.7), text, GREEN)
        return tuple(badges)

    def _over(self, point: Point, rise: int = 22) -> tuple[int, int]:
        x, y = self._mode.app.to_units(*self._mode.view.projection.locate(point))
        return round(x), round(y) - rise

    def momenta(self) -> list[Badge]:
        """Over each rolling Chromate, while time is frozen."""
        mode, badges = self._mode, []
        world, playback = mode.session.world, mode.controller.playback
        for entity, _ in world.query(Chromate) if playback.paused and playback.rolling else ():
            if (roll := world.get(entity, Rolling)) and (actor := mode.animation.actors.get(entity)):
                x, y, z = actor.ball.centre
                at = self._over((x, y, z + RADIUS * 1.6))
                badges.append(Badge(*at, momentum_text(roll.momentum), style.ACCENT[:3]))
        return badges

    def pips(self) -> tuple[Pip, ...]:
        """The momentum that is left along the preview, on tiles with no Chromate, ghost or arrowhead."""
        mode, preview = self._mode, self.preview
        taken, world = {*self._landings(), *(mode.aim.path[-1:] if mode.aim else ())}, mode.session.world
        return tuple(
            Pip(*self._over((*at, mode.view.squares[at].top + 0.1), 0), momentum_text(left))
            for at, left in preview.momenta[:MOST_PIPS]
            if at not in taken and world.chromate_at(at) is None
        )

    def _landings(self) -> list[Position]:
        return [Position(round(each.centre[0]), round(each.centre[1])) for each in self.preview.ghosts]

    def _aim_badges(self) -> list[Badge]:
        mode = self._mode
        if not (aim := mode.aim):
            return []
        preview, screen = self.preview, mode.screen
        key = aim, preview, mode.view.projection, screen.device, screen.key_names, mode.room, mode.app.bounds
        if key != self._placed[0]:
            end = aim.path[-1]
            text = f"{'' if screen.plain_score else len(aim.path) - 1}  {preview.note}".strip()
            colour, kind = (RED, Shoot.kind) if aim.shoot else (GREEN, Move.kind)
            wanted = [(end, Badge(0, 0, text, colour, *self._how(kind)))]
            if aim.shoot and aim.move:
                wanted.append((aim.move.target, Badge(0, 0, "", GREEN, *self._how(Move.kind))))
            wanted += [(at, Badge(0, 0, "", WHITE, "Gives way")) for at in preview.yields[:2]]
            obstacles, placed = self.obstacles(), []
            for at, badge in wanted:
                x, y = self._over((*at, mode.view.squares[at].top), 0)
                box = clear_place(self.box_of(badge._replace(x=x, y=y)), obstacles, mode.room.inset(-6))
                obstacles.append(box.inset(-2))
                placed.append(badge._replace(x=round(box.cx), y=round(box.cy)))
            self._placed = key, placed
        return self._placed[1]

    def obstacles(self) -> list[Box]:
        """What the labels of an aim must leave in view: Chromates, ghosts, Circles and the lines."""
        mode, aim = self._mode, self._mode.aim
        box = partial(tile_box, mode.app, mode.view)
        balls = [*(actor.position for actor in mode.animation.actors.values()), *self._landings()]
        goals = [at for _, at, _ in mode.session.world.placed(Circle)]
        aimed = [aim.path[-1], *aim.detour[-1:]] if aim else []
        lines = {*(aim.path if aim else ()), *(at for at, _ in self.preview.momenta[:MOST_PIPS])}
        return [
            *(box(at, 0.8) for at in balls),
            *map(box, goals + aimed),
            *(box(at, half=0.2) for at in lines),
        ]

    def box_of(self, badge: Badge) -> Box:
        width = self._painter.text_width(badge.words, badge.size, True) + self._sign_width(badge) + 18
        return Box.around(badge.x, badge.y, max(26, width), 26)

    def _sign_width(self, badge: Badge) -> float:
        control = badge.control
        return 0 if not control else 17 if control in ICONS else keycap_width(self._painter, control) + 2

    def _how(self, kind: str) -> tuple[str, str]:
        """The name of a Move or a Shoot, and what takes it on the device in use."""
        mode = self._mode
        if mode.screen.device != "mouse":
            return kind.title(), mode.screen.input_name(kind)
        return kind.title(), "mouse-left" if kind == Move.kind else "mouse-right"

    def tile_notes(self) -> tuple[tuple[str, str], ...]:
        """A heading and a line of explanation for the tile pointed at, and for each piece on it."""
        mode = self._mode
        world, at = mode.session.world, mode.aiming.target
        if at is None:
            return ()
        named = [world.get(world.at(at, layer), Piece) for layer in Layer]
        pieces = [world.catalogue.pieces[piece.name] for piece in named if piece]
        if not mode.inspecting and not (mode.app.idle > DWELL and any(piece.mod for piece in pieces)):
            return ()
        return (self._place(at), ""), *((piece.title, piece.tooltip) for piece in pieces)

    def _place(self, at: Position) -> str:
        square = self._mode.view.squares[at]
        return f"{at.name}  ·  elevation {square.elevation}" + f" to {square.elevation + 1}" * square.slopes

    def draw(self) -> None:
        app, pointer, painter = self._mode.app, self._mode.pointer, self._painter
        shown = self.pips(), self.badges(), self.tile_notes(), pointer.at if pointer.faded else None
        key = shown, app.pixels_per_unit, app.bounds
        if key != self._painted or painter.edition != app.resources.edition:
            self._painted, painter.scale = key, app.pixels_per_unit
            painter.record(lambda _: self._paint(*shown))
        painter.draw()

    def _paint(
        self,
        pips: tuple[Pip, ...],
        badges: tuple[Badge, ...],
        notes: tuple[tuple[str, str], ...],
        pointer: tuple[float, float] | None,
    ) -> None:
        app, painter = self._mode.app, self._painter
        for pip in pips:
            box = Box.around(pip.x, pip.y, max(16, painter.text_width(pip.text, 11, True) + 7), 16)
            painter.rect(box, (12, 14, 32, 200), radius=8)
            painter.text(box, pip.text, 11, bold=True, align="center")
        for badge in badges:
            self._paint_badge(badge)
        if notes:
            self._paint_notes(notes)
        if pointer:
            side = SIDE / app.points_per_unit
            painter.image(Box(*app.to_units(*pointer), side, side), faded_arrow())

    def _paint_badge(self, badge: Badge) -> None:
        painter, control = self._painter, badge.control
        box, sign = self.box_of(badge), self._sign_width(badge)
        painter.rect(box, (12, 14, 32, 225), radius=13, edge=(*badge.colour, 255), line=2)
        if control:
            left, box = box.inset(8, 0).cut("left", sign, 0)
            if control in ICONS:
                painter.icon(left.inset(0, 4), control)
            else:
                paint_keycap(painter, left.x, left.cy, control)
        painter.text(box, badge.words, badge.size, bold=True, align="center")

    def _paint_notes(self, notes: tuple[tuple[str, str], ...]) -> None:
        painter, width = self._painter, NOTES_WIDTH - 24
        rows = [(notes[0][0], 13, style.ACCENT, True)]
        for title, tooltip in notes[1:]:
            rows.append((title, 15, style.TEXT, True))
            rows += [(line, 12, style.MUTED, False) for line in painter.wrap(tooltip, width, 12)[:5] if line]
        height = sum(size * 1.4 for _, size, _, _ in rows) + 18
        box = Box(12, 66, NOTES_WIDTH, height)
        if self._mode.pointer.at and box.inset(-30).contains(
            *self._mode.app.to_units(*self._mode.pointer.at)
        ):
            box = box._replace(x=self._mode.app.bounds.w - NOTES_WIDTH - 60)
        painter.rect(box, style.PANEL, style.PANEL_LOW, radius=10, edge=style.EDGE)
        y = box.y + 9
        for text, size, colour, bold in rows:
            painter.text(Box(box.x + 12, y, width + 4, size * 1.4), text, size, colour, bold=bold)
            y += size * 1.4
