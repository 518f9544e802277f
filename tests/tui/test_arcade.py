"""The shared screens, played as a person would play them."""

import gc
import weakref

import pytest
from textual._styles_cache import StylesCache
from textual.screen import Screen

from games import GAME_IDS
from games.engine.log import Move
from saves.scores import Score
from saves.suspended import SaveSlot
from tests.support.playing import CONTROLS, TODAY, Played, new_run
from tui.games.registry import control_groups, find_bad_keys, ui_of
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Clash, Keymap, is_key_name, key_label
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext

pytestmark = pytest.mark.slow

SETTINGS = "choose Settings"
KEYS_FOR_UP = f"{SETTINGS}; choose Keys; choose Up"
GIVE_UP = "press p; choose Give up; choose Give up"


def actions(played):
    return [entry.action for entry in played.run.log if isinstance(entry, Move)]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_key_of_a_game_fits_on_its_help(game_id):
    text = Played("press f1; expect How to play", new_run(game_id).setup).text
    for control in ui_of(game_id).key_help:
        assert (CONTROLS[control] if isinstance(control, str) else control).label in text


def test_home_shows_todays_state_and_the_best_score(profile):
    point_at_parasites = "choose Parasites; press escape"
    assert "Daily cave: not played" in Played(point_at_parasites, profile=profile).text
    daily = "choose Daily cave; expect Daily 2026-03-14; press right; wait 2"
    Played(daily, "parasites", profile)
    assert "Daily cave: under way" in Played("", profile=profile).text
    score = Played(f"choose Continue; press p; {GIVE_UP}", profile=profile).run.status.score
    home = Played(point_at_parasites, profile=profile).text
    assert f"Daily cave: {score} points" in home
    assert f"Best: {score} points, level 1" in home
    assert "Continue" not in home


def test_continue_resumes_exactly_and_paused(profile):
    left = Played("press right; wait 1.1; press up; press ctrl+c", new_run().setup, profile).run
    resumed = Played("choose Continue; expect Paused; wait 5", profile=profile).run
    assert (resumed.digest(), resumed.log) == (left.digest(), left.log)


def test_a_game_is_saved_at_least_every_five_seconds(monkeypatch):
    saved, save = [], SaveSlot.prepare_save
    monkeypatch.setattr(
        SaveSlot, "prepare_save", lambda slot, how: saved.append(slot.run.tick) or save(slot, how)
    )
    Played("wait 12", new_run().setup)
    assert saved == [0, 90, 180, 270, 360]


def test_a_new_game_keeps_the_suspended_one_until_it_is_discarded(profile):
    Played("wait 1", new_run(seed=1, ranked=False).setup, profile)
    Played("wait 2", new_run(seed=2).setup, profile)
    discard_older = f"choose Saved games; expect 0:02; choose {TODAY} chosen seed; choose Discard"
    cancel = "expect Discard this game?; expect ▸ Cancel; choose Cancel"
    Played(f"{discard_older}; {cancel}", "parasites", profile)
    assert len(profile.suspended.all()) == 2
    Played(f"{discard_older}; choose Discard; expect Saved games", "parasites", profile)
    assert [game.setup.seed for game in profile.suspended.all()] == [2]


@pytest.mark.parametrize("opener", ["p", "escape", "?"])
def test_time_stops_under_any_dialog(opener):
    assert (
        Played(f"wait 1; press {opener}; wait 9; press escape; wait 1", new_run().setup).run.tick
        == 60
    )


def test_a_small_window_pauses_says_what_it_needs_and_resumes():
    script = "wait 1; resize 79 24; expect needs 80x24; expect 79x24; press up p; wait 9"
    played = Played(f"{script}; resize 10 3; resize 80 24; wait 1; expect Flesh", new_run().setup)
    assert (played.run.tick, actions(played)) == (60, [])


def test_starting_in_a_small_window_waits_for_room():
    assert (
        Played(
            "expect needs; wait 1; resize 80 24; wait 1", new_run().setup, size=(60, 20)
        ).run.tick
        == 30
    )


def test_a_game_keeps_the_date_that_it_began_with(profile, monkeypatch):
    Played("choose Daily cave; wait 1", "parasites", profile)
    monkeypatch.setenv("GLYPHCADE_TODAY", "2026-03-15")
    Played(
        "expect Daily cave: not played; choose Continue; press p; "
        f"expect Daily 2026-03-14; {GIVE_UP}",
        profile=profile,
    )
    assert [score.date for score in profile.scores.history("parasites") if score.daily] == [TODAY]


