"""The ways that terminal games go wrong, each through a real pty."""

import os
import re
import shlex
import signal
import sys
import termios
import time

import pytest

from tests.support.marks import WORDS, NarrowScreen, WideScreen, cells_of
from tests.support.terminal import (
    CTRL_Q,
    DOWN,
    ENTER,
    GLYPHCADE,
    RIGHT,
    Terminal,
    assert_modes_reset,
)

pytestmark = pytest.mark.slow

PLAY = ["play", "parasites", "--seed", "1"]


def assert_restored(terminal):
    assert_modes_reset(terminal.output)
    assert termios.tcgetattr(terminal.slave) == terminal.modes_at_start


def last_words(terminal):
    return terminal.output.rpartition(b"\x1b[?25h")[2].decode()


def start_eating(terminal):
    terminal.expect("Flesh")
    terminal.send(RIGHT)
    terminal.until(lambda: re.search(r"Score [1-9]", terminal.text))


@pytest.mark.parametrize(
    "ending", [CTRL_Q, "\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT]
)
def test_any_exit_saves_the_game_and_restores_the_terminal(profile, ending):
    with Terminal(GLYPHCADE + PLAY) as terminal:
        start_eating(terminal)
        terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)
    assert profile.suspended.all()[0].score > 0


@pytest.mark.parametrize("controlling", [True, False])
def test_when_the_terminal_goes_away_it_saves_and_exits(profile, controlling):
    with Terminal(GLYPHCADE + PLAY, controlling=controlling) as terminal:
        start_eating(terminal)
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0
    assert profile.suspended.all()[0].score > 0


CRASH_IN_MID_TICK = """
from games.parasites.rules import GAME
from tui.cli import main
real_tick = GAME.tick
def tick(state):
    if state.tick == 20:
        state.score = 666
        raise ZeroDivisionError("planted")
    return real_tick(state)
GAME.tick = tick
main()
"""


def test_a_crash_saves_the_game_logs_to_a_file_and_prints_one_line(profile, home):
    with Terminal([sys.executable, "-c", CRASH_IN_MID_TICK, *PLAY]) as terminal:
        assert terminal.wait_for_exit() == 70
        assert_restored(terminal)
        assert last_words(terminal).count("\n") == 1
        assert str(home / "crash.log") in last_words(terminal)
    assert "ZeroDivisionError: planted" in (home / "crash.log").read_text()
    run = profile.suspended.resume(profile.suspended.all()[0]).run
    assert (run.tick, run.status.score) == (20, 0)


FAULTY_INPUT = """
from tui.cli import main
from tui.kit.terminal.parser import InputParser
feed = InputParser.feed
InputParser.feed = lambda self, data, now: 1 / 0 if data == b"!" else feed(self, data, now)
main()
"""


def test_a_fault_in_the_input_thread_is_a_crash_like_any_other(profile, home):
    with Terminal([sys.executable, "-c", FAULTY_INPUT, *PLAY]) as terminal:
        start_eating(terminal)
        terminal.send("!")
        assert terminal.wait_for_exit() == 70
        assert_restored(terminal)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    assert profile.suspended.all()[0].score > 0


def test_ctrl_z_pauses_saves_and_gives_the_shell_its_terminal_until_fg(profile):
    with Terminal(["sh", "-i"], PS1="shell> ") as terminal:
        terminal.send(shlex.join(GLYPHCADE + PLAY) + ENTER)
        start_eating(terminal)
        terminal.send("\x1a")
        terminal.until(lambda: b"Stopped" in terminal.output)
        assert_restored(terminal)
        assert profile.suspended.all()[0].score > 0
        terminal.screen.reset()
        terminal.send(f"fg{ENTER}")
        terminal.until(lambda: terminal.output.count(b"\x1b[?1049h") == 2)
        terminal.expect("Paused")
        terminal.expect("Flesh")
        terminal.send(CTRL_Q)
        terminal.until(lambda: terminal.output.endswith(b"shell> "))
        assert_restored(terminal)


