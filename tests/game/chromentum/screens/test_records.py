"""The runs and streaks of Endless mode and the daily puzzle."""

from datetime import date, timedelta

import pytest

from game.chromentum.progress.challenges import best_streak, daily, endless, gold_run, move_on
from game.chromentum.screens.star_campaign import StarCampaign
from game.kit.stars import Star


@pytest.fixture
def profile(player):
    return player.app.profiles.create("Ada")


@pytest.mark.parametrize("breaker", [Star.SILVER, Star.NONE])
def test_a_run_of_gold_ends_when_a_level_is_left_without_it(player, profile, breaker):
    challenge, runs = endless(profile, "novice", tilts=False), []
    for star in (Star.GOLD, Star.GOLD, breaker, Star.GOLD):
        challenge.keep_win(star)
        runs.append(gold_run(challenge.record))
        challenge = move_on(challenge)
    assert runs == [(1, 1), (2, 2), (2, 2), (1, 2)]
    assert StarCampaign(player.app).notes(profile)["endless"].text == "Best run: 2"


def test_the_best_streak_outlasts_a_gap_and_the_menu_says_when_a_puzzle_waits(player, profile):
    today, campaign = date.today(), StarCampaign(player.app)
    for back in (1, 3, 4, 5):
        daily(profile, today - timedelta(back)).keep_win(Star.SILVER)
    assert best_streak(profile) == 3 and campaign.notes(profile)["daily"] == ("1-day streak", True)
    daily(profile, today).keep_win(Star.GOLD)
    assert campaign.notes(profile)["daily"] == ("2-day streak", False)
