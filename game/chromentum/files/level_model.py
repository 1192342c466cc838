"""The keys of a level file."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SkipValidation

from components.chromentum.level import MAX_MESSAGES, MOVE_AND_SHOOT, Message
from components.core.camera import Camera
from game.mods.carried import CARRYING_FORMAT
from game.storage.models import Model, Name, as_list

MAX_NAME = 100
MAX_TEXT = 2000
STAGING_KEYS = ("chapter", "characters", "models", "cast", "props", "before", "after")
MAX_NUDGE = 300
MAX_IDEAS = 64


def _joined(value: Any) -> Any:
    is_words = isinstance(value, list) and all(isinstance(word, str) for word in value)
    return " ".join(value) if is_words else value


def _kinds(value: Any) -> Any:
    text = _joined(value)
    return text.replace(",", " ").split() if isinstance(text, str) else value


def _check_kinds(kinds: frozenset[str]) -> frozenset[str]:
    if not kinds or ("tilt" in kinds and kinds & MOVE_AND_SHOOT):
        raise ValueError("'actions' is move, shoot, both of those, or tilt alone, and any that its mods add")
    return kinds


def _messages(value: Any) -> Any:
    return [{"text": each} if isinstance(each, str) else each for each in as_list(value)]


def _ideas(value: Any) -> Any:
    names = value.split(",") if isinstance(value, str) else as_list(value)
    if not all(isinstance(each, str) for each in names):
        return names
    return list(dict.fromkeys(filter(None, (each.strip().lower() for each in names))))


Text = Annotated[str, Field(max_length=MAX_TEXT)]
Cue = Literal[
    "",
    "select",
    "aim",
    "aim_shoot",
    "action",
    "move",
    "shoot",
    "tilt",
    "undo",
    "hint",
    "camera",
    "dead_end",
    "loop",
]
Fraction = Annotated[float, Field(ge=0, le=1)]
Pan = Annotated[float, Field(ge=-100, le=100)]


class CameraEntry(Model):
    """The view that a level is first seen from."""

    yaw: float = Field(Camera().yaw, ge=-3600, le=3600)
    """Degrees round the board; at 0, north is up the screen."""
    pitch: float = Field(Camera().pitch, ge=0, le=90)
    """Degrees above the board; 90 looks straight down."""
    zoom: float = Field(Camera().zoom, gt=0, le=100)
    """1 frames the whole board."""
    x: Pan = 0
    """Tiles panned east."""
    y: Pan = 0
    """Tiles panned south."""


class MessageEntry(Model):
    """A message shown during play."""

    text: Text
    """A control's name in braces, such as {undo}, becomes how to do that on the device in use."""
    x: Fraction = Message("").x
    """The message's centre, as a fraction of the window from its left."""
    y: Fraction = Message("").y
    """Likewise, from the top."""
    when: Cue = ""
    """It shows only while this holds, in place of the others at its position."""
    until: Cue = ""
    """It goes for good once this has held."""


class LevelFile(Model):
    """A level of Chromentum."""

    newest_format: ClassVar[int] = CARRYING_FORMAT

    format: int = 1
    """The version of the level format: 2 if it has a key that format 1 lacks, and otherwise 1."""
    name: str = Field("", max_length=MAX_NAME)
    """The file's own name, if left out."""
    actions: Annotated[
        frozenset[Name],
        AfterValidator(_check_kinds),
        BeforeValidator(_kinds, json_schema_input_type=str | list[str]),
    ] = Field(frozenset({"move", "shoot"}), json_schema_extra={"default": ["move", "shoot"]})
    """What the player may do: move, shoot, both, or tilt alone; and any Actions that its mods add."""
    mods: Annotated[tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])] = ()
    """The folder names of the mods that the level needs."""
    glyphs: dict[str, str] = Field({})
    """Other glyphs for mods' pieces, by piece, where two mods claim one."""
    variables: dict[str, str] = Field({})
    """The values at which mods' variables start, where they are not the mods' own."""
    theme: str | None = Field(None, max_length=MAX_NAME)
    """The graphic theme."""
    camera: CameraEntry | None = None
    """Where the level is first seen from."""
    intro: Text = ""
    """Shown before play begins."""
    messages: Annotated[
        tuple[MessageEntry, ...],
        Field(max_length=MAX_MESSAGES),
        BeforeValidator(_messages, json_schema_input_type=list[MessageEntry | str]),
    ] = ()
    """Up to five, shown during play."""
    ending: Text = ""
    """Shown when the level is won."""
    nudge: str = Field("", max_length=MAX_NUDGE)
    """The first hint, which costs no star: a sentence that points at the insight and gives no Action."""
    ideas: Annotated[
        tuple[Annotated[str, Field(max_length=MAX_NAME)], ...],
        Field(max_length=MAX_IDEAS),
        BeforeValidator(_ideas, json_schema_input_type=str | list[str]),
    ] = ()
    """The names of the ideas that the level is built on, the main one first."""
    replaces: str = Field("", max_length=2 * MAX_NAME)
    """For a shipped level: the retired level, as set/file, whose star counts for this one."""
    # `StagingEntries` checks these, so that only a level that has them waits for its models to be built.
    chapter: Any = None
    characters: Any = None
    models: Any = None
    cast: Any = None
    props: Any = None
    before: Any = None
    after: Any = None
    board: str
    """One row a line, with spaces between the cells."""
    solution: Annotated[str | None, BeforeValidator(_joined, json_schema_input_type=str | list[str])] = None
    """Actions that win, separated by spaces."""
    proved: bool = False
    """The solution is the optimum. The game believes this once its own solver agrees."""
    carried: Annotated[dict[str, dict[str, str]], SkipValidation] = Field({})
    """Mods for this level alone: each one's files by name, YAML as text and the others in Base64."""
