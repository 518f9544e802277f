"""Asking before a player sees or does what makes their tries at a daily unranked."""

import datetime
from collections.abc import Callable
from functools import partial

from games import game_info
from games.engine.unranked import Unranked
from saves.spoilers import Spoiled
from tui.kit.today import today
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.screens.dialogs import Confirm


def ask_before_spoiling(
    screen: ArcadeScreen, game_id: str, date: datetime.date, proceed: Callable[[], object]
) -> None:
    """Call `proceed`, which shows the solver or another player on that day's daily.

    If that would cost the player a ranked try, ask first, and store that the daily is spoiled.
    """
    context = screen.context
    if not has_rank_at_stake(context, game_id, date):
        proceed()
        return

    def spoil() -> None:
        context.profile.spoiled.add(Spoiled(game_id, date, Unranked.SPOILER))
        proceed()

    words = f"This shows how the daily can be played. {cost_words(game_id, date)}"
    confirmed = partial(screen.attempt, spoil)
    screen.app.push_screen(Confirm("Spoil this daily?", words, "Watch anyway", confirmed))


def is_own_replay(screen: ArcadeScreen, uid: str) -> bool:
    """Tell whether a replay is of the player's own game, which spoils nothing."""
    return screen.context.profile.replays.has(uid)


def has_rank_at_stake(context: PlayerContext, game_id: str, date: datetime.date) -> bool:
    """Tell whether any try of the player's at that daily could still end ranked."""
    profile, is_guest = context.profile, context.online and context.online.is_guest
    if is_guest or not game_info(game_id).has_daily or profile.spoiled.reason(game_id, date):
        return False
    # A try that was begun on its day is ranked whenever it ends.
    tries = profile.suspended.tries_at(game_id, date)
    return date >= today() or any(not it.setup.unranked for it in tries)


def cost_words(game_id: str, date: datetime.date) -> str:
    title = game_info(game_id).short_title
    daily = f"today's {title}" if date == today() else f"the {title} of {date}"
    return (
        f"From then on, every try of yours at {daily} is unranked, even one under way. "
        "Scores that you already have will stand."
    )
