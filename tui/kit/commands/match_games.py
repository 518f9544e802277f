"""One game of a `match`, as a worker process plays it and as `--record` keeps it."""

import datetime
import os
import re
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from games import load_game, open_run, spec_of
from games.engine.bots import Bot, BuiltInBot
from games.engine.game import BadOption, Options
from games.engine.log import MAX_SEED
from games.engine.matches import Result, Summarize, play_out
from games.engine.setups import free_game
from games.engine.unranked import Unranked
from saves.recordings import recording_of
from textfiles.replacing import replacing
from textfiles.text import writing
from tui.kit.commands.outside_bot import (
    BotCommand,
    OutsideBot,
    end_every_bot,
    names_a_command,
    parse_command,
)
from tui.kit.today import today


class MatchPlan(NamedTuple):
    """All that the games of a match have in common."""

    game_id: str
    options: Options
    summarize: Summarize
    names: tuple[str, str]
    bots: tuple[str | BotCommand, ...]
    """A built-in bot's level, or an outside bot's command."""
    date: datetime.date


class PlayedGame(NamedTuple):
    number: int
    swapped: int
    """1 if the second bot moved first."""
    result: Result
    recording: bytes
    failed_to_start: bool
    """Whether the loser forfeited because it could not start."""


def plan_match(
    game_id: str,
    options: Options,
    summarize: Summarize,
    names: tuple[str, str],
    move_seconds: float,
) -> MatchPlan:
    """Check the options and both bots, before any game starts."""
    bots = tuple(_bot_named(game_id, name, move_seconds) for name in names)
    first, second = (
        it if isinstance(it, str) else name for it, name in zip(bots, names, strict=True)
    )
    checked = load_game(game_id).check_options(options)
    return MatchPlan(game_id, checked, summarize, (first, second), bots, today())


def _bot_named(game_id: str, name: str, move_seconds: float) -> str | BotCommand:
    if names_a_command(name):
        return parse_command(name, move_seconds)
    try:
        return BuiltInBot(spec_of(game_id), name).level
    except BadOption as error:
        raise BadOption(f'{error}; or your own, as exec:"python mybot.py"') from None


def prepare_worker() -> None:
    """Leave Ctrl+C to the first process, and take any outside bot along when that ends this one."""

    def end(*_: object) -> None:
        end_every_bot()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, end)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, end)
        # A signal that comes just before a wait is handled only when another interrupts that wait.
        signal.signal(signal.SIGALRM, lambda *_: None)
        signal.setitimer(signal.ITIMER_REAL, 1, 1)


def play_nth(plan: MatchPlan, first_seed: int, is_recorded: bool, number: int) -> PlayedGame:
    """Play game `number` of a match. Each seed is played twice, so both bots have both sides."""
    pair, swapped = divmod(number, 2)
    spec, seed = spec_of(plan.game_id), (first_seed + pair) % (MAX_SEED + 1)
    setup = free_game(load_game(plan.game_id), seed, plan.options, plan.date, chosen=True)
    run = open_run(replace(setup, unranked=Unranked.BOT_MATCH))
    with ExitStack() as stack:

        def start(bot: str | BotCommand) -> Bot:
            if isinstance(bot, str):
                return BuiltInBot(spec, bot, seed)
            return stack.enter_context(OutsideBot(bot))

        bots = start(plan.bots[swapped]), start(plan.bots[1 - swapped])
        first_team = spec.seats.team_of(run.status.to_act or 0)
        result = play_out(run, spec.seats, bots, plan.summarize)
        loser = bots[result.winner == 0] if result.forfeit else None
        failed_to_start = isinstance(loser, OutsideBot) and loser.failed_to_start
    labels = [it.level if isinstance(it, BuiltInBot) else Unranked.OUTSIDE_BOT for it in bots]
    seats = range(spec.seats.count(plan.options))
    seated = [labels[spec.seats.team_of(seat) != first_team] for seat in seats]
    recording = recording_of(run, seated) if is_recorded else b""
    return PlayedGame(number, swapped, result, recording, failed_to_start)


class RecordingFolder:
    """Names games by number, first mover and winner. Numbers go on from those already there."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        with writing(path):
            path.mkdir(parents=True, exist_ok=True)
            numbers = (re.match(r"[0-9]+(?=-.*\.jsonl$)", it.name) for it in path.iterdir())
            self._first = 1 + max((int(it[0]) for it in numbers if it), default=0)

    def keep(self, plan: MatchPlan, game: PlayedGame) -> None:
        labels = [it if isinstance(it, str) else "exec" for it in plan.bots]
        if labels[0] == labels[1]:
            labels = [f"{labels[0]}-a", f"{labels[1]}-b"]
        sides, winner = (labels[game.swapped], labels[1 - game.swapped]), game.result.winner
        ending = "drawn" if winner is None else f"{sides[winner]}-won"
        path = self._path / f"{self._first + game.number:03}-{'-v-'.join(sides)}-{ending}.jsonl"
        with replacing(path) as draft:
            draft.write_bytes(game.recording)
