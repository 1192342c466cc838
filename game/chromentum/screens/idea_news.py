"""What a win adds to the notebook, and how the win panel tells of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.progress.found_ideas import finds_in, keep_finds
from game.ui.play.hooks import Offer

if TYPE_CHECKING:
    from components.chromentum.actions import Action
    from components.chromentum.level import Level
    from game.kit.positions import Attempt
    from game.ui.app import App
    from game.ui.play.screen import PlayScreen


def note_finds(screen: PlayScreen[Level, Action], attempt: Attempt[Action]) -> tuple[str, ...]:
    """The ideas that are new to the player, deepest first. A watched solution is not the player's own."""
    profile = screen.app.profile
    if profile is None or attempt.watched or screen.testing:
        return ()
    place = screen.subtitle.partition(" · ")[0]
    return keep_finds(profile, finds_in(screen.level, screen.catalogue, attempt.actions, place, screen.path))


def news_of(app: App, names: Sequence[str]) -> Offer:
    idea, more = IDEAS[names[0]], len(names) - 1
    text = f"New idea: {idea.title}" + f", and {more} more" * bool(more)
    tip = f"{idea.sentence}\nSee it in your notebook"
    return Offer("new idea", "book", text, tip, partial(app.open, "notebook", names), news=True)
