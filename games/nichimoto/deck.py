"""The symbols of one level. They are among its options, so a recording needs no set or history."""

from typing import Annotated

from msgspec import Meta

from games.nichimoto.items import Item

MOST_CARDS = 250


class Card(Item, frozen=True, omit_defaults=True):
    weight: Annotated[int, Meta(ge=0, le=20)] = 1
    """How often the card is dealt. With 0 it is only ever a wrong choice."""
    new: bool = False
    alike: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    """The symbols to set beside it as wrong choices."""
