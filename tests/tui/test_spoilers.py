"""Watching another's daily, or taking help in one, asks first and then ends its ranking."""

from functools import partial

import pytest
from textual.app import active_app

from games import GAME_IDS, game_info
from games.engine.daily import Daily
from games.engine.setups import daily_game
from games.once_a_pawn.rules import GAME as ONCE_A_PAWN
from saves.profile import open_local_profile
from saves.recordings import parse_recording, recording_of
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.dailies import (
    YESTERDAY,
    add_daily_mode,
    beat,
    begin,
    first_tries,
    give_up,
    rival,
)
from tests.support.playing import TODAY, Played, let_bot_play, new_run
from tui.app import Arcade
from tui.cli.scripts.player import pilot_of
from tui.cli.scripts.reader import parse_script
from tui.games.registry import find_bad_keys
from tui.launch import run_headless
from tui.screens.context import PlayerContext
from tui.screens.replays.viewer import Viewer, opening
from tui.screens.spoilers import opening_for_file
from tui.screens.standing import standing_words

pytestmark = pytest.mark.slow

DAILIES = [game_id for game_id in GAME_IDS if game_info(game_id).has_daily]
ASKING = "Spoil this daily?"
OPEN_FIRST_ROW = "choose Scores; press down enter"
GIVE_UP = "press p; choose Give up; choose Give up; wait 2"


def spoil(profile, game_id="parasites"):
    profile.spoiled.add(Daily(game_id, TODAY), "spoiler watched")


def replay_of(player, date=TODAY, ticks=20):
    slot = begin(player, date=date)
    let_bot_play(slot.run, ticks)
    return give_up(slot)


def test_one_who_has_not_played_a_daily_is_led_to_it_first(profile):
    replay_of(rival(profile, "bo"))
    played = Played(f"{OPEN_FIRST_ROW}; choose Play it first", "parasites", profile)
    assert "▸ Daily cave" in played.text
    assert profile.spoiled.all() == []


@pytest.mark.parametrize("game_id", DAILIES)
def test_every_try_at_a_spoiled_daily_ends_unranked_and_no_other_does(game_id, profile):
    under_way = begin(profile, game_id)
    if not game_info(game_id).daily_has_one_try:
        begin(profile, game_id)
    spoil(profile, game_id)
    suspended = profile.suspended.resume(profile.suspended.all()[0])
    tries = [give_up(slot) for slot in (under_way, suspended, begin(profile, game_id))]
    assert [slot.run.unranked for slot in tries] == ["spoiler watched"] * 3
    assert profile.scores.history() == []
    assert begin(profile, game_id, YESTERDAY).run.unranked is None
    assert begin(rival(profile, "bo"), game_id).run.unranked is None


def test_a_spoiled_daily_stays_so_through_export_and_import(profile, tmp_path):
    begin(profile)
    spoil(profile)
    export_profile(profile, tmp_path / "me.toml")
    other = open_local_profile(None)
    import_profile(other, tmp_path / "me.toml", find_bad_keys)
    give_up(other.suspended.resume(other.suspended.all()[0]))
    assert first_tries(other) == [(None, profile.name, "spoiler watched")]
    assert begin(other).run.unranked == "spoiler watched"


def test_the_command_line_obeys(profile, glyphcade):
    spoil(profile)
    played = glyphcade("play", "parasites", "--date", TODAY, "--headless")
    assert "Unranked: spoiler watched" in played.out


def test_the_safe_answer_comes_first_and_costs_nothing(profile):
    replay_of(rival(profile, "bo"))
    played = Played(f"{OPEN_FIRST_ROW}; expect {ASKING}; press enter", "parasites", profile)
    assert "First tries" in played.text
    assert profile.spoiled.all() == []


def test_giving_up_and_then_watching_leaves_no_ranked_try_and_is_asked_about_once(profile):
    replay_of(rival(profile, "bo"), ticks=90)
    played = Played(
        f"choose Daily cave; {GIVE_UP}; expect First try: place 2 of 2; choose Scores; "
        "press up enter; choose Watch anyway; expect Marks; press escape enter; expect Marks; "
        "press escape escape; choose Play again",
        "parasites",
        profile,
    )
    assert "Unranked: spoiler watched" in played.text
    assert len(profile.scores.history()) == 1


def test_ones_own_replay_opens_at_once(profile):
    replay_of(profile)
    assert "Marks" in Played(OPEN_FIRST_ROW, "parasites", profile).text
    assert profile.spoiled.all() == []


def test_a_past_day_asks_only_while_a_ranked_try_at_it_is_suspended(profile):
    replay_of(rival(profile, "bo"), YESTERDAY)
    assert "Marks" in Played(OPEN_FIRST_ROW, "parasites", profile).text
    slot = begin(profile, date=YESTERDAY)
    Played(f"{OPEN_FIRST_ROW}; expect {YESTERDAY}; choose Watch anyway", "parasites", profile)
    assert give_up(slot).run.unranked == "spoiler watched"


