"""Simulated players of Nichimoto."""

from random import Random

from games.engine.game import IllegalAction
from games.nichimoto.events import RoomCleared, TimeRanOut
from maps.floors import walks_from

HUMAN_PACE = 45
"""Ticks for each answer."""


def best_offer(room):
    """The step towards the nearest jewel of the kind that it is collecting, round the others."""
    kinds = [jewel == "anti" for jewel in room.collar]
    wants_anti = sum(kinds) * 2 > len(kinds)
    wanted = [at for at, jewel in room.jewels if (jewel == "anti") == wants_anti]
    clear = room.floor.copy()
    for (x, y), jewel in room.jewels:
        clear[y, x] = (jewel == "anti") == wants_anti
    ways = walks_from(clear, *wanted), walks_from(room.floor, *wanted)
    return min(room.offers, key=lambda it: [way.get(room.beside_cat(it.way), 99) for way in ways])


class Reader:
    """Knows the set, but for a share of slips."""

    def __init__(self, accuracy=1.0, pace=HUMAN_PACE, seed=0):
        self.accuracy, self.pace, self.random = accuracy, pace, Random(seed)

    def answer(self, level):
        right = self.random.random() < self.accuracy
        if door := level.door:
            cells = [at for at in range(len(door.cells)) if at not in door.chosen]
            return [f"choose {next(at for at in cells if door.matches(at) == right) + 1}"]
        offer = best_offer(level.room)
        index = next(at for at, card in enumerate(offer.choices) if (card == offer.card) == right)
        return [f"pick {offer.way.value}", f"choose {index + 1}"]


class Guesser(Reader):
    """Knows the way, but not one reading."""

    def answer(self, level):
        if door := level.door:
            cells = [at for at in range(len(door.cells)) if at not in door.chosen]
            return [f"choose {self.random.choice(cells) + 1}"]
        return [f"pick {best_offer(level.room).way.value}", f"choose {self.random.randint(1, 4)}"]


class Copier(Guesser):
    """Types what the last miss showed on the tile that it wants, and otherwise guesses."""

    copied = None

    def answer(self, level):
        copied, self.copied = self.copied, None
        if level.room and copied:
            return [f"type {letter}" for letter in copied]
        return super().answer(level)

    def watch(self, level):
        if level.room and level.room.reveal:
            self.copied = best_offer(level.room).card.reading


class Masher(Reader):
    """Types every reading of the set in turn, and chooses everything."""

    def answer(self, level):
        if door := level.door:
            return [f"choose {at + 1}" for at in range(len(door.cells))]
        return [f"type {letter}" for letter in self.random.choice(level.deck).reading]


class RulingOut(Guesser):
    """Knows only the first ten hiragana. It uses every hint, and rules out what it knows."""

    KNOWN = "あいうえおかきくけこ"

    def answer(self, level):
        if door := level.door:
            found = {door.cells[at].symbol for at in door.chosen if door.matches(at)}
            wrong = {door.cells[at].symbol for at in door.chosen} - found
            wanted = found or self._possible(door.item, door.cells) - wrong
            cells = [at for at, it in enumerate(door.cells) if it.symbol in wanted]
            return [f"choose {self.random.choice([*set(cells) - set(door.chosen)]) + 1}"]
        offer = best_offer(level.room)
        wanted = {offer.card.symbol} if offer.hinted else self._possible(offer.card, offer.choices)
        choices = [at for at, it in enumerate(offer.choices) if it.symbol in wanted]
        return [f"pick {offer.way.value}", f"choose {self.random.choice(choices) + 1}"]

    def _possible(self, card, cards):
        unknown = {it.symbol for it in cards if it.symbol not in self.KNOWN}
        return unknown if card.symbol in unknown else {card.symbol}


def attempt(run, player):
    """Play one room, or one try at the door. Returns whether it was won."""
    level = run.state
    while level.wait and level.phase != "map":
        run.advance()
    while level.phase in ("map", "card"):
        run.act("go on")
    work = 0
    while not run.over:
        happened = list(run.advance())
        stage = level.door or level.room
        getattr(player, "watch", id)(level)
        busy = level.wait or (stage.blocked if level.door else stage.reveal)
        work = 0 if busy else work + 1
        if work >= player.pace and not run.over:
            work = 0
            for action in player.answer(level):
                try:
                    happened += run.act(action)
                except IllegalAction:
                    continue
        if any(isinstance(event, RoomCleared | TimeRanOut) for event in happened):
            return not any(isinstance(event, TimeRanOut) for event in happened)
    return True


def play_level(run, player, most_losses=20):
    """Returns how many rooms and doors were lost on the way."""
    losses = 0
    while not run.over and losses < most_losses:
        losses += not attempt(run, player)
    return losses
