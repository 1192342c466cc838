"""A level's `proved: true` is settled while it is played."""

import pytest

from game.chromentum.definition import CHROMENTUM
from game.elarel.definition import ELAREL
from game.elarel.records import Records
from game.kit.stars import Star
from game.ui.play.opening import open_level
from tests.game.elarel.screens.test_elarel_play import walk
from tests.levelsets import MORE_ACTIONS, OPTIMUM, corridor
from tests.maps import text_of


def settled(player, game, path):
    screen = player.show(open_level(player.app, game, path, *game.read(path)))
    player.until(lambda: screen.claim.over, seconds=300)
    return screen


def claiming_map(folder, solution):
    (folder / "room.txt").write_text(text_of("@ , , , H; , , , , O"))
    (folder / "room.yaml").write_text(f"solution: {solution}\nproved: true")
    return folder / "room.txt"


def test_a_false_claim_gives_way_to_the_optimum_in_chromentum(player, tmp_path):
    (path := tmp_path / "level.yaml").write_text(corridor(1, MORE_ACTIONS, "proved: true\n"))
    screen = settled(player, CHROMENTUM, path)
    assert (CHROMENTUM.format_actions(screen.level.solution), screen.level.proved) == (OPTIMUM, True)
    assert f"Gold Star: 1 Action, {screen.optimum.work} Work" in player.texts


@pytest.mark.parametrize("solution", ["RRRR", "DRRRUR"])
def test_elarel_shows_the_proved_optimum_whatever_was_claimed(player, tmp_path, solution):
    screen = settled(player, ELAREL, claiming_map(tmp_path, solution))
    assert ("".join(screen.level.solution), screen.level.proved) == ("RRRR", True)
    assert any("The shortest solution is 4 moves." in each.tip for each in screen.ui.widgets)


def test_later_wins_are_measured_against_the_better_way_and_no_earned_star_is_lost(player, tmp_path):
    path, profiles = claiming_map(tmp_path, "DUDRRRUR"), player.app.profiles
    early, late = profiles.create("Early"), profiles.create("Late")
    Records(early, *ELAREL.read(path)).note_win(ELAREL.parse_actions("DUDRRRUR"))

    def star_after(profile, moves):
        player.app.sign_in(profile)
        settled(player, ELAREL, path)
        walk(player, moves)
        player.app.quit()
        records = Records(profile, *ELAREL.read(path))
        assert records.best == moves
        return records.star

    assert star_after(late, "DUDRRRUR") is Star.SILVER
    assert star_after(late, "DRRRUR") is Star.SILVER
    assert star_after(early, "DRRRUR") is Star.GOLD
    assert star_after(late, "RRRR") is Star.GOLD