def test_the_window_is_measured_whatever_columns_and_lines_say():
    with Terminal(GLYPHCADE, (100, 30), COLUMNS="70", LINES="20") as terminal:
        terminal.until(lambda: "Quit" in terminal.text.split("\n")[29])
        terminal.resize(60, 15)
        terminal.expect("This window is 60x15")


def test_a_window_one_row_short_in_tmux_says_how_to_get_that_row():
    with Terminal(GLYPHCADE, (80, 23), TMUX="socket") as terminal:
        terminal.expect("tmux set status off")


def test_a_dumb_terminal_gets_words_and_no_codes():
    with Terminal(GLYPHCADE, TERM="dumb") as terminal:
        assert terminal.wait_for_exit() == 2
        assert b"TERM is dumb" in terminal.output
        assert b"\x1b" not in terminal.output


def test_a_terminal_left_non_blocking_may_lag():
    with Terminal(GLYPHCADE + PLAY, (300, 100)) as terminal:
        os.set_blocking(terminal.slave, False)
        terminal.until(lambda: len(terminal.output) > 1000)
        time.sleep(1)  # A first screen of this size is more than the terminal can hold.
        start_eating(terminal)
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)


def test_a_killed_game_is_there_to_continue(profile):
    with Terminal(GLYPHCADE + PLAY) as terminal:
        start_eating(terminal)
        terminal.until(lambda: profile.suspended.all()[0].score > 0)
    with Terminal(GLYPHCADE) as terminal:
        terminal.expect("Continue")
        terminal.choose("Continue")
        terminal.expect("Paused")


def test_a_disk_that_fills_in_play_is_reported_then_and_at_the_exit():
    fill_disk = (
        "import saves.database, saves.suspended, tui.cli\n"
        "def save(*_, **__): raise saves.database.StoreError('store', 'is full')\n"
        "saves.suspended.SaveSlot._save = save\n"
        "tui.cli.main()"
    )
    with Terminal([sys.executable, "-c", fill_disk, *PLAY]) as terminal:
        terminal.expect("Not saved: the store is full")
        start_eating(terminal)
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 2
        assert last_words(terminal).endswith("glyphcade: store is full\r\n")


def test_a_stall_pauses_and_a_paused_game_writes_nothing():
    with Terminal(GLYPHCADE + PLAY) as terminal:
        start_eating(terminal)
        os.kill(terminal.process.pid, signal.SIGSTOP)
        time.sleep(0.7)
        os.kill(terminal.process.pid, signal.SIGCONT)
        terminal.expect("Paused")
        terminal.read_until_quiet(1)
        assert terminal.read_for(1) == 0
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)


def test_shrinking_says_what_is_needed_and_growing_resumes():
    with Terminal(GLYPHCADE + PLAY) as terminal:
        terminal.expect("Flesh")
        terminal.resize(60, 15)
        terminal.expect("This window is 60x15")
        terminal.resize(100, 30)
        start_eating(terminal)


def test_keys_in_one_burst_reach_the_screens_that_they_open_and_stray_bytes_do_no_harm():
    with Terminal(GLYPHCADE) as terminal:
        terminal.expect("Settings")
        terminal.send(b"\xe9\xff" + (DOWN + ENTER + DOWN + ENTER + "p" + DOWN + ENTER).encode())
        terminal.expect("Antibodies hunt you")
        assert "Daily 2026-03-14" in terminal.text


def test_a_script_plays_on_screen_and_hands_over(write, profile):
    with Terminal([*GLYPHCADE, *PLAY, "--keys", write("s", "wait 0.5\npress p")]) as terminal:
        terminal.expect("Paused")
        terminal.until(lambda: profile.suspended.all()[0].tick == 15)
        terminal.send("p")
        start_eating(terminal)


