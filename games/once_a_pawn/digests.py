"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.once_a_pawn.state import Draws, Played, State
from maps.chessboard.position import Order, Position, Realm

_FIRST: DigestedFields = {
    State: "opening position level history aid resigned",
    Played: "side turn action piece took",
    Position: "name terrain realms to_move turn",
    Realm: "wood metal units buildings pending",
    Order: "kind at",
}
DIGESTED: dict[int, DigestedFields] = {
    1: _FIRST,
    2: {**_FIRST, State: f"{_FIRST[State]} person draws", Draws: "offered_by offered_after agreed"},
}
