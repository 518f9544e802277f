"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.nichimoto.deck import Card
from games.nichimoto.state import Answer, Bar, Door, Level, Offer, Question, Room

_FIRST: DigestedFields = {
    Level: "seed leaderboard number lap overall difficulty deck hints unmet phase stop "
    "wait cards room door answers comebacks deals occasions",
    Room: "floor teleports jewels cat bar needed collar offers picked typed spare reveal",
    Door: "bar item cells opened chosen blocked",
    Offer: "way card hinted choices",
    Bar: "full left rate",
    Answer: "symbol right hinted taken_for",
    Card: "symbol reading also weight new alike",
}
DIGESTED: dict[int, DigestedFields] = {
    1: _FIRST,
    2: {
        **_FIRST,
        Level: f"{_FIRST[Level]} mode most_rooms pace owed tails slips",
        Room: f"{_FIRST[Room]} queue idle said is_finished",
        Question: "card counts",
        Card: f"{_FIRST[Card]} near owed lesson judged",
    },
}
