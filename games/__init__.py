"""The list of games, and the way into any run of one."""

import datetime
from collections.abc import Sequence
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

import msgspec

from games.engine.daily import Daily
from games.engine.game import AnyGame, BadOption, GameInfo, NeedsNewerVersion
from games.engine.log import Entry, Setup
from games.engine.progress import Progress
from games.engine.run import AnyRun, Run
from games.engine.snapshot import Snapshot
from games.engine.spec import GameSpec
from games.engine.versions import VersionedGame
from textfiles.text import quoted

GAME_IDS = ("sneak-ops", "parasites", "once-a-pawn", "espionage", "nichimoto")


def package_of(game_id: str) -> str:
    """Return the name that a game's package has in both `games` and `tui.games`."""
    return game_id.replace("-", "_")


def spec_of(game_id: str) -> GameSpec:
    if game_id not in GAME_IDS:
        raise BadOption(f"there is no game {game_id!r}; the games are: {', '.join(GAME_IDS)}")
    spec: GameSpec = import_module(f"games.{package_of(game_id)}").SPEC
    return spec


def game_info(game_id: str) -> GameInfo:
    return spec_of(game_id).info


def load_game(game_id: str) -> AnyGame:
    game: AnyGame = resolve_name(spec_of(game_id).rules)
    return game


def usual_daily(game_id: str, date: datetime.date) -> Daily:
    return Daily(game_id, date, generator=spec_of(game_id).generator_for(date))


def is_superseded(daily: Daily) -> bool:
    """Tell whether a daily is one that an earlier release dealt on a later generator's date."""
    return daily.generator < spec_of(daily.game).generator_for(daily.date)


def dailies_on(game_id: str, date: datetime.date) -> list[Daily]:
    spec = spec_of(game_id)
    modes = ("", *spec.daily_modes) if spec.info.has_daily else ()
    return [usual_daily(game_id, date)._replace(mode=mode) for mode in modes]


def daily_of(setup: Setup) -> Daily | None:
    """Name the daily that a game is a try at, if it is one."""
    if not setup.daily:
        return None
    modes = spec_of(setup.game).daily_modes.items()
    mode = next((it for it, has in modes if has(setup.options)), "")
    return Daily(setup.game, setup.date, mode, setup.generator)


def progress_types() -> dict[str, type[Progress[Any]]]:
    """Return the class that keeps progress, for each game that has one."""
    specs = map(spec_of, GAME_IDS)
    return {spec.info.id: resolve_name(spec.progress) for spec in specs if spec.progress}


def why_unknown(setup: Setup) -> str | None:
    """Name the game or version in a setup that this Glyphcade lacks, without loading any rules."""
    if setup.game not in GAME_IDS:
        return f"there is no game {quoted(setup.game)} in this Glyphcade"
    info = game_info(setup.game)
    if not 1 <= setup.rules <= info.rules_version or setup.generator > info.generator_version:
        return f"rules {setup.rules} with generator {setup.generator} need a newer Glyphcade"
    return None


def checked_setup(setup: Setup) -> Setup:
    """Give a stored setup every option that its game now has, or raise NeedsNewerVersion."""
    if cause := why_unknown(setup):
        raise NeedsNewerVersion(cause)
    game = load_game(setup.game)
    try:
        options = game.check_options(setup.options)
        if isinstance(game, VersionedGame) and setup.rules < game.oldest_version_for(options):
            raise BadOption(f"rules {setup.rules} cannot play a game with these options")
    except BadOption as error:
        raise NeedsNewerVersion(f"{error}; it may need a newer Glyphcade") from None
    return msgspec.structs.replace(setup, options=options)


def open_run(
    setup: Setup, log: Sequence[Entry] = (), tick: int = 0, snapshot: Snapshot | None = None
) -> AnyRun:
    """Open a run by the rules version that its setup names, and bring it to `tick` of `log`.

    A `snapshot` of that moment spares playing the log, if it still fits the game's state.
    Raises NeedsNewerVersion, or Drift if the rules disagree with the log.
    """
    setup = checked_setup(setup)
    game = load_game(setup.game)
    if snapshot and (state := snapshot.restore(game.state_type)) is not None:
        return Run(game, setup, state=state, log=log, tick=tick)
    run = Run(game, setup)
    for entry in log:
        run.follow(entry)
    run.advance_to(max(tick, run.tick))
    return run
