"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.once_a_pawn.state import Played, State
from maps.chessboard.position import Order, Position, Realm

DIGESTED: dict[int, DigestedFields] = {
    1: {
        State: "opening position level history aid resigned",
        Played: "side turn action piece took",
        Position: "name terrain realms to_move turn",
        Realm: "wood metal units buildings pending",
        Order: "kind at",
    }
}
