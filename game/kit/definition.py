"""What the application knows of a game. Each supplies a `GameDefinition`; shared code asks only that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.kit.routes import Route
from game.kit.warnings import level_warnings
from systems.core.rule_set import RuleSet
from systems.core.session import Session

if TYPE_CHECKING:
    from game.kit.document import EditedDocument

A = TypeVar("A")


class AnyLevel(Protocol):
    """What shared code reads from a level of any game. A level is a frozen dataclass."""

    @property
    def name(self) -> str: ...

    @property
    def solution(self) -> Sequence[object] | None: ...

    @property
    def proved(self) -> bool: ...

    @property
    def claimed(self) -> bool: ...


L = TypeVar("L", bound=AnyLevel)


class GameDefinition(ABC, Generic[L, A]):
    """One game, with levels of type L and Actions of type A.

    Its window parts are named as "module:Class" and not imported, so that commands run without OpenGL.
    """

    name: str
    title: str
    play_mode: str  # a `PlayMode`, for the play screen
    editor: str  # an `EditorFrame`, made with (app, path, mods)
    routes: Sequence[Route] = ()

    @abstractmethod
    def recognises(self, path: Path) -> bool:
        """Whether a file of this name, which need not exist, is one of this game's levels."""

    @abstractmethod
    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[L, Catalogue]:
        """`mods` are the `--mod` folders."""

    @abstractmethod
    def digest(self, level: L, catalogue: Catalogue) -> str:
        """Names the puzzle itself. Records, positions and proofs are filed under it."""

    @abstractmethod
    def rules(self, level: L, catalogue: Catalogue) -> RuleSet[A]: ...

    @abstractmethod
    def parse_actions(self, text: str) -> tuple[A, ...]: ...

    @abstractmethod
    def open_document(self, path: Path, mods: Sequence[Path] = ()) -> "EditedDocument[Any]":
        """The level as the editor holds it. Its file need not exist yet."""

    def warnings(self, path: Path) -> list[Fault]:
        """Where a file that opens may not say what its author meant."""
        return level_warnings(path)

    def format_actions(self, actions: Iterable[A]) -> str:
        return " ".join(map(str, actions))

    def new_session(self, level: L, catalogue: Catalogue) -> Session[A]:
        return Session(self.rules(level, catalogue))

    def settle_claim(
        self, level: L, catalogue: Catalogue, progress: Callable[..., object] | None = None
    ) -> tuple[A, ...] | None:
        """The stored solution if it is optimal, a better one if it is not, or None if that is not known."""
        return None
