"""Random input that seeks out screens: it tries every menu item and control that it can get to."""

import pkgutil
import re
from collections import Counter, deque
from decimal import Decimal
from importlib import import_module

from textual import events
from textual.screen import Screen

import tui
from chunks.codes import code_of
from tests.support.monkey import Monkey
from tests.support.workshop import corridor
from tui.cli.scripts import reader
from tui.kit.keys import character_of
from tui.kit.terminal.internals import settle
from tui.kit.widgets.menu import Menu
from tui.online.account import Deleted
from tui.online.waiting import Waiting
from tui.screens.dialogs import Confirm
from tui.screens.home import Home
from tui.screens.play.game_over import GameOver
from tui.screens.play.pause import Pause
from tui.screens.play.screen import PlayScreen
from tui.screens.prompt import Prompt
from tui.screens.too_small import TooSmall

OF_ONE_GAME = PlayScreen | Pause | GameOver | Waiting
LONGEST_MENU = 16
"""Of a longer one, which is a list of like things, only the two ends are tried."""
DULL_CONTROLS = {"up", "down", "left", "right", "mute", "quit", "zoom_in", "zoom_out", "help"}
ANSWERS = {
    "a name": "bob",
    "a word": "the",
    "a code": code_of(corridor("Pasted", 2)),
    "a list": "马,mǎ\n鱼,yú\n鸟,\n猫,māo\n山,shān\n长,cháng\n水,shuǐ",
}
ONLY_FOR_ONE_SYSTEM = re.compile(r"tui\.(__main__|server|kit\.terminal)\b")


def screen_classes():
    for module in pkgutil.walk_packages(tui.__path__, "tui."):
        if not ONLY_FOR_ONE_SYSTEM.match(module.name):
            import_module(module.name)
    found, waiting = set(), [Screen]
    while waiting:
        waiting += (subclasses := waiting.pop().__subclasses__())
        found.update(it for it in subclasses if it.__module__.startswith("tui."))
    return found


def never_reached(screens):
    """Name each class of screen that had no random input, either itself or in a subclass."""
    reached = {base for screen in screens for base in screen.__mro__}
    return sorted(f"{it.__module__}.{it.__name__}" for it in screen_classes() - reached)


class Routes:
    """What each place offers, and where each of those moves led when it was last tried."""

    def __init__(self):
        self.offers, self.leads_to, self.screens = {}, {}, Counter()

    def toward(self, start, is_wanted):
        """Find the first move of the shortest known way to an untried move or a wanted place."""
        queue, seen = deque([(start, None)]), {start}
        while queue:
            place, first = queue.popleft()
            if first and is_wanted(place):
                return first
            for move in self.offers.get(place, ()):
                if (place, move) not in self.leads_to:
                    return first or move
                if (beyond := self.leads_to[place, move]) not in seen:
                    seen.add(beyond)
                    queue.append((beyond, first or move))
        return None


class Explorer(Monkey):
    """Gives each class of screen its share of random steps, and ends when it finds no more."""

    def __init__(self, arcade, name, opening, routes, seed, share):
        """`opening` is given this explorer, and shows the first screen."""
        super().__init__(None, seed, arcade=arcade)
        self.opening, self.routes, self.share = opening, routes, share
        self.name, self.screens, self._first_moves = name, routes.screens, set()
        self.has_deleted_account = False
        self._answers = {}
        self.meanwhile = lambda: None
        """What other players do between its steps."""

    async def _play(self, steps):
        await settle(self.arcade)
        await self.opening(self)
        self._first_screens = list(self.arcade.screen_stack)
        for _ in range(steps):
            if self._wants_input([type(self.arcade.front)]):
                await self._take_random_step()
            elif not await self._move_on():
                if self.has_deleted_account or isinstance(self.arcade.front, Home):
                    break
                await self._find_way_out()
            self.has_deleted_account |= isinstance(self.arcade.front, Deleted)
            self.meanwhile()
            await settle(self.arcade)
        if not self.has_deleted_account:
            await self._find_way_out()

    @property
    def has_more_to_try(self):
        """Whether to begin again, since most moves leave an opening's screens for good."""
        return self.has_deleted_account or not self._first_moves <= self.routes.leads_to.keys()

    def _wants_input(self, place):
        return self.screens[place[0]] < self.share

    def _place(self):
        front = self.arcade.front
        if front in self._first_screens and isinstance(front, OF_ONE_GAME):
            return type(front), self.name  # The opening has put this game in a state of its own.
        if isinstance(
            front, Pause | GameOver | Confirm | Prompt
        ):  # Where these lead is up to the page.
            return type(front), type(self.arcade.screen_stack[1]), front.heading
        return type(front), self._answers.get(front, "")

    async def _move_on(self):
        place, moves = self._place(), self._moves()
        self.routes.offers[place] = list(moves)
        if self.arcade.front in self._first_screens:
            self._first_moves |= {(place, move) for move in moves}
        if not (move := self.routes.toward(place, self._wants_input)):
            return False
        self.recent.append((place[0].__name__, move))
        await moves[move]()
        await settle(self.arcade)
        if self.arcade.context.settings.keys:
            self.arcade.change_setting("keys", {})
        self.routes.leads_to[place, move] = self._place()
        return True

    def _moves(self):
        front, take, moves = self.arcade.front, self.player.take, {}
        alike = Counter()
        for menu in front.query(Menu):
            count = len(menu.items)
            for at in range(count) if count <= LONGEST_MENU else (0, 1, -3, -2, -1):
                name = re.sub(r"\d+", "", menu.items[at].label) if count <= LONGEST_MENU else at
                alike[name] += 1
                moves["choose", name, alike[name]] = lambda menu=menu, at=at: self._choose(menu, at)
        for control in sorted(front.controls().keys() - DULL_CONTROLS):
            for key in self.arcade.keymap.keys_of(control)[:1]:
                moves["press", control] = lambda key=key: self._press(key)
        for name, text in ANSWERS.items() if front.TAKES_TEXT else ():
            moves["answer", name] = lambda text=text: self._answer(text)
        moves["press", "back"] = lambda: self._press("escape")  # Even where it is no control.
        moves["wait", 4] = lambda: take(reader.Wait(Decimal(4)))
        if isinstance(front, TooSmall):
            moves["resize", 80] = lambda: take(reader.Resize((80, 24)))
        return moves

    # These two do not wait for a bot or a solver, so that its screen gets some input too.

    async def _choose(self, menu, index):
        menu.choose(index % len(menu.items))

    async def _press(self, key):
        self.arcade.post_message(events.Key(key, character_of(key)))

    async def _answer(self, text):
        if self.arcade.front.query(Menu):  # Its items may now lead elsewhere.
            self._answers[self.arcade.front] = text
        for step in (reader.Press(["ctrl+u"]), reader.Paste(text), reader.Press(["enter"])):
            await self.player.take(step)
