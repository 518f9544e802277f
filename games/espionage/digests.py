"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.espionage.cases.clues import Case, Clue
from games.espionage.cases.state import CaseState, Search
from games.espionage.state import Deed, Spy, State, Trick

DIGESTED: dict[int, DigestedFields] = {
    1: {
        State: "seed level spies deck black last_to_move notes discards record dead turn "
        "seat phase played resigned draws_of_chance",
        Spy: "identity hand alive tricks",
        Trick: "turns_left bait",
        Deed: "turn seat kind area person other card notice lie identities",
        CaseState: "case answer marks clue_marks pins searches seconds accused resigned hinted",
        Case: "grade title outfits spies lies clues",
        Clue: "kind about counts phrasing",
        Search: "line number notice",
    }
}
