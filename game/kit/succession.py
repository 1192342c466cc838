"""The rule, in any game, by which a retired level's star counts for the level that took its place."""

from typing import NamedTuple

from game.kit.stars import Star


class CreditedStar(NamedTuple):
    """The star that a level counts with. `is_new` says that it was earned on the retired level alone."""

    star: Star
    is_new: bool


def credited(own: Star, retired: Star) -> CreditedStar:
    """The better of the two, never their sum."""
    return CreditedStar(max(own, retired), bool(retired and not own))
