"""What the searching opponents care about, in points. A pawn is 100."""

from msgspec import Struct, field
from msgspec.structs import replace

from maps.chessboard.position import SLIDERS, Kind

WORTH: dict[Kind, int] = {
    "pawn": 100,
    "knight": 105,
    "bishop": 200,
    "rook": 280,
    "queen": 500,
    "king": 5000,
}
RAIDERS = SLIDERS


class Style(Struct, frozen=True, kw_only=True):
    """A searching bot's budget and evaluation weights."""

    nodes: int
    proposals: int = 14
    """How many of the strategy's favourite actions the search checks, besides forcing moves."""
    proposals_per_unit: int = 3
    width: int = 6
    """How many quiet moves the search tries at each node below the root."""

    deepest: int = 7
    """The depth at which it stops, though nodes are left."""
    parry: int = 120
    """What the search expects to lose by a threat that takes more than a capture to carry out."""
    alarm: int = 150
    """If a deeper search finds it this much worse off, it looks at more ways to defend itself."""
    foresees_raids: bool = False
    """Whether the search tries every attack on an undefended building."""

    # What a position is worth
    building: int = 30
    per_yield: int = 6
    city: int = 140
    guarded_building: int = 6
    guarded_in_peace: int = 6
    """What a guarded building counts for while the enemy has no long-range unit."""
    fire_on_king: tuple[int, ...] = tuple(range(0, 70, 7))
    """The points for attacking none, one, two… of the squares of the king's 3×3."""

    # What a turn is worth, if it carries out a plan
    site_per_yield: float = 40
    """The points for each unit of income that a turn of walking or building brings."""
    enough_income: int = 24
    commanding_income: int = 15
    """Earning this much more than the enemy, turns are better spent on winning."""
    balance: float = 0
    """How much more a site is worth, for each unit by which the other good's income leads."""
    recruit: int = 45
    haste: float = 0.5
    """The share of a unit's worth that is added for training it, when goods lie idle."""
    raid: int = 60
    hunt: int = 36
    net: int = 60
    """The points for taking all of the enemy king's room away."""
    patience: dict[Kind, int] = field(default_factory=lambda: {"bishop": 2, "rook": 7, "queen": 6})
    """How many turns it will save up for each unit."""
    thrift: float = 0.5
    """The share that counts of what a light unit is worth beyond its price."""
    tolerated_delay: float = 1
    """How many turns a light unit may put off the one that is being saved for."""
    builders: int = 3
    trade: int = 10
    """The bonus for each 100 points captured, unless the bot is behind."""
    repetition: int = 12

    early_raiders: int = 2
    """How many long-range units it trains at once. The first comes before a second mine."""

    # Plans that only the best opponents have
    watch: int = 0
    bodyguard: int = 0
    bodyguards: int = 2
    levy: int = 0
    """The points for training a pawn while the king is short of guards."""
    shelter: int = 0
    """The points for each guard that the king walks up to, or away from."""
    closing_in: int = 0
    """The points for each square by which a long-range unit closes on the enemy king."""
    outpost: int = 0


CASUAL = Style(nodes=1_200)
NORMAL = Style(nodes=2_500)
HARD = Style(
    nodes=25_000,
    proposals=20,
    guarded_building=20,
    fire_on_king=(0, 6, 14, 24, 38, 56, 78, 100, 120, 140),
    hunt=42,
    watch=50,
    bodyguard=35,
    outpost=45,
)
MASTER = replace(
    HARD,
    nodes=40_000,
    proposals=24,
    proposals_per_unit=4,
    width=9,
    deepest=9,
    parry=100,
    alarm=100,
    foresees_raids=True,
    building=25,
    per_yield=8,
    city=210,
    guarded_building=45,
    guarded_in_peace=0,
    site_per_yield=36,
    enough_income=28,
    commanding_income=40,
    balance=1 / 16,
    recruit=65,
    raid=130,
    net=90,
    patience={"bishop": 2, "rook": 3, "queen": 5},
    builders=4,
    early_raiders=3,
    watch=45,
    bodyguard=45,
    bodyguards=3,
    levy=40,
    shelter=20,
    closing_in=2,
)
ANALYST = replace(
    HARD,
    deepest=11,
    parry=200,
    foresees_raids=True,
    per_yield=8,
    guarded_building=32,
    guarded_in_peace=32,
    site_per_yield=36,
    builders=4,
    raid=75,
    watch=60,
)
"""For hints and Review. `master` would give a pawn for a raid, which Review calls a mistake."""
