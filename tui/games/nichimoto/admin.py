"""The operator's commands for the sets that every player has."""

from typing import Annotated

import typer

from games.nichimoto.progress import LearningStore
from saves.opening import database_url, operators_profile
from textfiles.text import counted, quoted
from tui.games.nichimoto.commands import (
    Meaning,
    Reading,
    SetName,
    Sheet,
    Symbol,
    listing_columns,
    refusing_bad_names,
)
from tui.kit.commands.arguments import AsJson, File, examples, print_json
from tui.kit.commands.errors import BadUsage

app = typer.Typer()


@app.command(
    "add-set",
    epilog=examples("admin add-set week-1 words.csv", "admin add-set hsk hsk.csv --reading 3"),
)
def offer_set(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    file: File,
    symbol: Symbol = None,
    reading: Reading = None,
    meaning: Meaning = None,
    sheet: Sheet = None,
) -> None:
    """Offer a Nichimoto set to everyone, or update one."""
    from games.nichimoto.importing.files import Wanted, read_set
    from tui.games.nichimoto.import_words import what_was_read
    from tui.games.nichimoto.set_changes import checked_set_name

    with refusing_bad_names():
        name = checked_set_name(name)
    with listing_columns():
        imported = read_set(file, Wanted(symbol, reading, meaning, sheet))
    with operators_profile(database_url()) as operator:
        LearningStore(operator).offer_set(name, imported.cards.items)
    cards = counted(len(imported.cards.items), "card")
    print(*what_was_read(imported), f"Everyone now has the set {name}, of {cards}.", sep="\n")


@app.command(epilog=examples("admin sets"))
def sets(as_json: AsJson = False) -> None:
    """List the Nichimoto sets that everyone is offered."""
    with operators_profile(database_url()) as operator:
        store = LearningStore(operator)
        sizes = {it: len(store.offered_set(it) or ()) for it in store.offered_set_names()}
    if as_json:
        print_json([{"set": name, "items": size} for name, size in sizes.items()])
    else:
        lines = (f"{name:<24} {size:>5} cards" for name, size in sizes.items())
        print("\n".join(lines) or "No set is offered. Offer one with: admin add-set NAME FILE")


@app.command(epilog=examples("admin remove-set week-1"))
def remove_set(name: SetName) -> None:
    """Stop offering a set. What each player has learned of it is kept."""
    from games.nichimoto.library import as_name

    with operators_profile(database_url()) as operator:
        store = LearningStore(operator)
        if as_name(name) not in (names := store.offered_set_names()):
            offered = ", ".join(names) or "none"
            raise BadUsage(f"{quoted(name)} is not offered; those that are: {offered}")
        store.withdraw_set(as_name(name))
    print(f"The set {as_name(name)} is no longer offered.")
