"""The rules against a second, naive reading of them that shares no code."""

import tomllib
from string import ascii_lowercase

import pytest

from games.once_a_pawn import bots
from games.once_a_pawn.boards import generated_board, written_board
from games.once_a_pawn.numbers import NUMBERS
from games.once_a_pawn.rules import GAME, new_match
from games.once_a_pawn.turns import after, legal_plies
from tests.support.boards import actions, board, text_of

FILES = [*ascii_lowercase, "aa", "ab", "ac", "ad", "ae", "af"]
NAME = {(x, y): f"{FILES[x]}{y + 1}" for x in range(32) for y in range(32)}
PLACE = {name: place for place, name in NAME.items()}
LINES, SLANTS = [(0, 1), (1, 0), (0, -1), (-1, 0)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LEAPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
WAYS = {
    "pawn": [(way, 2) for way in LINES + SLANTS],
    "knight": [(way, 1) for way in LEAPS],
    "bishop": [(way, 31) for way in SLANTS] + [(way, 1) for way in LINES],
    "rook": [(way, 31) for way in LINES],
    "queen": [(way, 31) for way in LINES + SLANTS],
    "king": [(way, 1) for way in LINES + SLANTS],
}
BUILDINGS = ("camp", "mine", "city")


class Naive:
    def __init__(self, text):
        file = tomllib.loads(text)
        ranks = file["terrain"].split()[::-1]
        self.land = {(x, y): ranks[y][x] for x, y in NAME}
        self.side = file.get("to_move", "blue")
        self.units, self.buildings, self.stock, self.pending = {}, {}, {}, {}
        for side in ("blue", "red"):
            self.stock[side] = file[side]["wood"], file[side]["metal"]
            for kind in (*WAYS, *BUILDINGS):
                for name in file[side].get(kind, []):
                    (self.units if kind in WAYS else self.buildings)[PLACE[name]] = side, kind
            if "pending" in file[side]:
                kind, name = file[side]["pending"].split("@")
                self.pending[PLACE[name]] = side, kind

    def actions(self):
        mine = {place: kind for place, (side, kind) in self.units.items() if side == self.side}
        found = []
        for place, kind in mine.items():
            for (dx, dy), most in WAYS[kind]:
                for steps in range(1, most + 1):
                    to = place[0] + dx * steps, place[1] + dy * steps
                    if self.land.get(to) not in (".", "=") or to in mine:
                        break
                    found.append(f"{NAME[place]}-{NAME[to]}")
                    if to in self.units or to in self.buildings:
                        break
        wood, metal = self.stock[self.side]
        for kind, price in NUMBERS[1].prices.items():
            if wood >= price.wood and metal >= price.metal:
                found += [f"{kind}@{NAME[place]}" for place in self.places_for(kind, mine)]
        return found or ["pass"]

    def places_for(self, kind, mine):
        if kind in BUILDINGS:
            rivals = [
                p for p, (_, it) in (self.buildings | self.pending).items() if it == kind != "city"
            ]
            return [
                place
                for place, unit in mine.items()
                if unit == "pawn" and self.land[place] == "." and place not in self.buildings
                if all(apart(place, rival) > 6 for rival in rivals)
            ]
        if len(mine) >= 16 or (kind == "pawn" and list(mine.values()).count("pawn") >= 8):
            return []
        return [
            p for p, it in self.buildings.items() if it == (self.side, "city") and p not in mine
        ]

    def after(self, action):
        new = object.__new__(Naive)
        vars(new).update(
            {k: dict(v) if k not in ("land", "side") else v for k, v in vars(self).items()}
        )
        if "-" in action:
            origin, to = (PLACE[name] for name in action.split("-"))
            if new.units.get(to, "  ")[1] == "king":
                return None
            new.units[to] = new.units.pop(origin)
            new.pending.pop(to, None)
            if to in new.buildings:
                new.buildings[to] = self.side, new.buildings[to][1]
        elif "@" in action:
            kind, name = action.split("@")
            new.pending[PLACE[name]] = self.side, kind
            wood, metal = new.stock[self.side]
            new.stock[self.side] = (
                wood - NUMBERS[1].prices[kind].wood,
                metal - NUMBERS[1].prices[kind].metal,
            )
        new.side = side = "red" if self.side == "blue" else "blue"
        for place, (owner, kind) in list(new.pending.items()):
            if owner == side:
                (new.buildings if kind in BUILDINGS else new.units)[place] = new.pending.pop(place)
        wood, metal = new.stock[side]
        new.stock[side] = wood + new.harvest("camp", "T"), metal + new.harvest("mine", "^")
        return new

    def harvest(self, kind, mark):
        sites = [place for place, it in self.buildings.items() if it == (self.side, kind)]
        near = range(-3, 4)
        return sum(
            self.land.get((x + i, y + j)) == mark for x, y in sites for i in near for j in near
        )

    def count(self, depth):
        if depth == 1:
            return len(self.actions())
        return sum(later.count(depth - 1) for later in map(self.after, self.actions()) if later)


def apart(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def count(position, depth):
    plies = legal_plies(position)
    if depth == 1:
        return len(plies)
    laters = (after(position, ply) for ply in plies)
    return sum(count(later, depth - 1) for later in laters if later.to_move != position.to_move)


YARD = "~a9:af9 ~i1:i8"
POSITIONS = {
    "opening": lambda: text_of(generated_board(1)),
    "melee": lambda: board("Ka1 Qc3 Nd2 Me5", "Kh8 Rg4 Bf7 Wc6 Pc6", f"{YARD} Td4 ^f5 =d9"),
    "economy": lambda: board(
        "Ka1 Pc3 Cb6 Wa4", "Kh8 Pg5 Cf2 knight@f2", f"{YARD} Tb3 Tc5 ^e4", (158, 60), (100, 0)
    ),
    "rival sites": lambda: board("Ka1 Pc3 Cd4", "Kh8 Pf4 camp@f4", YARD, (400, 400), (300, 100)),
    "no moves": lambda: board("Ka1 Cd4", "Kh8 Pf4", f"{YARD} ^a2:b2 ^b1", (59, 0)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", POSITIONS)
def test_move_counts_to_depth_three_agree(name):
    text = POSITIONS[name]()
    assert count(written_board(name, text), 3) == Naive(text).count(3) > 0


@pytest.mark.slow
def test_the_legal_actions_agree_through_a_whole_match():
    match = new_match(generated_board(2))
    naive = Naive(text_of(match.position))
    while (side := GAME.status(match).to_act) is not None:
        assert actions(match.position) == set(naive.actions())
        action = bots.choose(match, "classic", 0)
        GAME.apply(match, side, action)
        naive = naive.after(action)
    assert len(match.history) > 50
