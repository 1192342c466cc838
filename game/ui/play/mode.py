"""What a game supplies to the play screen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.geometry import Direction
from components.core.soundscape import Soundscape
from game.kit.definition import GameDefinition, L
from game.kit.playback import Animator, NoAnimation, Pace
from game.kit.positions import Attempt, PositionStore
from game.kit.solving import counted
from game.kit.stars import Star
from game.ui.play.buttons import PlayTool, add_buttons, add_title
from game.ui.play.help_sheet import ControlRow, PieceRow, Sections, ways_row
from game.ui.play.win_panel import WinReport
from game.ui.widgets import UI, Label
from systems.core.session import Session
from systems.input.bindings import SHARED, Bindings

if TYPE_CHECKING:
    from game.ui.play.controller import PlayController
    from game.ui.play.screen import PlayScreen

A = TypeVar("A")
Commands = Mapping[str, Callable[[], object]]
_ENDINGS = {
    Outcome.LOST: "The level is lost.",
    Outcome.ENDLESS: "This will never come to rest.",
}


class PlayMode(Generic[L, A]):
    """One game's part of the play screen: its picture, its widgets, and how input becomes its Actions.

    Every method has a default, so a small game writes only `go` and a picture. A mode lasts as long as its
    screen, which may meanwhile start new sessions and change its level.
    """

    bindings: Bindings = SHARED
    pace = Pace()
    fine_wheel = False
    opaque = False
    goal = ""  # what wins a level, for the help sheet
    after_a_win: tuple[str, ...] = ("restart", "undo")  # the commands whose keys work at the win panel

    def __init__(self, screen: PlayScreen[L, A]) -> None:
        self.screen, self.app = screen, screen.app

    @property
    def controller(self) -> PlayController[A]:
        return self.screen.controller

    @property
    def title(self) -> str:
        screen = self.screen
        return screen.level.name or (screen.path.stem if screen.path else "Untitled")

    @property
    def subtitle(self) -> str:
        return self.screen.subtitle

    @property
    def has_story(self) -> bool:
        """True has the pause menu offer the command "story"."""
        return False

    @property
    def ends_in_scene(self) -> bool:
        """True if a scene that Escape skips comes between a win and its result."""
        return False

    # The level and its sessions. The next four are called in this order as a level comes into play.

    def on_level(self) -> None:
        """`screen.level` is a new one."""

    def position_store(self) -> PositionStore[A] | None:
        screen, profile = self.screen, self.app.profile
        key = screen.game.digest(screen.level, screen.catalogue)
        return PositionStore(screen.game, profile, key) if profile else None

    def new_session(self, start: Any) -> Session[A]:
        """`start` is an Attempt's."""
        return self.screen.game.new_session(self.screen.level, self.screen.catalogue)

    def unseen_session(self, start: Any, catalogue: Catalogue) -> Session[A]:
        """Like `new_session`, for the trace: the mode takes no notice of it."""
        return self.screen.game.new_session(self.screen.level, catalogue)

    def animate(self, session: Session[A]) -> Animator:
        return NoAnimation()

    def on_session(self) -> None:
        """A new session is at its position."""

    def files(self, path: Path) -> list[Path]:
        """The level's own files. Saving one reloads it."""
        return [path]

    def check(self, level: L, catalogue: Catalogue, path: Path) -> None:
        """Raise a Fault if a level that has been reloaded is not fit to play."""

    def close(self) -> None: ...

    # What happens in play.

    def on_change(self) -> None:
        """The position is no longer what it was: an Action has begun, ended or been taken back."""

    def on_rest(self) -> None:
        """Resolving has ended, though the picture may not have."""

    def on_undo(self, action: A) -> None: ...

    def on_restart(self) -> None:
        """Every Action has been undone."""

    def on_take_over(self) -> None: ...

    def before_new_attempt(self) -> None:
        """A replay or a restart is about to drop the attempt, and its Redo."""

    def before_storing(self) -> None:
        """The stored position is about to be replaced."""

    def save_work(self) -> None:
        """The level is being left. Its position is stored already."""

    @property
    def hurried(self) -> bool:
        """True while the mode makes moves without a pause, so that storing the position should wait."""
        return False

    @property
    def offers_solution(self) -> bool:
        return self.app.settings.solutions and self.screen.optimum is not None and self.controller.at_start

    @property
    def hint_tip(self) -> str:
        """The tooltip of the hint button."""
        return "Hint. Each press tells more; once it shows an Action, the best star is Silver"

    def on_win(self, attempt: Attempt[A]) -> bool:
        """Record a win. Returns whether it counts as one for whoever opened the screen."""
        return True

    def celebrate(self) -> None:
        """The winning Action has been shown."""
        self.sound("win")

    @property
    def celebrating(self) -> bool:
        """True holds the result back for longer than the pace says."""
        return False

    def before_result(self, then: Callable[[], object]) -> None:
        """The celebration is over. Call `then` once the result may be shown."""
        then()

    def show_result(self) -> None:
        """The celebration is over, and whoever opened the screen has no result of their own to show."""
        screen, taken = self.screen, self.controller.session.actions
        over = taken - screen.optimum.actions if screen.optimum else 0
        star = Star.NONE if self.controller.watched else Star.SILVER if over > 0 else Star.GOLD
        verdict = f"{counted(over, 'Action')} more than the best known" if over > 0 else "Level complete."
        screen.show_win(WinReport(star, counted(taken, "Action"), verdict, way_out=screen.way_back))

    # Picture and sound.

    def build(self, ui: UI) -> None:
        """Add the widgets. These are the least that a game needs."""
        screen, session, room = self.screen, self.controller.session, ui.bounds.inset(12)
        add_title(ui, screen)
        add_buttons(ui, screen)
        news = screen.problem or screen.news or _ENDINGS.get(session.outcome, "")
        ui.add(Label(room.cut("bottom", 60)[0], news, 17, align="center", wrap=True, shadow=True))

    def tools(self) -> list[PlayTool]:
        """What the pause menu offers under Tools."""
        return []

    def help_sections(self) -> Sections:
        """The help sheet's rows, by heading. It adds any command that these leave out."""
        return {"Playing": [ways_row(self.screen, "Directions")]}

    def essential_controls(self) -> list[ControlRow]:
        """With any, the help sheet opens on a page of these and of `help_pieces`."""
        return []

    def help_pieces(self) -> list[PieceRow]:
        return []

    def shown(self) -> object:
        """Whatever else the widgets show that can change with no input. A change rebuilds them."""
        return None

    def update(self, seconds: float) -> None:
        """Called after playback has had its share of the frame."""

    def wants_frame(self) -> bool:
        return self.controller.playback.animation.busy

    def draw(self) -> None:
        self.app.draw_backdrop()

    def sound(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        self.app.play_sound(name, volume, pitch)

    def soundscape(self) -> Soundscape | None:
        return None

    def silent(self) -> bool:
        return False

    def on_show(self) -> None: ...

    def on_cover(self) -> None:
        """Another screen is about to open over this one."""

    # Input. The points are as in Screen.

    def commands(self) -> Commands:
        """The game's own commands by name, and any shared one that it does in its own way."""
        return {}

    def go(self, direction: Direction) -> None:
        """A direction on the screen was pressed."""

    def confirm(self) -> None:
        """Enter, or the gamepad's A, while the player is in play."""

    def intercept(self, command: str, symbol: int | None, modifiers: int) -> bool:
        """A first look at any key, or with no symbol at a gamepad button. True if that dealt with it."""
        return False

    def on_mouse_motion(self, x: float, y: float) -> None: ...

    def on_mouse_leave(self) -> None: ...

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None: ...

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float) -> None: ...

    def on_mouse_release(self, x: float, y: float) -> None: ...

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None: ...


def play_mode_of(game: GameDefinition[L, A]) -> type[PlayMode[L, A]]:
    kind: type[PlayMode[L, A]] = resolve_name(game.play_mode)
    return kind
