"""What the play screen draws on and over the board: lines, highlights, lengths, momenta and tile names."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from components.chromentum.actions import Action, Move, OwnAction, Shoot
from components.chromentum.chromate import UNLIMITED, Chromate, Rolling
from components.chromentum.pieces import Layer
from components.core.common import Piece
from components.core.geometry import Position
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
            self._previewed = key, Preview(ghosts, trails, shown[0].note if len(shown) == 1 else "")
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
        view, playback = mode.view, mode.controller.playback
        badges = []

        def add(point: Point, text: str, colour: tuple[int, int, int], *how: str, rise: int = 22) -> None:
            x, y = self._mode.app.to_units(*view.projection.locate(point))
            badges.append(Badge(round(x), round(y) - rise, text, colour, *how))

        if aim := mode.aim:
            end = aim.path[-1]
            text = f"{'' if mode.screen.plain_score else len(aim.path) - 1}  {self.preview.note}".strip()
            colour, kind = (RED, Shoot.kind) if aim.shoot else (GREEN, Move.kind)
            add((*end, view.squares[end].top + 0.5), text, colour, *self._how(kind))
            if aim.shoot and aim.move:
                to = aim.move.target
                add((*to, view.squares[to].top), "", GREEN, *self._how(Move.kind), rise=-34)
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
        if playback.paused and playback.rolling:
            world = mode.session.world
            for entity, _ in world.query(Chromate):
                if (roll := world.get(entity, Rolling)) and (actor := mode.animation.actors.get(entity)):
                    x, y, z = actor.ball.centre
                    add((x, y, z + RADIUS * 1.6), momentum_text(roll.momentum), style.ACCENT[:3])
        return tuple(badges)

    def _how(self, kind: str) -> tuple[str, str]:
        """The name of a Move or a Shoot, and what takes it on the device in use."""
        mode = self._mode
        if mode.screen.device != "mouse":
            return kind.title(), mode.screen.input_name(kind)
        return kind.title(), "mouse-left" if kind == Move.kind or mode.only_shoots else "mouse-right"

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
        shown = self.badges(), self.tile_notes(), pointer.at if pointer.faded else None
        key = shown, app.pixels_per_unit, app.bounds
        if key != self._painted or painter.edition != app.resources.edition:
            self._painted, painter.scale = key, app.pixels_per_unit
            painter.record(lambda _: self._paint(*shown))
        painter.draw()

    def _paint(
        self,
        badges: tuple[Badge, ...],
        notes: tuple[tuple[str, str], ...],
        pointer: tuple[float, float] | None,
    ) -> None:
        app, painter = self._mode.app, self._painter
        for badge in badges:
            self._paint_badge(badge)
        if notes:
            self._paint_notes(notes)
        if pointer:
            side = SIDE / app.points_per_unit
            painter.image(Box(*app.to_units(*pointer), side, side), faded_arrow())

    def _paint_badge(self, badge: Badge) -> None:
        painter, control = self._painter, badge.control
        text, size = f"{badge.verb} {badge.text}".strip(), 13 if badge.verb else 15
        sign = 0 if not control else 17 if control in ICONS else keycap_width(painter, control) + 2
        box = Box.around(badge.x, badge.y, max(26, painter.text_width(text, size, True) + sign + 18), 26)
        painter.rect(box, (12, 14, 32, 225), radius=13, edge=(*badge.colour, 255), line=2)
        if control:
            left, box = box.inset(8, 0).cut("left", sign, 0)
            if control in ICONS:
                painter.icon(left.inset(0, 4), control)
            else:
                paint_keycap(painter, left.x, left.cy, control)
        painter.text(box, text, size, bold=True, align="center")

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
