"""Asking before a player does what costs them a ranking, such as a try at a daily."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from games import daily_of, game_info, is_superseded
from games.engine.daily import Daily
from games.engine.game import Action, IllegalAction
from games.engine.log import Setup
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from saves.first_tries import UNDER_WAY
from saves.recordings import Recording
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.screens.dialogs import Confirm
from tui.screens.host import Host

Proceed: TypeAlias = Callable[[], object]
SCORES_STAND = "Your scores so far will stand."


def ask_before_spoiling(
    screen: ArcadeScreen, daily: Daily | None, proceed: Proceed, verb: str = "Watch"
) -> None:
    """Call `proceed`, which shows the solver or another player on that daily.

    If that would cost the player a ranked try, ask first, and store that the daily is spoiled.
    """
    if daily and _has_rank_at_stake(screen.context, daily):
        screen.app.push_screen(SpoilerQuestion(daily, proceed, verb))
    else:
        proceed()


def ask_before_watching(screen: ArcadeScreen, setup: Setup, proceed: Proceed) -> None:
    """Do the same for another player's game, which may be any daily or none."""
    ask_before_spoiling(screen, daily_of(setup), proceed)


def opening_for_file(
    arcade: Host, recording: Recording, viewer: Callable[[], ArcadeScreen]
) -> ArcadeScreen:
    """Make the first screen for a recording's file: its viewer, or the question before it."""
    daily, context = daily_of(recording.setup), arcade.context
    if daily and _has_rank_at_stake(context, daily) and not context.profile.has_played(recording):
        return SpoilerQuestion(daily, lambda: arcade.go(viewer()))
    return viewer()


def ask_before_aid(
    screen: ArcadeScreen, run: AnyRun, aid: Action, seat: int, proceed: Proceed
) -> None:
    """Call `proceed`, which plays an action such as undo. Ask first if it would spoil a daily.

    A key script is never asked, since what its keys do in play is promised.
    """
    context = screen.context
    daily = None if context.scripted else daily_of(run.setup)
    if not (daily and _has_rank_at_stake(context, daily) and _is_allowed(run, aid, seat)):
        proceed()
        return
    name = aid.capitalize()
    words = (
        f"This game will be unranked, and so will your other tries at {_name_of(daily)}. "
        f"{SCORES_STAND}"
    )
    screen.app.push_screen(Confirm(f"Use {name}?", words, f"Use {name} anyway", proceed))


def ask_before_hint(screen: ArcadeScreen, run: AnyRun, seat: int, proceed: Proceed) -> None:
    """Call `proceed`, which plays a hint. Ask first if it would unrank the game, daily or not."""
    if run.unranked or run.status.to_act != seat or screen.context.scripted:
        proceed()
    elif run.setup.daily:
        ask_before_aid(screen, run, "hint", seat, proceed)
    else:
        words = "This game will be unranked."
        screen.app.push_screen(Confirm("Use Hint?", words, "Use Hint anyway", proceed))


def question_before_beginning(
    context: PlayerContext, setup: Setup, proceed: Proceed
) -> Confirm | None:
    """Make the question to ask if this new game would end a first try that could still place.

    A key script is never asked, since the keys that lead into a game are promised.
    """
    daily, profile = daily_of(setup), context.profile
    if not daily or context.scripted or profile.spoiled.reason(daily):
        return None
    ranked = (it for it in profile.suspended.tries_at(daily) if not it.setup.unranked)
    if not any(profile.first_tries.is_under_way(it.setup, it.uid) for it in ranked):
        return None
    words = (
        f"Your first try at {_name_of(daily)} is waiting under Saved games. "
        "If you begin another, it will stand among the first tries as unfinished."
    )
    return Confirm("End your first try?", words, "Begin another", proceed)


class SpoilerQuestion(Confirm):
    def __init__(self, daily: Daily, proceed: Proceed, verb: str = "Watch") -> None:
        words = (
            f"Once you have seen {_name_of(daily)} played, your tries at it will be unranked, "
            f"even one under way. {SCORES_STAND}"
        )
        super().__init__("Spoil this daily?", words, f"{verb} anyway", self._spoil)
        self._daily, self._show = daily, proceed

    def items(self) -> Sequence[Item]:
        daily = self._daily
        if daily.date != today() or self.context.profile.first_tries.at(daily):
            return super().items()
        task = self.arcade.ui_of(daily.game).spec.daily_names[daily.mode]
        play = Item("Play it first", partial(self.arcade.go_to_task, daily.game, task))
        cancel, watch = super().items()
        return [cancel, play, watch]

    def _spoil(self) -> None:
        own = self.context.profile
        own.database.worker.save(partial(own.spoiled.add, self._daily, Unranked.SPOILER))
        self._show()


def _has_rank_at_stake(context: PlayerContext, daily: Daily) -> bool:
    """Tell whether any try of the player's at that daily could still end ranked."""
    profile, online = context.profile, context.online
    # One in a browser may yet choose a name, and keep this profile.
    is_guest = online and online.is_guest and not online.is_in_browser
    if is_guest or not game_info(daily.game).has_daily or profile.spoiled.reason(daily):
        return False
    if game_info(daily.game).daily_has_one_try and (own := profile.first_tries.at(daily)):
        return own.unplaced == UNDER_WAY
    # A try that was begun on its day is ranked whenever it ends.
    return daily.date >= today() or any(
        not it.setup.unranked for it in profile.suspended.tries_at(daily)
    )


def _is_allowed(run: AnyRun, action: Action, seat: int) -> bool:
    try:
        run.copy().act(action, seat)
    except IllegalAction:
        return False
    return True


def _name_of(daily: Daily) -> str:
    name = f"{daily.mode.title() or game_info(daily.game).short_title} daily"
    if is_superseded(daily):
        name = f"v{daily.generator} {name}"
    return f"today's {name}" if daily.date == today() else f"the {name} of {daily.date}"
