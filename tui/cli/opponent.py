"""`play --opponent`: facing an outside bot on screen."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

from games import GAME_IDS, load_game, spec_of
from games.engine.game import Observable
from games.engine.log import Setup
from games.engine.setups import against_outside_bot
from games.engine.unranked import Unranked
from saves.suspended import Suspended
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.outside_bot import OutsideBot, parse_command
from tui.kit.look.glyphs import printable
from tui.screens.context import PlayerContext
from tui.screens.match import Opponent

MOST_ERROR_BYTES = 20_000


@contextmanager
def outside_opponent(game_id: str | None, name: str, move_seconds: float) -> Iterator[Opponent]:
    """Yield the opponent. Afterwards end what is left of it, and show its standard error."""
    if game_id is None or not _takes_an_opponent(game_id):
        games = ", ".join(filter(_takes_an_opponent, GAME_IDS))
        raise BadUsage(f"--opponent needs one of these games: {games}")
    command = parse_command(name, move_seconds)
    with tempfile.TemporaryFile("a+b") as errors, ExitStack() as started:
        started.callback(_show, errors)
        yield Opponent(game_id, "your bot", lambda: started.push(OutsideBot(command, errors)))


def _takes_an_opponent(game_id: str) -> bool:
    spec = spec_of(game_id)
    return spec.info.turn_based and bool(spec.bot) and isinstance(load_game(game_id), Observable)


def _show(errors: IO[bytes]) -> None:
    """Print the end of what the bot wrote, which would have wrecked the screen at the time."""
    errors.seek(max(errors.seek(0, 2) - MOST_ERROR_BYTES, 0))
    for line in errors.read().decode(errors="replace").expandtabs().splitlines():
        print(printable(line), file=sys.stderr)


def opening_against(context: PlayerContext, opening: Setup | str) -> Setup | Suspended:
    """Choose the game: the one asked for, or else the last against an outside bot, or a new one."""
    if isinstance(opening, str):
        for game in context.profile.suspended.all(opening):
            if game.setup.unranked == Unranked.OUTSIDE_BOT:
                return game
        opening = context.fresh_game(opening, {})
    if not spec_of(opening.game).seats.opposing(opening.options):
        raise BadUsage("with these options people play both sides, so --opponent has no seat")
    return against_outside_bot(opening)
