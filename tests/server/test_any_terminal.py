"""Odd input and odd terminals, each through a real pty and then over SSH."""

import time
from contextlib import ExitStack

import pytest

from games.engine.log import Move
from saves.accounts import Accounts
from saves.profile import Profile
from tests.support.playing import new_run
from tests.support.ssh import new_key, until
from tests.support.terminal import CTRL_Q, DOWN, ENTER, GLYPHCADE, UP, Terminal, assert_modes_reset
from tui.kit.terminal import codes, probe

pytestmark = [pytest.mark.slow, pytest.mark.only_on_sqlite]


class Local:
    def __init__(self, profile, stack):
        self.profile, self._stack = profile, stack

    def open(self, size=(80, 24), term="xterm-256color"):
        self.terminal = self._stack.enter_context(Terminal(GLYPHCADE, size, TERM=term))
        return self.terminal

    def wait_for_exit(self):
        assert self.terminal.wait_for_exit(10) == 0


class OverSsh:
    def __init__(self, server, stack):
        self._server, self._stack, self._key = server, stack, new_key()
        account = Accounts(server.database).sign_up(self._key.get_fingerprint(), "ann", "", 999)
        self.profile = Profile(server.database, account)

    def open(self, size=(80, 24), term="xterm-256color"):
        self.terminal = self._server.client(self._key, size=size, term=term)
        self._stack.callback(self.terminal.drop)
        return self.terminal

    def wait_for_exit(self):
        until(lambda: self.terminal.closed, timeout=10)
        assert self.terminal.channel.get_exit_status() == 0


@pytest.fixture(params=["local", "ssh"])
def player(request):
    with ExitStack() as stack:
        if request.param == "ssh":
            yield OverSsh(request.getfixturevalue("server"), stack)
        else:
            yield Local(request.getfixturevalue("profile"), stack)


def sneak_by_turns(player, size=(80, 24)):
    player.profile.suspended.begin(new_run("sneak-ops", pace="turns")).save()
    terminal = player.open(size)
    terminal.expect("Continue")
    terminal.send(ENTER)
    terminal.expect("Paused")
    terminal.send(ENTER)
    terminal.until(lambda: "Paused" not in terminal.text and "Oxygen" in terminal.text)
    return terminal


def actions_made(player):
    player.wait_for_exit()
    suspended = player.profile.suspended
    log = suspended.resume(suspended.all()[0]).run.log
    return [entry.action for entry in log if isinstance(entry, Move)]


def send_slowly(terminal, *pieces):
    for piece in pieces:
        terminal.send(piece)
        time.sleep(0.4)


@pytest.mark.exhaustive
def test_no_part_of_a_late_or_unknown_code_is_a_move(player):
    terminal = sneak_by_turns(player, (140, 40))
    send_slowly(terminal, "\x1b[<35;4", "2;18M", "\x1b]11;rgb:aaaa/", "dddd/aaaa\x07")
    terminal.send(b"\x1b[MC\x84d\x1b[48;40;140;0;0t\x1b[<35;3;3M\x1b[?62;4;8;2;6c")
    send_slowly(terminal, "\x1b[", "A", "\x1b[47:63;2u")
    terminal.expect("Diagonals")
    terminal.send(CTRL_Q)
    assert actions_made(player) == ["step n"]


def test_a_russian_layout_steers_and_quits(player):
    terminal = sneak_by_turns(player)
    send_slowly(terminal, *"цфыв")
    terminal.send("\x1b[1081;5u")
    assert actions_made(player) == ["step n", "step w", "step s", "step e"]


def test_quitting_does_not_wait_for_a_flood_of_keys(player):
    terminal = player.open()
    terminal.expect("Scores")
    terminal.choose("Scores").expect("Other games")
    terminal.send("lh" * 1000 + CTRL_Q)
    player.wait_for_exit()


def test_ctrl_l_repaints_over_what_another_program_wrote(player):
    terminal = sneak_by_turns(player)
    terminal.until(lambda: under_cursor(terminal).startswith("@"))
    before = terminal.text
    terminal.screen.cursor_position(5, 1)
    terminal.screen.draw("Message from root")
    terminal.send("\x0c")
    terminal.until(lambda: codes.CLEAR.encode() in terminal.output and terminal.text == before)


@pytest.mark.parametrize("column", [5, 7])
def test_wide_lines_or_another_encoding_bring_ascii_without_being_asked(player, column):
    terminal = player.open()
    terminal.expect("╭")
    assert probe.PROBE.encode() in terminal.output
    terminal.send(f"\x1b[{probe.ROW};{column}R")
    terminal.until(lambda: terminal.text.isascii() and "Settings" in terminal.text)
    assert not player.profile.settings.ascii


def test_gnu_screen_gets_no_mouse_to_hold_esc_back_and_is_left_clear(player):
    terminal = player.open(term="screen.xterm-256color")
    terminal.expect("Settings")
    assert codes.ASK_WHICH_TERMINAL.encode() in terminal.output
    assert codes.STOP_MOUSE.encode() not in terminal.output
    terminal.send("\x1b[>83;40900;0c")
    terminal.until(lambda: codes.STOP_MOUSE.encode() in terminal.output)
    terminal.send(CTRL_Q)
    player.wait_for_exit()
    assert terminal.text.strip() == ""  # This screen, like that one, has no alternate.


def under_cursor(terminal):
    rows, cursor = terminal.text.split("\n"), terminal.screen.cursor
    return rows[cursor.y][cursor.x :]


def test_the_cursor_rests_on_the_player_and_on_the_chosen_item(player):
    terminal = sneak_by_turns(player)
    terminal.until(lambda: under_cursor(terminal).startswith("@"))
    terminal.send(f"{UP}p")
    terminal.until(lambda: under_cursor(terminal).lstrip("▸ ").startswith("Resume"))
    terminal.send(DOWN)
    terminal.until(lambda: "▸ Resume" not in terminal.text and "▸" in under_cursor(terminal)[:2])


def test_ctrl_z_on_a_server_pauses_and_goes_on(server):
    with ExitStack() as stack:
        player = OverSsh(server, stack)
        sneak_by_turns(player).send(f"{UP}\x1a").expect("Paused").send(CTRL_Q)
        assert actions_made(player) == ["step n"]


def test_a_player_whose_process_is_killed_gets_their_terminal_back(server):
    before = set(server.players())
    client = server.client(new_key()).expect("Settings")
    (process,) = set(server.players()) - before
    process.kill()
    assert "crashed" in client.last_words()
    assert_modes_reset(client.output)


def test_a_dumb_terminal_is_told_why_it_cannot_play(server):
    client = server.client(new_key(), term="dumb")
    assert "TERM is dumb" in client.last_words()
    assert b"\x1b" not in client.output
