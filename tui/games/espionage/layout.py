"""Where the crowd, the hand and the panels go."""

from textual.geometry import Offset, Region

from games.espionage.crowd import CROWD, Person, place_of
from games.espionage.numbers import NUMBERS, SIDE

SIDE_COLUMNS = 26
END_COLUMNS = 8


class Layout:
    def __init__(self, width: int, height: int, seats: int, guided: bool = False) -> None:
        card_rows = 7 if height >= 43 else 5 if height >= 29 else 4
        self.tile = min((width - SIDE_COLUMNS) // SIDE, 15), min((height - card_rows) // SIDE, 6)
        across, down = (side * SIDE for side in self.tile)
        whole = min(width, across + 2 * SIDE_COLUMNS), down + card_rows
        room = Region((width - whole[0]) // 2, (height - whole[1]) // 2, *whole)
        above, self.hand = room.split_horizontal(down)
        self.crowd, side = above.split_vertical(across)
        roomy = down >= 24
        self.informer, rest = side.split_horizontal((8 if roomy else 6) + (3 if guided else 0))
        self.spies, self.log = rest.split_horizontal(2 + self.spy_rows(seats, roomy))

    @staticmethod
    def spy_rows(seats: int, roomy: bool) -> int:
        """Count the rows of the list of spies. Where rows are short, the enemy share one."""
        return seats if roomy or seats <= 4 else seats // 2 + 1

    def tile_of(self, person: Person) -> Region:
        (x, y), (width, height) = place_of(person), self.tile
        return Region(x * width, y * height, width, height).translate(self.crowd.offset)

    def person_under(self, cell: Offset) -> Person | None:
        return next((person for person in CROWD if self.tile_of(person).contains(*cell)), None)

    def slots(self, cards: int) -> list[Region]:
        """Return a region for each card, and a last for the button that ends the turn."""
        hand = self.hand
        pitch = min((hand.width - END_COLUMNS) // max(cards, NUMBERS[1].hand_limit), 17)
        places = [
            Region(hand.x + at * pitch, hand.y, pitch - 1, hand.height) for at in range(cards)
        ]
        return [*places, Region(hand.right - END_COLUMNS, hand.y, END_COLUMNS, hand.height)]