def test_only_accepted_actions_are_logged():
    assert actions(Played("press space up up up x; wait 1; press up", new_run().setup)) == ["up"]


@pytest.mark.parametrize("keys", ["up right down left", "W D S A", "k l j h", "8 6 2 4"])
def test_every_way_of_steering(keys):
    assert actions(Played(f"press {keys}", new_run().setup)) == ["up", "right", "down", "left"]


def test_an_unranked_game_says_so_and_scores_nothing():
    played = Played(f"expect Unranked: chosen seed; {GIVE_UP}", new_run(ranked=False).setup)
    assert "Game over" in played.text
    assert played.profile.scores.history("parasites") == []


def test_play_again_deals_a_new_cave_unless_the_seed_was_chosen():
    seeds = [
        Played(f"{GIVE_UP}; choose Play again", new_run(ranked=r).setup).run.setup.seed
        for r in (True, False)
    ]
    assert seeds[0] != seeds[1] == 1


def test_seeds_are_unforeseeable_without_a_script(profile):
    assert len({PlayerContext(profile, {}).fresh_seed() for _ in range(5)}) == 5


def test_settings_apply_at_once_and_are_kept(profile):
    played = Played(
        f"{SETTINGS}; choose Colours; press right; choose ASCII only; "
        "choose Colour-blind palette; choose Reduced motion",
        profile=profile,
    )
    settings = profile.settings
    assert (settings.colors, settings.ascii, settings.color_blind, settings.reduced_motion) == (
        "256",
        True,
        True,
        True,
    )
    assert played.text.isascii()


def test_a_flag_overrides_a_setting_without_changing_it(profile):
    assert Played(
        f"{SETTINGS}; choose Colour-blind palette", profile=profile, ascii=True
    ).text.isascii()
    assert not profile.settings.ascii


@pytest.mark.parametrize("name", ["[b]Al[/b] [red]$x", "wasd hjkl p?", "ねこ Zoë"])
def test_a_name_is_typed_and_shown_as_plain_text(profile, name):
    profile.scores.add(Score("1", "parasites", 10, "level 1", TODAY, False))
    script = f"{SETTINGS}; choose Player name; type {name}x; press backspace enter; expect {name}"
    scores = Played(f"{script}; press escape; choose Scores; press right", profile=profile).text
    assert (profile.name, scores.count(name)) == (name, 2)


def test_control_characters_in_a_stored_name_never_reach_the_screen(profile):
    profile.database.execute("UPDATE profiles SET name = ?", "a\x1b[2J\x07b")
    assert "a?[2J?b" in Played("", profile=profile).text


def test_a_rebound_key_steers_and_shows_in_the_footer(profile):
    Played(f"{KEYS_FOR_UP}; choose Add a key; expect Press the new key; press I", profile=profile)
    played = Played("press i", new_run().setup, profile)
    assert actions(played) == ["up"]
    assert "← i ↓ → Steer" in played.lines[-1]


def test_rebinding_refuses_a_clash_and_the_last_key(profile):
    Played(
        f"{KEYS_FOR_UP}; choose Add a key; press p; expect p is already used for Pause",
        profile=profile,
    )
    assert profile.settings.keys == {}
    Played(f"{KEYS_FOR_UP}{'; choose Remove' * 4}; expect needs one", profile=profile)
    assert profile.settings.keys == {"up": ("8",)}


def test_resetting_cannot_take_back_a_key_that_has_gone_elsewhere():
    with pytest.raises(Clash, match="w is already used for Pause"):
        Keymap({"up": ["up"], "pause": ["w"]}, control_groups).with_keys("up", CONTROLS["up"].keys)


def test_a_stored_key_outranks_a_newer_control_that_has_it_by_default():
    assert find_bad_keys({"up": ("f",)}) is None
    assert Keymap({"up": ["f"]}, control_groups).control_for("f", ("knock", "up")) == "up"
    assert find_bad_keys({"up": ("p",)}) == ("up", "p is already used for Pause")


