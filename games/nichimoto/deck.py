"""The symbols of one level. They are among its options, so a recording needs no set or history."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from games.nichimoto.answers import folded, spellings_of
from games.nichimoto.items import Item

MOST_CARDS = 250

Judged: TypeAlias = Literal["as written", "fairly", "with tones"]


class Card(Item, frozen=True, omit_defaults=True):
    weight: Annotated[int, Meta(ge=0, le=20)] = 1
    """How often the card is dealt. With 0 it is only ever a wrong choice."""
    new: bool = False
    alike: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    """The symbols to set beside it as wrong choices."""
    owed: Annotated[int, Meta(ge=0, le=9)] = 0
    """How many right answers, with no hint, a review or a drill needs of it."""
    lesson: Annotated[int, Meta(ge=0, le=MOST_CARDS)] = 0
    """Which corridor of a placement test asks it, counted from 1."""
    judged: Judged = "as written"
    """Which spellings are right. The rules set it, and rules 1 take only what is written."""

    @property
    def spellings(self) -> tuple[str, ...]:
        if self.judged == "as written":
            return super().spellings
        return spellings_of((self.reading, *self.also), self.judged == "with tones")

    @property
    def near_spellings(self) -> tuple[str, ...]:
        return tuple(map(folded, self.near))
