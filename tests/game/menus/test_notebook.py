"""The notebook holds the ideas of the player's own wins, and gives away no others."""

import pytest

from components.chromentum.actions import parse_actions
from game.chromentum.files.level import format_level
from game.chromentum.ideas.catalogue import FAMILIES, IDEAS
from game.chromentum.ideas.examples import example_for
from game.chromentum.progress.found_ideas import FOUND, IdeaSearch, found_ideas
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import RECORDS
from game.chromentum.screens.notebook.screen import Notebook
from game.chromentum.screens.thumbnails import Thumbnails
from game.ui.play.win_panel import WinPanel
from tests.levelsets import shipped  # noqa: F401
from tests.reach import unreachable


@pytest.fixture
def path(shipped):  # noqa: F811
    """A level that needs the idea `relay`."""
    path = shipped["novice"].paths[0]
    path.write_text(format_level(*example_for("relay")).replace("name: Relay", "name: Hand-over"))
    return path


@pytest.fixture
def game(path, player, monkeypatch):
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    player.app.sign_in(player.app.profiles.create("Ada"))
    return player


def enter(game, path):
    game.app.open("levelsets")
    game.click(str(path.parent))
    game.click("level 1")
    return game.app.screen


def win(game, screen):
    for action in screen.level.solution:
        screen.play(action)
        screen.controller.playback.finish()
    game.until(lambda: isinstance(game.app.screen, WinPanel))


def all_words(game):
    return game.texts + "\n".join(widget.tip for widget in game.widgets)


def test_a_new_idea_is_news_once_and_leads_to_its_page(game, path):
    win(game, enter(game, path))
    assert "relay" in found_ideas(game.app.profile) and "New idea" in game.texts
    game.click("new idea")
    game.click("Lines")
    game.click("relay")
    assert IDEAS["relay"].sentence in game.texts and "Found in Hand-over\nNovice" in game.texts
    game.press("escape")
    game.click("Try again")
    win(game, game.app.screen)
    assert "New idea" not in game.texts


def test_a_watched_solution_finds_nothing(game, path):
    game.app.change(solutions=True)
    enter(game, path)
    game.click("Solution")
    game.until(lambda: isinstance(game.app.screen, WinPanel))
    assert not found_ideas(game.app.profile)


def test_the_wins_that_the_release_stored_are_read_once_in_the_background(game, path):
    summary, profile = game.app.service(LevelIndex).summary(path), game.app.profile
    profile.put(RECORDS, summary.digest, {"solutions": [{"actions": summary.solution, "hinted": False}]})
    game.app.open("notebook")
    game.until(lambda: not game.app.service(IdeaSearch).busy, 120)
    find = found_ideas(profile)["relay"]
    assert (find.title, find.loaded().level.solution) == ("Hand-over", parse_actions(summary.solution))
    assert f"{len(found_ideas(profile))} / {len(IDEAS)}" in game.texts
    game.app.open("notebook")
    assert not game.app.service(IdeaSearch).busy


def test_ideas_that_are_not_found_stay_secret_on_every_page(game):
    game.app.profile.put(FOUND, "an-idea-of-a-later-release", {"title": "?"})
    notebook = game.app.open("notebook")
    for family in FAMILIES:
        words = all_words(game)
        assert f"{len(family.ideas)} still to find" in words and f"0 / {len(IDEAS)}" in words
        assert not [idea.name for idea in family.ideas if idea.title in words or idea.sentence in words]
        assert notebook.window.replay is None
        game.press("pagedown")
    assert notebook.family == 0


@pytest.mark.parametrize("calm", [False, True])
def test_the_replay_wins_and_begins_again_unless_motion_is_reduced(game, path, calm):
    win(game, enter(game, path))
    game.app.change(reduced_motion=calm)
    notebook = game.show(Notebook(game.app, ["relay"]))
    assert not unreachable(game)
    game.click("Your own")
    game.wait(0)
    replay = notebook.window.replay
    first = replay.session
    assert replay.loaded == found_ideas(game.app.profile)["relay"].loaded()
    if calm:
        game.wait(2, 0.1)
        assert first.actions == 0
        return
    for _ in range(200):
        won = first.outcome.name == "WON" if replay.session is first else None
        if won is not False:
            break
        game.wait(0.1, 0.1)
    assert won
    game.wait(3.5, 0.1)
    assert replay.session is not first
