import pytest

from tests.window import open_player


@pytest.fixture(scope="module")
def renderer(tmp_path_factory):
    """One context for the whole file, since painting the atlas is most of a test's time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHROMENTUM_HOME", str(tmp_path_factory.mktemp("home")))
        player = open_player()
        from game.chromentum.screens.play.pictures import OffscreenRenderer

        yield lambda size=(320, 240): OffscreenRenderer(player.app.ctx, size)
        player.app.close()
