"""What the searching opponents care about, in points. A pawn is 100."""

from msgspec import Struct
from msgspec.structs import replace

from maps.chessboard.position import Kind

WORTH: dict[Kind, int] = {
    "pawn": 100,
    "knight": 105,
    "bishop": 200,
    "rook": 280,
    "queen": 500,
    "king": 5000,
}


class Style(Struct, frozen=True, kw_only=True):
    """A searching bot's budget and evaluation weights."""

    nodes: int
    proposals: int = 14
    """How many of the strategy's favourite actions the search checks, besides forcing moves."""
    width: int = 6
    """How many quiet moves the search tries at each node below the root."""

    # What a position is worth
    building: int = 30
    per_yield: int = 6
    city: int = 140
    guarded_building: int = 6
    fire_on_king: int = 7
    """The points for each attacked square of the king's 3×3."""

    # What a turn is worth, if it carries out a plan
    site_per_yield: float = 4
    recruit: int = 45
    raid: int = 60
    hunt: int = 22
    patience: int = 2
    """How many turns it will save up for a better unit."""
    builders: int = 3
    trade: int = 10
    """The bonus for each 100 points captured, unless the bot is behind."""
    repetition: int = 12
    walk_fading: float = 0.88
    """What is left of a site's worth for each move that it is away."""

    # Plans that only the best opponent has
    early_raiders: int = 0
    """How many long-range units it trains before anything else, second mines included."""
    watch: int = 0
    bodyguard: int = 0
    outpost: int = 0


CASUAL = Style(nodes=100, proposals=4, site_per_yield=2, raid=20)
NORMAL = Style(nodes=2_500)
HARD = Style(
    nodes=25_000,
    proposals=20,
    guarded_building=20,
    walk_fading=0.78,
    early_raiders=2,
    watch=50,
    bodyguard=35,
    outpost=45,
)
MASTER = replace(HARD, nodes=60_000)
