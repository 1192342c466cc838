import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.command import command  # noqa: F401
from tests.window import desktop, player  # noqa: F401

# These import X11's libraries.
collect_ignore = [] if sys.platform == "linux" else ["game/ui/test_x11.py", "game/ui/test_gamepad.py"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees, or writes to, the real user's folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHROMENTUM_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def workers_keep_their_turn():
    """Tests that run side by side leave no processor idle, so a worker that waited for one would starve."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.storage.priority.give_way_at_once", lambda pid: None)
        yield


@pytest.fixture
def tiny_game():
    """The tiny game's definition, in the list of games as its one line there would put it."""
    from game.games import GAMES
    from tests.tiny_game.definition import TINY

    GAMES.append(TINY)
    yield TINY
    GAMES.remove(TINY)
