"""Each reader of what a terminal, a bot, a browser or a balancer sends, given a mutant."""

import asyncio
import base64
import struct
import sys
from functools import cache
from ipaddress import ip_address
from unittest.mock import AsyncMock, MagicMock, patch

from games import GAME_IDS, open_run
from games.engine.game import GIVE_UP, IllegalAction
from tests.support.file_readers import damaged
from tests.support.monkey import playthrough
from tests.support.mutating import mutant_of
from tests.support.playing import CONTROLS, new_run
from tui.games.registry import control_groups
from tui.kit.commands.outside_bot import LONGEST_ANSWER, OutsideBot
from tui.kit.keys import Keymap, key_label
from tui.kit.terminal.parser import InputParser
from tui.kit.terminal.tokens import WAYS_OUT

TYPED = (
    "wね\x1b[A\x1bOP\x1b[1;5C\x1b[15~\x1b[<0;12;7M\x1b[<0;12;7m\x1b[M !!\x1b[200~a\r\nb\x1b[201~"
    "\x1b[97:65;2;65u\x1b[27;5;13~\x1b[[A\x1b[3$\x1b[12;40R\x1b[>83;40800;0c\x1b]11;rgb:0/0/0\x07\x1bx"
).encode()
MESSAGES = [
    b'["stdin", "\\u001b[A"]',
    b'["resize", {"width": 100, "height": 30}]',
    b'["drawn", 4096]',
    b'["ping", "17"]',
    b'["hidden"]',
]
PROXY_HEADERS = [
    b"PROXY TCP4 203.0.113.7 192.0.2.1 4000 22\r\n",
    b"PROXY TCP6 2001:db8::7 2001:db8::1 4000 22\r\n",
    b"\r\n\r\n\0\r\nQUIT\n!\x11\0\x0c" + struct.pack("!8BHH", 203, 0, 113, 7, 192, 0, 2, 1, 9, 22),
]
PUBLIC_KEY = b"ssh-ed25519 " + base64.b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0 " + bytes(range(32)))


def terminal_input(_, random):
    """However the bytes are split as they come, they are read alike."""

    def events_in(pieces):
        parser = InputParser()
        heard = [it for piece in pieces if piece for it in parser.feed(piece, 0)]
        return [(type(it), getattr(it, "key", None)) for it in heard + parser.feed(b"", 9)]

    typed = mutant_of(TYPED, random)
    cut, whole = random.randrange(len(typed) + 1), events_in([typed])
    if not {typed[:cut], typed[cut:]} & set(WAYS_OUT):
        assert events_in([typed[:cut], typed[cut:]]) == whole
    for key in {key for _, key in whole if key}:
        Keymap({}, control_groups).control_for(key, CONTROLS)
        key_label(key)


def action(_, random):
    """As it may be typed, or come from a program. One that is refused changes nothing."""
    recording = playthrough(random.choice(GAME_IDS))
    run, moves = open_run(recording.setup), [it for it in recording.log if hasattr(it, "action")]
    sample = random.choice([random.choice(moves).action, *run.legal_actions(moves[0].seat)[:2]])
    before = run.digest()
    try:
        run.act(mutant_of(sample.encode(), random).decode(errors="replace"), moves[0].seat)
    except IllegalAction:
        assert run.digest() == before
        raise
    run.advance_to(run.tick + 10 * run.keeps_time)


@cache
def _asking(game_id):
    run = new_run(game_id)
    return run, run.status.to_act, run.legal_actions(run.status.to_act)


def bots_reply(_, random):
    run, seat, legal = _asking(random.choice(["once-a-pawn", "espionage"]))
    reply = mutant_of(f"{random.choice(legal)}\n".encode(), random)
    with patch.object(OutsideBot, "_ask", return_value=reply[:LONGEST_ANSWER]):
        chosen = OutsideBot(None).choose(run, seat)
    assert chosen in [*legal, GIVE_UP] and chosen.encode() in reply


def proxy_header(_, random):
    from tui.server.proxy_protocol import header_in

    start = mutant_of(random.choice(PROXY_HEADERS), random)
    try:
        header = header_in(start)
    except ValueError as error:
        assert type(error) in (ValueError, UnicodeDecodeError)
        raise Dropped from None
    if header:
        assert header_in(start[: header.size]) == header
        assert header_in(start[: header.size - 1]) is None
    if header and header.client:
        assert ip_address(header.client[0]) is not None and 0 <= header.client[1] < 2**16


def authorized_keys(folder, random):
    import asyncssh

    from tui.server.authorized_keys import AuthorizedKeys

    options = b'from="203.0.113.0/24,!*.example",expiry-time="20990101",environment="A=1",no-pty '
    sample = b"# Ann\n" + options + PUBLIC_KEY + b" ann@home\n"
    sample += b'cert-authority,principals="a",permitopen="a:1" ' + PUBLIC_KEY + b"\n"
    with patch("tui.server.authorized_keys.log"):
        keys = AuthorizedKeys(damaged(folder, sample, random))
    key = asyncssh.import_public_key(PUBLIC_KEY)
    for address in ("203.0.113.7", "2001:db8::7"):
        keys.admits_any([key.get_fingerprint()], address)
        assert keys.why_refused(key, address, random.random() < 0.5)


def websocket_message(_, random):
    from aiohttp import WSMessage, WSMsgType

    from tui.server.web.connection import GARBLED, BrowserConnection

    text = mutant_of(random.choice(MESSAGES), random).decode(errors="replace")
    with patch("tui.server.web.connection.Session"), patch("aiohttp.web.WebSocketResponse"):
        connection = BrowserConnection(MagicMock(), None, MagicMock(), MagicMock())
    connection.socket.__aiter__.return_value = [WSMessage(WSMsgType.TEXT, text, None)]
    connection.socket.send_json = AsyncMock()
    asyncio.run(connection._read())
    for call in connection.session.resize.call_args_list:
        assert all(type(side) is int and 0 <= side <= 10_000 for side in call.args[0])
    if any(call.args == (GARBLED,) for call in connection.session.end.call_args_list):
        raise Dropped


class Dropped(Exception):
    """The server ends the connection."""


STREAM_READERS = {"terminal input": terminal_input, "actions": action, "bots' replies": bots_reply}
if sys.platform == "linux":
    STREAM_READERS |= {
        "PROXY headers": proxy_header,
        "authorized keys": authorized_keys,
        "WebSocket messages": websocket_message,
    }
