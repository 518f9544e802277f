"""Asking before a player sees or does what makes their tries at a daily unranked."""

import datetime
from collections.abc import Callable

from games import game_info
from games.engine.game import Action, IllegalAction
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from saves.recordings import Recording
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
    if _has_rank_at_stake(screen.context, game_id, date):
        screen.app.push_screen(ConfirmSpoiler(game_id, date, proceed))
    else:
        proceed()


def is_own_replay(screen: ArcadeScreen, uid: str) -> bool:
    """Tell whether a replay is of the player's own game, which spoils nothing."""
    return screen.context.profile.replays.has(uid)


def opening_for_file(
    context: PlayerContext, recording: Recording, viewer: Callable[[], ArcadeScreen]
) -> ArcadeScreen:
    """Make the first screen for a recording's file: its viewer, or the question before it."""
    setup = recording.setup
    is_at_stake = setup.daily and _has_rank_at_stake(context, setup.game, setup.date)
    if is_at_stake and not context.profile.has_played(recording):
        return ConfirmSpoilerAtLaunch(setup.game, setup.date, viewer)
    return viewer()


def ask_before_aid(
    screen: ArcadeScreen, run: AnyRun, aid: Action, seat: int, proceed: Callable[[], object]
) -> None:
    """Call `proceed`, which plays an action such as undo. Ask first if it would spoil a daily.

    A key script is never asked, since what its keys do in play is promised.
    """
    setup, context = run.setup, screen.context
    may_ask = setup.daily and not context.scripted and _is_allowed(run, aid, seat)
    if may_ask and _has_rank_at_stake(context, setup.game, setup.date):
        name, words = aid.capitalize(), _cost_words(setup.game, setup.date)
        screen.app.push_screen(Confirm(f"Use {name}?", words, f"Use {name} anyway", proceed))
    else:
        proceed()


class ConfirmSpoiler(Confirm):
    """Asks before a daily is shown being played, and spoils it before it is."""

    def __init__(self, game_id: str, date: datetime.date, proceed: Callable[[], object]) -> None:
        super().__init__("Spoil this daily?", _cost_words(game_id, date), "Watch anyway", proceed)
        self._daily = Spoiled(game_id, date, Unranked.SPOILER)

    def spoil(self) -> None:
        self.context.profile.spoiled.add(self._daily)

    def confirmed(self) -> None:
        self.spoil()
        super().confirmed()


class ConfirmSpoilerAtLaunch(ConfirmSpoiler):
    """The same question with no screen beneath it, so that to cancel is to quit."""

    def __init__(
        self, game_id: str, date: datetime.date, viewer: Callable[[], ArcadeScreen]
    ) -> None:
        super().__init__(game_id, date, lambda: self.arcade.go(viewer()))

    def back(self) -> None:
        self.app.exit()

    def confirmed(self) -> None:
        self.spoil()
        self.proceed()


def _has_rank_at_stake(context: PlayerContext, game_id: str, date: datetime.date) -> bool:
    """Tell whether any try of the player's at that daily could still end ranked."""
    profile, is_guest = context.profile, context.online and context.online.is_guest
    if is_guest or not game_info(game_id).has_daily or profile.spoiled.reason(game_id, date):
        return False
    # A try that was begun on its day is ranked whenever it ends.
    tries = profile.suspended.tries_at(game_id, date)
    return date >= today() or any(not it.setup.unranked for it in tries)


def _is_allowed(run: AnyRun, action: Action, seat: int) -> bool:
    try:
        run.copy().act(action, seat)
    except IllegalAction:
        return False
    return True


def _cost_words(game_id: str, date: datetime.date) -> str:
    day = "today's daily" if date == today() else f"the daily of {date}"
    return (
        f"If you go on, no more of your tries at {day} in {game_info(game_id).short_title} "
        "will be ranked, not even one under way. The scores that you have will stand."
    )
