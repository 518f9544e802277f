"""The plans of the economy: where to build, and what to train."""

from functools import lru_cache

from games.once_a_pawn import numbers
from games.once_a_pawn.actions import Move
from games.once_a_pawn.bots.proposals import Proposals
from games.once_a_pawn.bots.styles import RAIDERS, WORTH
from games.once_a_pawn.economy import income, sites_of, why_not_order
from games.once_a_pawn.ground import HARVESTS, Ground
from games.once_a_pawn.numbers import Goods
from maps.chessboard.position import RECRUITS, Kind, Order
from maps.chessboard.squares import ONLY, Square, Squares, distance, each, set_of, widened

POOR_YIELD, RICH_YIELD = 4, 12
PLENTY = 500
"""With this much in stock, more of it matters less."""
POINTS_PER_GOOD = 0.7
MORE_WOOD = 8
NEVER = 99
AT_ONCE = 120
MOST_FOR_A_SITE = 150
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
        self.raiders = len(proposals.units(*RAIDERS))
        self.promised_wood = 0
        """The wood set aside for a pawn that is nearly at its site."""

    def advise(self) -> None:
        rivals = income(self.position, self.position.opponent)
        for kind, stock, earned, rival in zip(
            HARVESTS, self.stock, self.income, rivals, strict=True
        ):
            need = 0.3 if stock > PLENTY else 1 if earned else 1.5
            if kind == "mine" and earned and self.raiders < min(self.style.early_raiders, 1):
                need /= 10
            if earned >= self.style.enough_income + (MORE_WOOD if kind == "camp" else 0):
                need /= 3
            need *= 1 + self.style.balance * (max(self.income) - earned)
            if earned < max(
                rival + self.style.commanding_income, self.style.enough_income * 2 // 3
            ):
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
            if moves <= 3 or amount >= RICH_YIELD or not self.income.wood:
                self.promised_wood = max(self.promised_wood, price - moves * self.income.wood)
            # What each turn of the walk and the building earns, eased off so as to risk no unit.
            rate = amount * per_yield / (moves + 1)
            points = MOST_FOR_A_SITE * rate / (rate + MOST_FOR_A_SITE)
            if moves:
                proposals.send(pawn, squares, points, 1)
            elif not wait:
                proposals.add(Order(kind, pawn), points)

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
        moves, amount, squares = max(timely, key=lambda it: it[1] / (max(it[0], wait) + 2))
        patch = widened(squares, numbers.LEAST_GAP)
        return next(
            option
            for option in options
            if option[2] & patch and option[0] <= moves + (option[1] - amount + 1) // 2
        )

    def _found_city(self) -> None:
        """Propose a city in place of a lost one, or a forward one if it earns or wood is spare."""
        proposals, king, style = self.proposals, self.proposals.them.king, self.style
        earnings = sum(self.numbers.city_income)
        points, gain = style.outpost if self.stock.wood > PLENTY else 0.0, OUTPOST_GAIN
        if not self.cities:
            points = style.recruit
        elif earnings and len(self.cities) == 1:
            points, gain = style.recruit + style.site_per_yield * earnings / 8, gain // 2
        nearest = min((distance(city, king) for city in self.cities), default=NEVER)
        for pawn in proposals.units("pawn") if points else ():
            order = Order("city", pawn)
            if nearest - distance(pawn, king) >= gain and not why_not_order(self.position, order):
                proposals.add(order, points)

    def _recruit(self) -> None:
        """Propose training or, if a unit stands on the city, any safe move that clears it."""
        proposals, wanted = self.proposals, self._recruits_wanted()
        for city in self.cities if wanted else ():
            if city in proposals.us.units:
                for target in each(proposals.safe[city] & ~proposals.context.buildings):
                    proposals.add_in_full(Move(city, target), max(wanted.values()) / 2)
                continue
            for kind, points in wanted.items():
                if not why_not_order(self.position, Order(kind, city)):
                    proposals.add(
                        Order(kind, city), points - distance(city, proposals.them.king) / 4
                    )

    def _idle_goods(self, kind: Kind) -> float:
        """Value haste. Once the stock would buy a second such unit, waiting loses one for good."""
        price = self.numbers.prices[kind]
        affordable = min(has / cost for has, cost in zip(self.stock, price, strict=True) if cost)
        return self.style.haste * WORTH[kind] * min(max(affordable - 1, 0), 1)

    def _recruits_wanted(self) -> dict[Kind, float]:
        """Score the best unit that is soon affordable, and any other that would hardly delay it."""
        proposals, style, prices = self.proposals, self.style, self.numbers.prices
        if len(proposals.us.units) >= self.numbers.most_units:
            return {}
        if self.raiders < style.early_raiders and all(self.income):
            for kind in ("rook", "bishop"):
                if not self._turns_to_afford(prices[kind], self.stock):
                    return {kind: AT_ONCE}
        spare = Goods(self.stock.wood - self.promised_wood, self.stock.metal)
        pawns = len(proposals.units("pawn"))
        kinds = [kind for kind in RECRUITS if kind != "pawn" or pawns < self.numbers.most_pawns]
        waits = {kind: self._turns_to_afford(prices[kind], spare) for kind in kinds}
        soon = [kind for kind in RAIDERS if waits[kind] <= style.patience[kind]]
        if self.raiders < 2 and "rook" in soon and waits["queen"]:
            soon = ["rook"]
        best: Kind = soon[-1] if soon else "bishop"
        is_settling = self.promised_wood > 0 and not all(self.income)
        is_exposed = len(proposals.guards(proposals.us.king)) < proposals.guards_wanted()
        wanted: dict[Kind, float] = {}
        for kind in (it for it in kinds if not waits[it] and not is_settling):
            left = Goods(spare.wood - prices[kind].wood, spare.metal - prices[kind].metal)
            delay = self._turns_to_afford(prices[best], left) - waits[best]
            if kind == best:
                wanted[kind] = style.recruit + WORTH[kind] / 6 + self._idle_goods(kind)
            elif kind == "pawn" and pawns < style.builders:
                wanted[kind] = style.recruit + WORTH[kind] / 12
            elif waits[best] and delay <= style.tolerated_delay:
                wanted[kind] = style.thrift * (WORTH[kind] - POINTS_PER_GOOD * sum(prices[kind]))
            if kind == "pawn" and style.levy and is_exposed:
                wanted[kind] = max(wanted.get(kind, 0), style.levy)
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
