"""The places that levels are set in, each with a floor of its own."""

from typing import NamedTuple

from games.nichimoto.state import Level


class Floor(NamedTuple):
    place: str
    ink: str
    """Its inks are this with `-0` and `-1` for alternate tiles, and `-mark` for the pattern."""
    pattern: str
    """Rows of pixels, repeated across each tile."""
    text: str
    """What marks a tile where there are no pictures."""


FLOORS = (
    Floor("The night roof", "tile", ".", "· ·"),
    Floor("The tatami hall", "straw", "#### .... .... ....", "- -"),
    Floor("The bamboo grove", "bamboo", "#... #... #### #... #... #...", ": :"),
    Floor("The lacquer shrine", "lacquer", "#..... .#...# ..#.#. ...#.. ..#.#. .#...#", "' '"),
    Floor(
        "The stone garden", "stone", "######## #....... #....... ######## ....#... ....#...", ", ,"
    ),
    Floor(
        "The plum orchard", "plum", "........ .#...... ###..... .#...... ......#. ........", "` `"
    ),
)


def floor_of(level: Level) -> Floor:
    return FLOORS[(level.overall - 1) % len(FLOORS)]
