"""A levelset's `requires`: what `check` says of one that can lock nothing, and what the player sees."""

import pytest

from game.chromentum.screens.thumbnails import Thumbnails
from game.storage.paths import user_levels
from tests.levelsets import install, shipped  # noqa: F401

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.mark.parametrize(
    ("requires", "warning"),
    [
        ("tutoral", "no set called 'tutoral' is installed or beside this one (did you mean 'Tutorial'?)"),
        ("prolog", "(did you mean 'Prologue'?)"),
        ("zzz", "no set called 'zzz' is installed or beside this one, so this set is open"),
        ("Story", "'requires' names this set itself"),
        ("epilogue", "circle ('Story' -> 'Epilogue' -> 'Story')"),
        ("NOVICE", ""),
        ("prologue", ""),
    ],
)
def test_check_warns_of_a_requirement_that_locks_nothing(command, tmp_path, monkeypatch, requires, warning):
    install(tmp_path / "pack/prologue", [1])
    install(tmp_path / "pack/epilogue", [2], requires="story")
    monkeypatch.chdir(install(tmp_path / "pack/story", [3], requires=requires).folder)
    done = command("check", ".")
    assert done.status == 0 and warning in done.err
    assert done.err.startswith("levelset.yaml:4: warning: ") if warning else not done.err


def test_no_set_is_locked_for_ever(player, monkeypatch):
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    follows = {"egg": "hen", "hen": "egg", "own": "own", "slip": "tutoral", "chick": "hen"}
    for number, (name, requires) in enumerate(follows.items()):
        install(user_levels() / name, [number + 100], requires=requires)
    player.app.sign_in(player.app.profiles.create("Ada"))
    player.app.open("levelsets")
    player.click("More puzzles")
    tips = {name: player.find(str(user_levels() / name)).tip.splitlines()[-1] for name in follows}
    assert tips == {
        "egg": "It follows 'hen', which leads back to this set, so it is open.",
        "hen": "It follows 'egg', which leads back to this set, so it is open.",
        "own": "It follows 'own', which leads back to this set, so it is open.",
        "slip": "It follows 'tutoral', which is not installed, so it is open.",
        "chick": "Opens when you have finished Hen.",
    }
    player.click(str(user_levels() / "egg"))
    assert "Corridor 100" in player.texts
