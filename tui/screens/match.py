"""A game as its screen plays it: on this machine against bots, or at a shared table."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import NamedTuple, Protocol

from textual.geometry import Region
from textual.screen import Screen

from games import spec_of
from games.engine.bots import Bot, Forfeit, bot_of, take_turn
from games.engine.game import GIVE_UP, Action, Event
from games.engine.run import AnyRun
from saves.suspended import SaveSlot
from tui.kit.background import BackgroundTask
from tui.kit.keys import Controls, Keymap
from tui.kit.widgets.menu import Item


class MatchScreen(Protocol):
    """A turn-based game's screen, as its match sees it."""

    @property
    def is_behind(self) -> bool:
        """Whether the player is still watching earlier actions."""

    @property
    def in_front(self) -> bool: ...

    def changed(self) -> None: ...

    def refresh_note(self) -> None: ...

    def tell(self, notice: str, good: bool = False) -> None: ...

    def attempt(self, callback: Callable[[], object]) -> None: ...

    def poll_every(self, seconds: float, callback: Callable[[], object]) -> object: ...

    def spare_region(self) -> Region: ...

    def open_beside(self, dialog: Screen[None]) -> None: ...


class Match(ABC):
    """Where a screen's actions go, and where those of the other seats come from."""

    PAUSE_HEADING = "Paused"

    def __init__(self, slot: SaveSlot) -> None:
        self.slot, self.run = slot, slot.run
        self.seat: int | None = None
        """At a table, the only seat that this screen plays for."""
        self.names: Mapping[int, str] = {}
        """At a table, who is in each seat."""
        self.opponent_name: str | None = None
        """What to call the other side, if it is not the bot that the options name."""
        self.forfeit: str | None = None
        """Why the other side has forfeited."""
        self.refused_controls: Sequence[str] = ()
        """Those not to offer, such as undo at a table."""

    @abstractmethod
    def start(self, screen: MatchScreen) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def play(self, action: Action, seat: int) -> Iterator[Sequence[Event]]:
        """Play an action or raise IllegalAction, yielding its events after any that came first."""

    @property
    @abstractmethod
    def has_ready_action(self) -> bool:
        """Whether another seat's action is waiting to be shown."""

    @abstractmethod
    def play_ready_action(self) -> Sequence[Event]: ...

    @property
    def thinking(self) -> "asyncio.Future[Action] | None":
        """The action that a bot on this machine is choosing, or has chosen and not yet played."""
        return None

    def note(self, audience: str, keymap: Keymap) -> str | None:
        """Word the top line's note, if the usual one will not do."""
        return None

    def controls(self) -> Controls:
        return {}

    def pause_items(self) -> list[Item]:
        return []

    def cost_of_giving_up(self, usual: str) -> str:
        return usual

    def standing(self) -> str:
        """Say what the finished game has earned, if that is no place on a leaderboard."""
        return ""

    def next_steps(self) -> list[Item]:
        """List what the end of the game offers in place of Play again, if anything."""
        return []

    def way_out(self) -> Item | None:
        """Say where its result leads back to, if that is not the game's title screen."""
        return None


def ask_bot(run: AnyRun, seat: int, bot: Bot | None = None) -> BackgroundTask[Action]:
    """Have a bot choose for a seat, from a copy of the run. By default it is the options' bot."""
    bot = bot or bot_of(spec_of(run.setup.game), run.setup)
    return BackgroundTask(partial(take_turn, bot, run.copy(), seat))


class Opponent(NamedTuple):
    """A bot for the other side, in place of the one that a game's options name."""

    game_id: str
    name: str
    start: Callable[[], AbstractContextManager[Bot]]
    """Starts it for one game."""


class LocalMatch(Match):
    """A game whose people are all at this keyboard. Bots take the other seats."""

    def __init__(self, slot: SaveSlot, opponent: Opponent | None = None) -> None:
        super().__init__(slot)
        seats, options = spec_of(self.run.setup.game).seats, self.run.setup.options
        self._people, self._opposing = seats.people(options), seats.opposing(options)
        self._opponent, self.opponent_name = opponent, opponent and opponent.name
        self._opposing_bot: Bot | None = None
        self._is_untried = bool(self.run.log)
        """Whether a game is being continued with a bot that has yet to answer."""
        self._started = ExitStack()
        self._bot: BackgroundTask[Action] | None = None
        self._screen: MatchScreen | None = None

    def start(self, screen: MatchScreen) -> None:
        self._screen = screen
        if self._opponent:
            self._opposing_bot = self._started.enter_context(self._opponent.start())
        self._call_bot()

    def stop(self) -> None:
        self._stop_thinking()
        self._started.close()

    def play(self, action: Action, seat: int) -> Iterator[Sequence[Event]]:
        yield self._act(action, seat)

    @property
    def thinking(self) -> "asyncio.Future[Action] | None":
        return self._bot.future if self._bot else None

    @property
    def has_ready_action(self) -> bool:
        return self._bot is not None and self._bot.future.done()

    def play_ready_action(self) -> Sequence[Event]:
        seat = self.run.status.to_act
        assert self._bot and seat is not None
        try:
            action = self._bot.future.result()
        except Forfeit as failure:
            if self._is_untried and self._screen:  # A mistyped command must not cost a saved game.
                self._bot = None
                self._screen.tell(f"The game is kept, but your bot failed: {failure}.")
                return ()
            action, self.forfeit = GIVE_UP, f"Your bot forfeits: {failure}."
        self._is_untried &= seat not in self._opposing
        return self._act(action, seat)

    def _act(self, action: Action, seat: int) -> Sequence[Event]:
        happened = self.run.act(action, seat)
        self._call_bot()
        return happened

    def _call_bot(self) -> None:
        self._stop_thinking()
        seat = self.run.status.to_act
        if seat is None:
            self.stop()
        elif seat not in (*self._people, *self.run.status.taken_over):
            self._bot = ask_bot(
                self.run, seat, self._opposing_bot if seat in self._opposing else None
            )
            self._bot.future.add_done_callback(self._bot_has_chosen)

    def _stop_thinking(self) -> None:
        if self._bot and not self._bot.future.cancel():
            self._bot.future.exception()  # A forfeit that was never played is no unseen fault.
        self._bot = None

    def _bot_has_chosen(self, future: "asyncio.Future[Action]") -> None:
        if self._screen and not future.cancelled():
            self._screen.changed()
