"""Every action of the kinds that `legal_actions` lists, legal or not, written without its help."""

from itertools import product
from random import Random
from string import ascii_lowercase

from games.espionage import actions as espionage
from games.espionage.numbers import DECK
from games.parasites.infection.mutations import MUTATIONS
from games.parasites.infection.organs import ORGANS
from maps.chessboard.position import BUILDINGS, UNITS
from maps.chessboard.squares import NAMES, point_of

WAYS = "up", "down", "left", "right"
COMPASS = "n", "ne", "e", "se", "s", "sw", "w", "nw"


def sneak_ops(run):
    return [
        *(f"{verb} {way}" for verb, way in product(("step", "run"), (*COMPASS, "up"))),
        *(f"save {how}" for how in ("disks", "briefing", "free")),
        *("wait", "stop", "knock", "retry", "skip"),
    ]


def parasites(run):
    return [
        *WAYS,
        "stop",
        "wait",
        "use",
        *(f"take {it}" for it in MUTATIONS),
        *(f"enter {it}" for it in ORGANS),
    ]


def nichimoto(run):
    """Any character at all may be typed. Those that count are a to z and those of the readings."""
    readings = "".join(it for card in run.state.deck for it in card.spellings)
    return [
        *(f"type {letter}" for letter in sorted({*ascii_lowercase, *readings})),
        *(f"pick {way}" for way in WAYS),
        *(f"choose {number}" for number in range(30)),
        *("go on", "unpick", "erase"),
    ]


def spy_plays(run):
    numbers = range(38)
    return [
        "end",
        *DECK,
        *(f"discard {card}" for card in DECK),
        *(f"{card} {number}" for card, number in product(DECK, numbers)),
        *(f"diagonal {number} {slope}" for number, slope in product(numbers, ("up", "down"))),
    ]


def pawn_plies(run):
    """A million moves are too many, so those far from the mover's pieces are a sample."""
    points = {point_of(square): square for square in NAMES}
    position, chance, squares = run.state.position, Random(run.tick), list(NAMES)
    own, other = position.realms[position.to_move], position.realms[1 - position.to_move]

    def near(square):
        x, y = point_of(square)
        around = product(range(x - 2, x + 3), range(y - 2, y + 3))
        return [points[point] for point in around if point in points]

    moves = [(unit, at) for unit in own.units for at in near(unit)]
    moves += product(chance.sample(sorted(own.units), min(len(own.units), 2)), squares)
    moves += [(unit, at) for unit in list(other.units)[:2] for at in near(unit)]
    sites = {at for piece in (*own.units, *own.buildings) for at in near(piece)}
    sites |= {*other.buildings, *chance.sample(squares, 20)}
    return [
        "pass",
        *(f"{NAMES[origin]}-{NAMES[target]}" for origin, target in moves),
        *(f"{kind}@{NAMES[at]}" for kind, at in product((*UNITS, *BUILDINGS), sorted(sites))),
    ]


CANDIDATES = {
    "sneak-ops": sneak_ops,
    "parasites": parasites,
    "once-a-pawn": pawn_plies,
    "espionage": spy_plays,
    "nichimoto": nichimoto,
}
MEANINGS = {"espionage": lambda it: it if it.startswith("accuse") else espionage.parse(it)}
"""For a game with several spellings of one action, what an action comes to."""