# Only + moves time here, so that one moment can be seen both ways. Kana ride along on the HUD.
STEPPED_BY_HAND = """
from tui.cli import main
from tui.kit.clock import Clock
from tui.games.parasites.play import Play
from tui.games.parasites.renderer import ParasitesRenderer as Renderer
Clock._schedule = lambda self: None
Play.zoom = lambda self, steps: self.arcade.clock.step(4)
draw = Renderer.draw
Renderer.draw = lambda it, frame: draw(it, frame) or frame.text(it.run.tick % 7, 3, "かな", 255)
main()
"""


def picture(terminal):
    terminal.read_until_quiet(0.5)
    assert "かな" in terminal.text
    return cells_of(terminal.screen)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("colors", "foreign"),
    [
        ("true", rb"[34]8;5;"),
        ("256", rb"[34]8;2;"),
        ("16", rb"[34]8;[25];"),
        ("none", rb"[34]8;|[\[;][349][0-7][;m]"),
    ],
)
def test_both_paint_paths_agree_also_after_a_dialog_and_a_resize(colors, foreign):
    with Terminal([sys.executable, "-c", STEPPED_BY_HAND, *PLAY, "--colors", colors]) as terminal:
        terminal.expect("Flesh")
        for size in ((80, 24), (131, 43)):
            terminal.resize(*size)
            terminal.until(lambda: "Pause" in terminal.text.split("\n")[-1])
            terminal.send(RIGHT + "+++" + DOWN + "++++")
            cell_by_cell = picture(terminal)
            terminal.send("p")
            terminal.expect("Paused")
            terminal.send("p")
            terminal.until(lambda: "Paused" not in terminal.text)
            assert picture(terminal) == cell_by_cell
        assert not re.search(rb"\x1b(?=\[[\d;]*m)[\[\d;]*?(?:" + foreign + rb")", terminal.output)


def test_a_window_that_shrinks_and_grows_again_unseen_is_painted_again():
    with Terminal([*GLYPHCADE, *PLAY]) as terminal:
        terminal.expect("Flesh")
        terminal.send("p")
        terminal.expect("Paused")
        terminal.process.send_signal(signal.SIGSTOP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        terminal.read_until_quiet(0.05)
        terminal.resize(80, 20)
        terminal.resize(80, 24)
        assert "Glyphcade" not in terminal.text
        terminal.process.send_signal(signal.SIGCONT)
        terminal.until(lambda: "Glyphcade" in terminal.text.split("\n")[0])


WITH_MARKS = f"""
from tui.games.parasites.renderer import ParasitesRenderer as Renderer
plain = Renderer.draw
def marked(it, frame):
    plain(it, frame)
    for y, word in enumerate({WORDS!a}, 4):
        frame.text(it.run.tick % 7, y, word, 255, 0, verbatim=True)
        frame.text(frame.width - 1 - it.run.tick % 7, y, word, 255, 0, verbatim=True)
Renderer.draw = marked
{STEPPED_BY_HAND}"""


@pytest.mark.exhaustive
@pytest.mark.parametrize("screen", [NarrowScreen, WideScreen])
def test_words_keep_their_marks_on_both_paint_paths_however_the_terminal_measures(screen):
    with Terminal([sys.executable, "-c", WITH_MARKS, *PLAY], screen=screen) as terminal:
        terminal.expect("Flesh")
        terminal.send(RIGHT + "++++")
        cell_by_cell = picture(terminal)
        assert [word for word in WORDS if word not in terminal.text] == []
        written = len(terminal.output)
        terminal.screen.reset()
        terminal.send("\x0c")
        terminal.until(lambda: len(terminal.output) > written)
        assert picture(terminal) == cell_by_cell


def test_the_ai_answers_while_the_screen_stays_live_and_then_all_is_still():
    command = ["play", "once-a-pawn", "--option", "board=kings-ford", "--option", "level=hard"]
    with Terminal(GLYPHCADE + command) as terminal:
        terminal.expect("Moves")
        terminal.send(f":o4-m4{ENTER}:still live")
        terminal.expect("still live")
        terminal.expect("Red's pawn goes to")
        terminal.read_until_quiet()
        written = len(terminal.output)
        terminal.read_for(0.5)
        assert len(terminal.output) == written
