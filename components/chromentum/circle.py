"""The Circle: where a Chromate must come to rest."""

from dataclasses import dataclass

from components.chromentum.chromate import SILVER


@dataclass(frozen=True, slots=True)
class Circle:
    """A goal that wants a resting Chromate of this colour."""

    colour: str = SILVER
