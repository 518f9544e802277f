"""Finding a set by its name or its file, among those that ship and a player's own."""

from pathlib import Path

from games.engine.game import BadOption
from games.nichimoto import SHIPPED_SETS
from games.nichimoto.charsets import Charset, own_set, shipped_set
from games.nichimoto.importing.files import read_set
from games.nichimoto.progress import LearningStore
from textfiles.text import quoted

LONGEST_NAME = 24


def as_name(text: str) -> str:
    return "-".join("".join(filter(str.isprintable, text)).lower().split())[:LONGEST_NAME]


def name_for(path: Path) -> str:
    name = as_name(path.stem)
    return f"my-{name}" if name in SHIPPED_SETS or not name else name


def known_set(name: str, store: LearningStore) -> Charset | None:
    if name in SHIPPED_SETS:
        return shipped_set(name)
    items = store.own_set(name) or store.offered_set(name)
    return own_set(name, items) if items else None


def set_unless_file(name: str, store: LearningStore) -> Charset | None:
    """Find the set of this name. It is `None` if the name is that of a file."""
    path = Path(name)
    if not (path.suffix and path.exists()) and (known := known_set(name.strip().lower(), store)):
        return known
    if path.name == path.stem == name and not path.exists():
        names = ", ".join([*SHIPPED_SETS, *store.added_set_names()])
        raise BadOption(f"{quoted(name)} is no file, nor one of the sets: {names}")
    return None


def set_or_file(name: str, store: LearningStore) -> Charset:
    path = Path(name)
    return set_unless_file(name, store) or own_set(name_for(path), read_set(path).cards.items)
