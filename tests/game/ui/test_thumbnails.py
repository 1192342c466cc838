from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.screens.sketch import sketch
from game.chromentum.screens.thumbnails import Thumbnails
from systems.rendering.shapes import METALS
from tests.levelsets import corridor


def test_a_picture_of_another_size_stands_in_even_after_a_relaunch(player, tmp_path):
    path, thumbnails = tmp_path / "level.yaml", player.app.service(Thumbnails)
    path.write_text(corridor(0))
    player.until(lambda: thumbnails.get(path, (128, 128)), 120)
    assert thumbnails.get(path, (288, 288)).size == (128, 128)
    thumbnails.on_new_screen()

    later = player.app._services[Thumbnails] = Thumbnails()
    thumbnails.close()
    later.get(path, (192, 192))
    later.update(0)
    assert later.get(path, (192, 192)).size == (128, 128)
    player.until(lambda: later.get(path, (192, 192)).size == (192, 192), 120)
    path.write_text(corridor(1))
    assert later.get(path, (288, 288)) is None, "a picture of the level as it was is no stand-in"


def test_a_sketch_shows_the_circles(player, tmp_path):
    path = tmp_path / "level.yaml"
    path.write_text("board: |\n  .g . .s\n  . . .\n  . . .\n")
    plan = player.app.service(LevelIndex).summary(path).plan
    assert {colour for _, colour in sketch(plan, None, 120).getcolors(1 << 16)} >= {
        METALS["gold"],
        METALS["silver"],
    }
