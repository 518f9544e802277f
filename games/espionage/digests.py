"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.espionage.state import Deed, Spy, State, Trick

DIGESTED: dict[int, DigestedFields] = {
    1: {
        State: "seed level spies deck black last_to_move notes discards record dead turn "
        "seat phase played resigned draws_of_chance",
        Spy: "identity hand alive tricks",
        Trick: "turns_left bait",
        Deed: "turn seat kind area person other card notice lie identities",
    }
}
