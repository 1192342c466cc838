"""A mod that travels inside a level's file."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class CarriedMod:
    """A YAML mod as a level holds it: its name, and each of its files by its place in the mod's folder."""

    name: str
    files: tuple[tuple[str, bytes], ...] = field(repr=False)
