"""The list of the campaign's battles, and beginning one."""

import datetime
from collections.abc import Iterable, Sequence
from functools import partial

from games.engine.log import Setup
from games.engine.setups import free_game
from games.once_a_pawn.campaign.battles import BATTLES, Battle
from games.once_a_pawn.progress import PawnProgress
from games.once_a_pawn.rules import GAME
from maps.chessboard.position import Position
from maps.chessboard.squares import Square
from tui.games.once_a_pawn.board_list import BoardList
from tui.games.once_a_pawn.chapters import CHAPTERS
from tui.games.once_a_pawn.story import Story
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen


def battle_setup(number: int, date: datetime.date) -> Setup:
    """Set a battle up. Its seed is fixed, so that the same moves always get the same answers."""
    return free_game(GAME, 0, {"battle": number}, date, chosen=False)


def begin_battle(screen: ArcadeScreen, number: int) -> None:
    """Tell a battle's part of the story, and then play it."""
    chapter, play = CHAPTERS[number], partial(screen.arcade.play, battle_setup(number, today()))
    heading = f"{number}. {BATTLES[number].name}"
    screen.app.push_screen(Story(play, [(chapter.art, chapter.story)], heading))


def aim_words(battle: Battle) -> str:
    when = "until" if battle.par == battle.last_turn else "by"
    return f"{CHAPTERS[battle.number].aim} {when} turn {battle.last_turn}."


class Campaign(BoardList):
    def __init__(self) -> None:
        super().__init__("Battles", "Campaign")
        self._won = PawnProgress(self.context.profile).battles()
        self._next = next((number for number in BATTLES if number not in self._won), len(BATTLES))
        self.menu.index = self._next - 1

    def note(self) -> str:
        stars = sum(self._won.get(it.number, it.par + 1) <= it.par for it in BATTLES.values())
        return f"★ {stars} of {len(BATTLES)}"

    def items(self) -> Sequence[Item]:
        return [*map(self._item, BATTLES.values())]

    def _item(self, battle: Battle) -> Item:
        label, turn = f"{battle.number} {battle.name}", self._won.get(battle.number)
        about = f"{aim_words(battle)}\nTeaches: {CHAPTERS[battle.number].teaches.lower()}."
        if battle.par < battle.last_turn:
            about += f" ★ by turn {battle.par}."
        if turn is None and battle.number > self._next:
            refuse = partial(self.tell, f"Win battle {self._next} first.")
            return Item(label, refuse, "locked", about)
        standing = "next" if turn is None else f"{'★ ' if turn <= battle.par else ''}turn {turn}"
        begin = partial(begin_battle, self, battle.number)
        return Item(label, partial(self.resume_or, begin, "battle", battle.number), standing, about)

    def position_of(self, index: int) -> Position:
        return BATTLES[index + 1].position()

    def goals_of(self, index: int, position: Position) -> Iterable[Square]:
        return BATTLES[index + 1].aim.squares(position)
