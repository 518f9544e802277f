"""Reading the set that a player sends with `ssh HOST add-set NAME < FILE`."""

import zipfile
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from games.nichimoto.importing.anki import COLLECTIONS
from games.nichimoto.importing.archives import opened
from games.nichimoto.importing.columns import UnclearColumns
from games.nichimoto.importing.files import Wanted, read_set
from games.nichimoto.progress import LearningStore
from saves.database import Refused
from saves.profile import Profile
from saves.settings import BadName
from textfiles.text import counted
from tui.games.nichimoto.import_words import columns_listed, what_was_read
from tui.games.nichimoto.set_changes import checked_set_name

USAGE = "Use: add-set NAME [--symbol COLUMN] [--reading COLUMN] [--meaning COLUMN] [--sheet NAME]"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(f"{USAGE} < FILE")


def read_upload(
    path: Path, arguments: Sequence[str], remark: Callable[[str], object]
) -> Callable[[Profile], str]:
    """The game's `SetReader`."""
    name, wanted = _parsed(arguments)
    try:
        imported = read_set(_named_for_its_format(path), wanted)
    except UnclearColumns as unclear:
        for line in columns_listed(unclear.columns):
            remark(line)
        raise
    for line in what_was_read(imported):
        remark(line.expandtabs())

    def keep(profile: Profile) -> str:
        store, items = LearningStore(profile), imported.cards.items
        done = "Updated" if name in store.own_set_names() else "Added"
        store.keep_set(name, items)
        cards = counted(len(items), "card")
        return f"{done} the set {name}, of {cards}. Choose it on Nichimoto's title screen."

    return keep


def _parsed(arguments: Sequence[str]) -> tuple[str, Wanted]:
    parser = _Parser(add_help=False)
    parser.add_argument("name", nargs="+")
    for option in Wanted._fields:
        parser.add_argument(f"--{option}")
    given = vars(parser.parse_args(arguments))
    try:
        return checked_set_name(" ".join(given.pop("name"))), Wanted(**given)
    except BadName as error:
        raise Refused(f"Nothing was added: {error}") from None


def _named_for_its_format(path: Path) -> Path:
    """Give an archive the ending that says what it is, since its own name did not come with it."""
    if not zipfile.is_zipfile(path):
        return path
    with opened(path, "a spreadsheet or an Anki package") as archive:
        is_package = any(it in COLLECTIONS for it in archive.namelist())
    return path.rename(path.with_suffix(".apkg" if is_package else ".xlsx"))
