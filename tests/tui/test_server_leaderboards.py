"""A server's Scores and a player's page, by keys and by mouse."""

import pytest

from saves.accounts import Accounts
from saves.profile import open_local_profile
from tests.support.crowd import fill_crowd
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.dailies import begin, give_up, rival
from tests.support.opponents import Online
from tests.support.playing import Played
from tests.tui.test_leaderboards import place_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def marta():
    profile = open_local_profile(None)
    profile.rename("Marta")
    fill_crowd(profile)
    return profile


def scores(profile, script="wait 0"):
    return Played(f"choose Scores; {script}", "parasites", profile, online=True)


def click(words, played):
    return "click {} {}".format(*place_of(words, played))


def test_the_players_own_row_is_in_sight_in_every_period(marta):
    periods = "Today", "March", "February", "All time"
    scores(marta, "; ".join(f"expect · {it}; expect Marta; press tab" for it in periods))


@pytest.mark.exhaustive
def test_the_mouse_opens_a_period_more_rows_a_row_and_a_page(marta):
    first = scores(marta)
    script = f"{click('All time', first)}; {click('more', first)}; expect ▲ top"
    last = scores(marta, f"{script}; {click('17 Marta', first)}")
    assert "Players › Marta" in last.text and "Dailies in a row" in last.text
    row = scores(marta, f"{click('sam', first)}; choose Player's page")
    assert "Players › sam" in row.text


@pytest.mark.exhaustive
def test_escape_leaves_the_rows_and_then_the_screen(marta):
    script = "press enter up; expect ▸17 Marta; press escape; expect ▸ First tries; press escape"
    assert "Daily cave" in scores(marta, script).text


@pytest.mark.exhaustive
def test_the_arcade_is_one_more_page_after_the_games(marta):
    assert "All dailies · March" in scores(marta, "press left left").text


def test_a_page_asks_before_a_replay_that_would_spoil_a_daily(profile):
    give_up(begin(rival(profile, "bo")), 50)
    to_page = "press enter enter; choose Player's page; "
    for way in ("choose Classic", "press tab up up enter"):
        assert "Spoil this daily?" in scores(profile, to_page + way).text


@pytest.mark.exhaustive
def test_a_game_that_has_just_ended_opens_its_own_leaderboard(profile):
    script = "choose New game; wait 4; press p; choose Give up; choose Give up; wait 3"
    played = Played(f"{script}; choose Scores", "parasites", profile, online=True)
    assert "Classic · Today" in played.text


@pytest.mark.exhaustive
def test_a_player_who_has_gone_has_no_page(profile):
    begin(bo := rival(profile, "bo"))
    Online(profile.database, profile.id, "parasites").play(
        "choose Scores; press enter",
        lambda: Accounts(profile.database).delete(bo.id),
        "press enter; expect has left the arcade",
    )
