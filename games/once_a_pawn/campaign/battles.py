"""The eight battles. A released battle never changes, since recordings are made of it."""

from pathlib import Path
from typing import NamedTuple

from games.once_a_pawn.campaign.aims import Aim, Capture, Defend, Earn, Seize
from maps.chessboard.position import Position, Side
from maps.chessboard.reader import parse_board

BOARDS = Path(__file__).with_name("boards")


class Battle(NamedTuple):
    number: int
    name: str
    aim: Aim
    last_turn: int
    par: int
    """A win by this turn earns a star."""
    level: str

    def position(self) -> Position:
        path = BOARDS / f"{self.number}.toml"
        return parse_board(path, path.read_text(encoding="utf-8"))

    def loser(self, position: Position) -> Side | None:
        winner = self.aim.winner(position, position.turn > self.last_turn)
        return None if winner is None else 1 - winner


BATTLES = {
    battle.number: battle
    for battle in (
        Battle(1, "The Waking", Seize(("h12", "v12")), 12, 6, "classic"),
        Battle(2, "Timber and Ore", Earn(28, 14), 14, 8, "classic"),
        Battle(3, "The Muster", Seize(("f22", "p24", "z20")), 16, 8, "classic"),
        Battle(4, "Over the Water", Seize(("q20",)), 16, 8, "classic"),
        Battle(5, "Hold the Bridge", Defend("p9"), 10, 10, "normal"),
        Battle(6, "The Red Queen", Capture("queen"), 8, 3, "normal"),
        Battle(7, "The Net", Capture("king"), 20, 8, "normal"),
        Battle(8, "The Wizard's Keep", Capture("king"), 90, 55, "normal"),
    )
}