def from_file(script, profile, run):
    recording = parse_recording("game.jsonl", recording_of(run).decode())
    viewer = partial(Viewer, run.setup.game, opening(recording))
    return Played(
        script, lambda: opening_for_file(active_app.get(), recording, viewer), profile
    ).text


def test_anothers_file_asks_first_and_to_cancel_is_to_quit(profile):
    give_up(begin(profile))
    run = replay_of(open_local_profile(None)).run
    from_file(f"expect {ASKING}; press enter; expect what a script never reaches", profile, run)
    assert profile.spoiled.all() == []
    assert "Marks" in from_file("choose Watch anyway", profile, run)
    assert begin(profile).run.unranked == "spoiler watched"


@pytest.mark.parametrize("end", [give_up, lambda slot: slot.save()], ids=["ended", "suspended"])
def test_ones_own_file_opens_at_once(profile, end):
    slot = begin(profile)
    let_bot_play(slot.run, 40)
    end(slot)
    assert "Marks" in from_file("wait 0.1", profile, slot.run)
    assert profile.spoiled.all() == []


def by_hand(script, profile, opening=None):
    """Play today's Once A Pawn as a person would, whom a key script's promise does not cover."""
    setup = daily_game(ONCE_A_PAWN, TODAY, {"level": "classic"}, TODAY)
    arcade = Arcade(PlayerContext(profile, {}, no_sound="testing"), opening or setup)
    arcade.clock.hold(True)
    last = run_headless(
        arcade, pilot_of(parse_script("keys", script.replace("; ", "\n"))), (80, 24)
    )
    assert arcade.failure is None
    return "\n".join(last.lines)


def opening_move():
    return begin(open_local_profile(None), "once-a-pawn").run.legal_actions()[0]


@pytest.mark.parametrize(("key", "aid"), [("z", "undo"), ("v", "hint")])
def test_undo_and_hint_ask_once_and_unrank_later_tries(key, aid, profile):
    moved = f"press colon; type {opening_move()}; press enter"
    by_hand(f"{moved}; press {key}; expect Use {aid.title()}?; press enter", profile)
    assert profile.spoiled.all() == []
    again = f"choose Begin another; {moved}"
    text = by_hand(f"{again}; press {key}; choose Use {aid} anyway; press v", profile)
    assert f"Unranked: {aid} used" in text and "anyway" not in text
    assert standing_words(profile, beat(profile, "hard", 9)) == f"Unranked: {aid} used earlier"
    assert profile.scores.history() == []


def test_one_of_a_games_dailies_does_not_spoil_another(profile, monkeypatch):
    add_daily_mode(monkeypatch)
    aided = begin(profile, "once-a-pawn", level="hard")
    aided.run.act("hint")
    give_up(aided)
    assert begin(profile, "once-a-pawn", level="hard").run.unranked == "hint used earlier"
    assert begin(profile, "once-a-pawn", level="normal").run.unranked is None
    text = Played("choose Scores", "once-a-pawn", profile).text
    assert "First tries · today" in text and "First tries · Hard · today" in text


def test_beginning_again_asks_before_it_ends_a_first_try(profile):
    def row():
        return first_tries(profile, "once-a-pawn")[0][2]

    begin(profile, "once-a-pawn")
    by_hand("expect End your first try?; press enter; expect what is never reached", profile)
    assert row() == "under way" and len(profile.suspended.all()) == 1
    assert f"Daily {TODAY}" in by_hand("choose Begin another", profile)
    assert row() == "unfinished"
    assert "first try" not in by_hand("wait 0.1", profile)


def test_so_does_restarting_from_a_menu(profile):
    begin(profile, "sneak-ops")
    profile.change_settings(introduced=("sneak-ops",))
    restart = "wait 0.1; choose Calendar; press enter; choose Restart; expect End your first try?"
    assert "where you left off" in by_hand(f"{restart}; press enter", profile, "sneak-ops")
    assert first_tries(profile, "sneak-ops")[0][2] == "under way"


def test_a_first_try_is_discarded_only_by_name(profile):
    for _ in range(2):
        profile.suspended.begin(new_run()).save()
    begin(profile)
    script = f"choose Saved games; choose Discard the 2 with no move made; choose {TODAY} daily"
    assert "your first try" in Played(f"{script}; choose Discard", "parasites", profile).text
    assert first_tries(profile)[0][2] == "under way"


def test_an_undo_with_nothing_to_take_back_does_not_ask(profile):
    assert "nothing to undo" in by_hand("press z", profile)
    assert profile.spoiled.all() == []


def test_a_key_script_is_not_asked_but_pays_the_same(profile):
    setup = daily_game(ONCE_A_PAWN, TODAY, {}, TODAY)
    assert "Hint: " in Played("press v", setup, profile).text
    assert begin(profile, "once-a-pawn").run.unranked == "hint used earlier"
