"""The words that ask about what moves."""

from game.mods.syntax import TEXT, Syntax, one_or_more
from game.mods.words.places import SubjectHas


class MoverHasCondition(SubjectHas):
    """The condition `mover_has`, for one component."""

    syntax = Syntax(
        "mover_has",
        "What moves, or stands here, has the component or is that piece.",
        ("mover_has: Player",),
        one_or_more(TEXT),
    )
