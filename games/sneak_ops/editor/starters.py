"""What a maker starts from: an empty room with a name, or one of the examples."""

import re
from functools import cache
from itertools import chain, count
from pathlib import Path

from chunks.draft import Draft, empty_room, read_draft
from chunks.source import LONGEST_NAME
from games.sneak_ops.my_rooms import OwnRoom

EXAMPLES = Path(__file__).with_name("examples")
FIRST_WORDS = "Quiet North Cold Hidden Lower Narrow Old Velvet Copper Midnight Empty".split()
LAST_WORDS = "Annex Vault Gallery Depot Cellar Wing Archive Passage Stores".split()


def new_room(names_taken: set[str]) -> Draft:
    """Make an empty room whose name will do, so that nobody need type one."""
    names = (
        f"{FIRST_WORDS[n % len(FIRST_WORDS)]} {LAST_WORDS[n % len(LAST_WORDS)]}"
        for n in range(len(FIRST_WORDS) * len(LAST_WORDS))
    )
    return empty_room(next((name for name in names if name not in names_taken), "Another Room"))


def name_of_copy(name: str, names_taken: set[str]) -> str:
    """Number a name, unless it is free as it is."""
    stem = re.sub(r" \d+$", "", name)
    numbered = (f"{stem[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(it for it in chain([name], numbered) if it not in names_taken)


@cache
def examples() -> list[OwnRoom]:
    """Read the examples, the easiest first. No generator deals them."""
    texts = {path.stem: path.read_text("utf-8") for path in EXAMPLES.glob("*.toml")}
    drafts = {stem: read_draft(text) for stem, text in texts.items()}
    order = sorted(drafts, key=lambda stem: (drafts[stem].tier or 0, stem))
    return [OwnRoom(f"example-{stem}", drafts[stem].name, texts[stem], True) for stem in order]