def test_a_newer_control_whose_keys_are_taken_gets_a_spare_one():
    keymap = Keymap({"pause": ["p", "f"], "mute": ["f3"], "run": ["o"]}, control_groups)
    keys = [keymap.keys_of(it) for it in ("knock", "quick_move", "search", "use", "order_menu")]
    assert keys == [("f4",), ("f5",), ("f6",), ("e", "0"), ("o",)]
    assert keymap.control_for("f5", ("pause", "quick_move")) == "quick_move"
    assert find_bad_keys(keymap.rebound) is None


def test_the_default_keys_are_real_and_do_not_clash():
    assert find_bad_keys({name: control.keys for name, control in CONTROLS.items()}) is None
    assert not is_key_name("left_shift")


def test_the_mouse_alone_starts_pauses_and_leaves_a_game():
    start = "hover 8 10; click 8 9; expect New game; click 8 8; expect Flesh"
    played = Played(f"{start}; click 40 12; wait 1; scroll 40 12 down; click 48 23; expect Paused")
    row, line = next((y, line) for y, line in enumerate(played.lines) if "Save and leave" in line)
    assert actions(played)[0].startswith("go ")
    leave = f"click {line.index('Save and leave')} {row}; expect Continue"
    assert Played(f"{start}; click 40 12; wait 1; click 48 23; {leave}").run.tick == 30


@pytest.mark.exhaustive
def test_screens_that_are_closed_are_freed(monkeypatch):
    opened, real_init = [], ArcadeScreen.__init__
    monkeypatch.setattr(
        ArcadeScreen, "__init__", lambda self: opened.append(weakref.ref(self)) or real_init(self)
    )
    alive = []

    def count(self):
        gc.collect()
        alive.append(sum(isinstance(screen(), Screen) for screen in opened))

    monkeypatch.setattr(ArcadeScreen, "show_help", count)
    Played(
        "press p; choose Save and leave\n"
        + "choose Continue; choose Settings; press escape; choose Save and leave\n" * 50
        + "press ?",
        new_run().setup,
    )
    assert len(opened) > 200
    assert max(alive) < 12


@pytest.mark.exhaustive
def test_what_closed_screens_have_drawn_is_freed():
    def caches_alive(times):
        Played("press ?; expect Back; press escape\n" * times, new_run().setup)
        gc.collect()
        return sum(isinstance(it, StylesCache) for it in gc.get_objects())

    after_one = caches_alive(1)
    assert caches_alive(20) < after_one + 10


def test_the_daily_cave_under_way_is_continued_and_not_begun_again(profile):
    Played("choose Daily cave; wait 1", "parasites", profile)
    assert Played("choose Daily cave; expect Paused", "parasites", profile).run.tick == 30


def test_a_store_that_fails_in_a_menu_is_a_notice(profile):
    profile.database.execute("PRAGMA query_only = ON")
    assert "read-only" in Played(f"{SETTINGS}; choose Colours", profile=profile).lines[-1]


def test_games_with_no_move_made_are_discarded_together(profile):
    for seed, script in enumerate(("wait 1", "press up", "")):
        Played(script, new_run(seed=seed).setup, profile)
    sweep = "choose Saved games; choose Discard the 2 with no move made"
    Played(sweep, "parasites", profile)
    assert [game.setup.seed for game in profile.suspended.all()] == [1]


def test_a_long_menu_says_that_it_goes_on_and_the_mouse_can_follow():
    keys = f"{SETTINGS}; choose Keys"
    row = next(y for y, line in enumerate(Played(keys).lines) if "▼ more" in line)
    assert any("Reset all" in Played(keys + f"; click 22 {row}" * it).text for it in range(6, 12))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_footer_of_each_game_fits_the_home_size(game_id):
    assert Played("", new_run(game_id).setup).lines[-1].rstrip().endswith("Pause")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_game_is_drawn_smaller_than_the_home_size(game_id, monkeypatch):
    sizes, next_frame = set(), Canvas._next_frame
    monkeypatch.setattr(
        Canvas, "_next_frame", lambda it: sizes.add(it.screen.outer_size) or next_frame(it)
    )
    script = "resize 30 8; resize 80 24; press escape; resize 30 8; resize 81 24; press escape"
    Played(script, new_run(game_id).setup, size=(20, 6))
    assert sizes == {(80, 24), (81, 24)}


def test_keys_are_named_as_a_keyboard_prints_them():
    keys = ["ctrl+q", "shift+tab", "shift+up", "pagedown", "f9", "w", "slash"]
    assert " ".join(map(key_label, keys)) == "Ctrl+Q Shift+Tab Shift+↑ PgDn F9 w /"
