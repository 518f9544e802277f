"""Deciding how a new game begins: its seed, its date, and whether it is ranked."""

import datetime

from msgspec.structs import replace

from games.engine.game import AnyGame, BadOption, Options
from games.engine.log import MAX_SEED, Setup
from games.engine.unranked import Unranked
from games.engine.versions import VersionedGame


def free_game(
    game: AnyGame, seed: int, options: Options, today: datetime.date, *, chosen: bool
) -> Setup:
    """Set up a game on any seed. One that was `chosen` could be rehearsed, so it is unranked."""
    if not 0 <= seed <= MAX_SEED:
        raise BadOption(f"a seed is from 0 to {MAX_SEED}")
    return _setup(
        game, seed, options, today, daily=False, unranked=Unranked.CHOSEN_SEED if chosen else None
    )


def daily_game(
    game: AnyGame,
    date: datetime.date,
    options: Options,
    today: datetime.date,
    generator: int | None = None,
) -> Setup:
    """Set up the game that is the same for everyone on `date`.

    It is dealt by the date's own generator, unless it repeats a game of an earlier `generator`.
    """
    if not game.info.has_daily:
        raise BadOption(f"{game.info.title} has no daily game")
    if date > today:
        raise BadOption(f"{date} has not come yet: today is {today}")
    seed, options = seed_of(date), {**options, **game.options_for_day(date)}
    if generator is not None:
        options["generator"] = generator
    return _setup(
        game, seed, options, date, daily=True, unranked=Unranked.PAST_DATE if date < today else None
    )


def against_outside_bot(setup: Setup) -> Setup:
    """Mark a game as one against someone's own bot. It is nobody's daily, whatever its seed."""
    return replace(setup, daily=False, unranked=Unranked.OUTSIDE_BOT)


def seed_of(date: datetime.date) -> int:
    return date.year * 10_000 + date.month * 100 + date.day


def _setup(
    game: AnyGame,
    seed: int,
    options: Options,
    date: datetime.date,
    *,
    daily: bool,
    unranked: str | None,
) -> Setup:
    checked = game.check_options(options)
    return Setup(
        game=game.info.id,
        rules=game.version_for(checked)
        if isinstance(game, VersionedGame)
        else game.info.rules_version,
        generator=checked.get("generator", game.info.generator_version),
        seed=seed,
        options=checked,
        date=date,
        daily=daily,
        unranked=unranked or game.why_unranked(checked),
    )
