from game.elarel.definition import ELAREL
from game.ui.play.screen import PlayScreen
from tests.boards import write_mod
from tests.maps import text_of

COUNTER = """
    format: 1
    game: elarel
    variables:
      steps: {default: 0, max: 99, show: Steps taken}
      unseen: {default: 0, max: 9}
    when_action_ends: {add: {steps: 1}}
    lose: unseen > 0
"""


def test_elarel_shows_the_variables_that_a_mod_asks_for(player, tmp_path):
    mod, path = write_mod(tmp_path, COUNTER), tmp_path / "room.txt"
    path.write_text(text_of("@ , , , H"))
    player.show(PlayScreen(player.app, ELAREL, *ELAREL.read(path, [mod])))
    player.press("right", "right")
    player.wait(0.5)
    shown = {each.key: each.text for each in player.widgets if str(each.key).startswith("variable")}
    assert shown == {"variable Steps taken": "2"}
