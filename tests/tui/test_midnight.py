"""Whatever shows or uses the date follows it, though the arcade is left open."""

import datetime

import pytest

from games import load_game
from games.engine.setups import daily_game
from games.engine.unranked import Unranked
from tests.support.playing import TODAY, new_arcade
from tui.cli.scripts.player import pilot_of
from tui.cli.scripts.reader import parse_script
from tui.launch import run_headless

TOMORROW = TODAY + datetime.timedelta(1)
GIVE_UP = "press p; choose Give up; choose Give up"
TODAYS_LEVEL = "choose Daily mission; press enter"


@pytest.fixture
def across_midnight(monkeypatch):
    def play(before, after, opening=None):
        async def pilot(arcade):
            for date, script in ((TODAY, before), (TOMORROW, after)):
                monkeypatch.setenv("GLYPHCADE_TODAY", date.isoformat())
                await pilot_of(parse_script("script", script.replace("; ", "\n")))(arcade)

        arcade = new_arcade(opening)
        lines = run_headless(arcade, pilot, (80, 24)).lines
        assert not arcade.failure, "\n".join(lines)
        return arcade.context.slot and arcade.context.slot.run.setup, "\n".join(lines)

    return play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "again"), [("parasites", "choose Play again"), ("sneak-ops", TODAYS_LEVEL)]
)
def test_playing_again_starts_the_new_days_daily(across_midnight, game_id, again):
    game = load_game(game_id)
    opening = daily_game(game, TODAY, {}, TODAY)
    setup, _ = across_midnight(f"wait 1; {GIVE_UP}", again, opening)
    assert setup == daily_game(game, TOMORROW, {}, TOMORROW)


def test_a_past_day_that_was_chosen_is_the_one_played_again(across_midnight):
    past = TODAY - datetime.timedelta(3)
    opening = daily_game(load_game("parasites"), past, {}, TODAY)
    setup, _ = across_midnight(f"wait 1; {GIVE_UP}", "choose Play again", opening)
    assert (setup.date, setup.unranked) == (past, Unranked.PAST_DATE)


@pytest.mark.parametrize(
    ("game_id", "before", "after"),
    [("parasites", "", "choose Daily cave"), ("sneak-ops", "choose Calendar", TODAYS_LEVEL)],
)
def test_a_menu_left_open_offers_the_new_day(across_midnight, game_id, before, after):
    setup, _ = across_midnight(before, after, game_id)
    assert (setup.date, setup.unranked) == (TOMORROW, None)


def test_the_home_screen_shows_the_new_day(across_midnight):
    daily = f"choose Parasites; choose Daily cave; wait 1; {GIVE_UP}; press escape escape"
    _, text = across_midnight(f"{daily}; expect Daily cave: 0 points", "hover 1 1")
    assert "Daily cave: not played" in text
    assert "○ Cave" in text and "Arcade streak: 1 day" in text
    assert "14" not in text.split("\n")[0]
