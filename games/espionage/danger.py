"""What the enemy could know of a group, worked out from that group's own view.

A group knows where its spies and Baits were, and so what each public search was told. It cannot
know where an Around looked, or whom the enemy rule out by being them.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from games.espionage.crowd import Person
from games.espionage.seats import Group, Seat, group_of
from games.espionage.state import Deed
from games.espionage.view import tricks_after_each


def as_the_enemy_heard_it(record: Sequence[Deed], group: Group) -> tuple[Deed, ...]:
    """Return a group's record, with the answers that the enemy's public searches got."""
    heard: list[Deed] = []
    dead: list[Person | None] = []
    for deed, tricks in tricks_after_each(record):
        if deed.kind == "assassinate":
            dead.append(deed.person)
        elif is_public_search(deed, 1 - group):
            spies = list(enumerate(deed.identities))[group::2]
            seen = [who for seat, who in spies if who not in dead and (seat, None) not in tricks]
            baits = [bait for seat, bait in tricks if group_of(seat) == group]
            deed = replace(deed, notice=any(sign in deed.area for sign in (*seen, *baits)))
        heard.append(deed)
    return tuple(heard)


def is_public_search(deed: Deed, searchers: Group) -> bool:
    return bool(deed.area) and deed.kind != "around" and group_of(deed.seat) == searchers


def spies_covered(record: Sequence[Deed], index: int, group: Group) -> list[Seat]:
    """List a group's living spies who stood in the area of that deed, if it is an enemy search."""
    deed = record[index]
    if not is_public_search(deed, 1 - group):
        return []
    dead = {it.person for it in record[:index] if it.kind == "assassinate"}
    seats = range(group, len(deed.identities), 2)
    return [seat for seat in seats if deed.identities[seat] in set(deed.area) - dead]
