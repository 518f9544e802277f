"""The plans of the economy: where to build, and what to train."""

import math
from functools import lru_cache
from itertools import islice

from games.once_a_pawn import numbers
from games.once_a_pawn.actions import Move
from games.once_a_pawn.bots.proposals import Proposals
from games.once_a_pawn.bots.styles import WORTH
from games.once_a_pawn.economy import income, sites_of, why_not_order
from games.once_a_pawn.ground import HARVESTS, Ground
from games.once_a_pawn.numbers import Goods
from maps.chessboard.position import RECRUITS, Kind, Order
from maps.chessboard.squares import ONLY, Square, Squares, distance, each, set_of, widened

POOR_YIELD = 4
PLENTY = 500
"""With this much in stock, more of it matters less."""
NEVER = 99
AT_ONCE = 120
OUTPOST_GAIN = 8
"""How much nearer the enemy king a second city has to be."""


class EconomyPlanner:
    """Proposes buildings and recruits, and the pawn moves that lead to them."""

    def __init__(self, proposals: Proposals) -> None:
        self.proposals = proposals
        self.position, self.style = proposals.position, proposals.style
        self.numbers, realm = numbers.numbers_of(self.position), self.position.mover
        self.stock = Goods(realm.wood, realm.metal)
        self.income = income(self.position, realm)
        self.cities = [at for at, kind in realm.buildings.items() if kind == "city"]
        self.raiders = len(proposals.units("bishop", "rook", "queen"))
        self.promised_wood = 0
        """The wood set aside for a pawn that is nearly at its site."""

    def advise(self) -> None:
        for kind, stock, earned in zip(HARVESTS, self.stock, self.income, strict=True):
            need = 0.6 if stock > PLENTY else 1 if earned else 1.6
            if kind == "mine" and earned and self.style.early_raiders and not self.raiders:
                need /= 10
            self._claim_sites(kind, self.style.site_per_yield * need)
        self._found_city()
        self._recruit()

    def _claim_sites(self, kind: Kind, per_yield: float) -> None:
        proposals, price = self.proposals, self.numbers.prices[kind].wood
        sites = self._free_sites(kind)
        if kind == "mine" and not self.income.wood and self._free_sites("camp"):
            price += self.numbers.prices["camp"].wood  # The last wood must go on a camp.
        wait = self._turns_to_afford(Goods(price, 0), self.stock)
        for pawn in proposals.units("pawn"):
            if not (site := self._best_site(pawn, sites, wait)):
                continue
            moves, amount, squares = site
            if moves <= 3 or not self.income.wood:
                self.promised_wood = max(self.promised_wood, price - moves * self.income.wood)
            if moves:
                proposals.send(pawn, squares, amount * per_yield, self.style.walk_fading)
            elif not wait:
                proposals.add(Order(kind, pawn), amount * per_yield / self.style.walk_fading)

    def _free_sites(self, kind: Kind) -> list[tuple[int, Squares]]:
        proposals = self.proposals
        crowded = widened(set_of(sites_of(self.position, kind)), numbers.LEAST_GAP)
        free = (
            ~crowded
            & ~proposals.context.buildings
            & ~proposals.them.attacks
            & ~proposals.them.squares
        )
        ranked = _sites_by_yield(proposals.context.ground, kind)
        return [(amount, squares & free) for amount, squares in ranked if squares & free]

    def _best_site(
        self, pawn: Square, sites: list[tuple[int, Squares]], wait: float
    ) -> tuple[int, int, Squares] | None:
        """Pick a pawn's site, as its distance in moves, its yield and its squares.

        A building stands for good, so a pawn that has picked a patch goes on to its best square.
        """
        walk, vacant = (
            self.proposals.approach("pawn", ONLY[pawn]),
            ~self.proposals.us.squares | ONLY[pawn],
        )
        found = [(amount, walk.nearest(squares & vacant)) for amount, squares in sites]
        options = [(way[0], amount, way[1]) for amount, way in found if way]
        timely = [option for option in options if option[0] + 2 >= wait]
        if not timely:
            return None
        moves, amount, squares = max(
            timely, key=lambda it: it[1] * math.prod([self.style.walk_fading] * it[0])
        )
        patch = widened(squares, numbers.LEAST_GAP)
        return next(
            option
            for option in options
            if option[2] & patch and option[0] <= moves + (3 if option[1] > amount + 1 else 1)
        )

    def _found_city(self) -> None:
        """Propose a city to replace a lost one or, with spare wood, to train nearer the enemy."""
        proposals, king = self.proposals, self.proposals.them.king
        outpost = self.style.outpost if self.stock.wood > PLENTY else 0
        points = outpost if self.cities else self.style.recruit
        nearest = min((distance(city, king) for city in self.cities), default=NEVER)
        for pawn in proposals.units("pawn") if points else ():
            order = Order("city", pawn)
            if nearest - distance(pawn, king) >= OUTPOST_GAIN and not why_not_order(
                self.position, order
            ):
                proposals.add(order, points)

    def _recruit(self) -> None:
        proposals = self.proposals
        for kind, points in self._recruits_wanted().items():
            for city in self.cities:
                if city in proposals.us.units:
                    for target in islice(
                        each(proposals.safe[city] & ~proposals.context.buildings), 3
                    ):
                        proposals.add(Move(city, target), points / 2)
                elif not why_not_order(self.position, Order(kind, city)):
                    proposals.add(
                        Order(kind, city), points - distance(city, proposals.them.king) / 4
                    )

    def _recruits_wanted(self) -> dict[Kind, float]:
        """Score the best unit that is soon affordable, and any other that would hardly delay it."""
        style, pawns = self.style, len(self.proposals.units("pawn"))
        if self.raiders < style.early_raiders and all(self.income):
            for kind in ("rook", "bishop"):
                if not self._turns_to_afford(self.numbers.prices[kind], self.stock):
                    return {kind: AT_ONCE}
        spare = Goods(self.stock.wood - self.promised_wood, self.stock.metal)
        kinds = [kind for kind in RECRUITS if kind != "pawn" or pawns < self.numbers.most_pawns]
        waits = {kind: self._turns_to_afford(self.numbers.prices[kind], spare) for kind in kinds}
        soon = [kind for kind in kinds if waits[kind] <= style.patience * WORTH[kind] / 200]
        if not soon or len(self.proposals.us.units) >= self.numbers.most_units:
            return {}
        best = max(soon, key=WORTH.__getitem__)
        if WORTH[best] < WORTH["bishop"] and waits["bishop"] < NEVER:
            best = "bishop"
        wanted: dict[Kind, float] = {}
        for kind in (it for it in kinds if not waits[it]):
            left = Goods(
                spare.wood - self.numbers.prices[kind].wood,
                spare.metal - self.numbers.prices[kind].metal,
            )
            delay = self._turns_to_afford(self.numbers.prices[best], left) - waits[best]
            if kind == best or (kind == "pawn" and pawns < style.builders):
                wanted[kind] = style.recruit + WORTH[kind] / 12
            elif waits[best] and delay <= 1:
                wanted[kind] = style.recruit / 2 + WORTH[kind] / 12
        return wanted

    def _turns_to_afford(self, price: Goods, stock: Goods) -> float:
        shortfalls = zip(price, stock, self.income, strict=True)
        return max(
            0 if has >= cost else (cost - has) / earned if earned else NEVER
            for cost, has, earned in shortfalls
        )


@lru_cache(maxsize=4)
def _sites_by_yield(ground: Ground, kind: Kind) -> list[tuple[int, Squares]]:
    """Group the sites by yield, richest first, leaving out poor ones if the board has better."""
    sites: dict[int, Squares] = {}
    for square in each(ground.buildable):
        amount = ground.yield_of(kind, square)
        sites[amount] = sites.get(amount, 0) | ONLY[square]
    least = max(min(POOR_YIELD, max(sites, default=0)), 1)
    return sorted((site for site in sites.items() if site[0] >= least), reverse=True)
