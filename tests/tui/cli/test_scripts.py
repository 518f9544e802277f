from decimal import Decimal

import pytest

from saves.database import StoreError
from tests.support.playing import Played, new_run
from textfiles.text import BadFile, FailedCheck
from tui.cli.scripts.reader import Drag, Expect, Hover, Press, Resize, Scroll, Wait, parse_script


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("press right Up  ctrl+q # go", Press(["right", "up", "ctrl+q"])),
        ("PRESS\t? - W Esc", Press(["question_mark", "minus", "W", "escape"])),
        ("type a #1", Press(["a", "space", "number_sign", "1"])),
        ("  click 30 12 Right", Drag((30, 12), (30, 12), 3)),
        ("click 30, 12", Drag((30, 12), (30, 12), 1)),
        ("drag 1 2 3 4 middle", Drag((1, 2), (3, 4), 2)),
        ("hover 5 6", Hover((5, 6))),
        ("scroll 5 6 down", Scroll((5, 6), up=False)),
        ("wait 1.5", Wait(Decimal("1.5"))),
        ("wait 1,5", Wait(Decimal("1.5"))),
        ("resize 100 30", Resize((100, 30))),
        ("expect Score # 1 ", Expect("Score # 1")),
    ],
)
def test_each_command_is_read(line, step):
    assert parse_script("script", f"# A comment\n\n{line}\n").steps == [(3, step)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "there is no command 'jump'"),
        ("press", "write this as: press KEY"),
        ("press rigth", "there is no key 'rigth'"),
        ("press ctrl+", "there is no key"),
        ("click 3", "write this as: click COLUMN ROW"),
        ("click 3 -4", "'-4' is not a whole number"),
        ("click 3 4 thumb", "should be one of: left, middle, right"),
        ("wait nan", "not a number of seconds"),
        ("wait -1", "not a number of seconds"),
        ("wait 1,000", "could mean two things"),
        ("wait 99999999999999999999999999999999", "more than 24 hours"),
        ("resize 0 24", "a window is from 1x1"),
        ("expect", "needs some text"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(BadFile, match=f"script, line 2: .*{cause}"):
        parse_script("script", f"wait 1\n{line}")


def test_only_wait_moves_time_and_fractions_of_a_tick_add_up():
    assert Played("press up down left; click 5 5", new_run().setup).run.tick == 0
    assert Played("wait 0.05\n" * 20, new_run().setup).run.tick == 30


def test_a_failed_expectation_names_its_line():
    with pytest.raises(FailedCheck, match="line 2: expected 'Pong'"):
        Played("expect Parasites; expect Pong")


def test_a_click_off_the_screen_is_an_error():
    with pytest.raises(BadFile, match="line 4: 90 5 is outside the 80x24 screen"):
        Played("resize 100 30; click 90 0; resize 80 24; hover 90 5")


def test_a_resize_is_not_lost_behind_a_dialog_that_is_closing():
    assert len(Played("press p p; resize 100 40; click 90 30", new_run().setup).lines) == 40


def test_a_failure_while_starting_ends_the_script(profile):
    profile.database.execute("DROP TABLE suspended")
    with pytest.raises(StoreError):
        Played("wait 1", profile=profile)


def test_quitting_ends_the_script_on_the_screen_that_it_was_on():
    played = Played("wait 1; press ctrl+q p; wait 1; expect Never", new_run().setup)
    assert (played.run.tick, "Flesh" in played.text, "Paused" in played.text) == (30, True, False)


def test_choose_picks_an_item_by_its_label_in_any_case_on_any_menu():
    there_and_back = "choose Nichimoto Sorcerer’s Cat; choose back"
    played = Played(
        f"{there_and_back}; choose sneak  OPS; choose Calendar; choose Daily mission; choose Play"
    )
    assert (played.run.setup.game, played.run.setup.daily) == ("sneak-ops", True)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("choose Parasite", "line 1: there is no 'Parasite' to choose; this menu has: Sneak Ops,"),
        ("press ?\nchoose Back", "line 2: there is no 'Back' to choose; this screen has no menu"),
    ],
)
def test_choosing_what_is_not_there_exits_1(script, cause, glyphcade, write):
    played = glyphcade("play", "--headless", "--keys", write("s", script))
    assert (played.code, cause in played.err) == (1, True)
