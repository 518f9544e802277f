"""What the parasite leaves in the cave for the defenders."""

from games.engine.codec import Bits
from games.parasites.infection import numbers
from games.parasites.infection.state import Body, Cave, Patch
from games.parasites.infection.tiles import spread


def secrete(cave: Cave, kind: str, tiles: int, life: int) -> None:
    now = cave.tick
    cave.secretions.append(Patch(kind, Bits(tiles), marked_at=now, begins=now, ends=now + life))


def release_spores(cave: Cave, source: int, reach: int) -> None:
    secrete(cave, "spores", spread(source, reach, cave.inside), numbers.SPORE_LIFE)


def leave_decoy(cave: Cave, body: Body) -> None:
    secrete(cave, "decoy", body.tiles, numbers.DECOY_LIFE)


def prey_of(cave: Cave, body: Body) -> int:
    """Return the tiles that the defenders hunt: the newest decoy's, or else the body's."""
    for patch in reversed(cave.secretions):
        if patch.kind == "decoy":
            return patch.tiles
    return body.tiles
