"""`glyphcade nichimoto`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from games.nichimoto import SHIPPED_SETS
from games.nichimoto.progress import LearningStore
from saves.settings import BadName
from textfiles.replacing import replacing
from textfiles.text import quoted
from tui.kit.commands.arguments import (
    AsJson,
    File,
    examples,
    option,
    own_profile,
    print_json,
    refuse_overwriting,
)
from tui.kit.commands.errors import BadUsage

SetName: TypeAlias = Annotated[str, typer.Argument(metavar="SET")]
Symbol: TypeAlias = Annotated[
    str | None, option("COLUMN", "The column of symbols: its heading, or its number from 1.")
]
Reading: TypeAlias = Annotated[str | None, option("COLUMN", "The column of answers.")]
Meaning: TypeAlias = Annotated[
    str | None, option("COLUMN", "A column that is shown but not asked, or none.")
]
Sheet: TypeAlias = Annotated[
    str | None, option("NAME", "A spreadsheet's sheet, or an Anki package's type of note.")
]

app = typer.Typer(help="Character sets for Nichimoto Sorcerer's Cat.", no_args_is_help=True)


@app.command(epilog=examples("nichimoto sets"))
def sets(as_json: AsJson = False) -> None:
    """List the sets: those that ship, and your own."""
    from games.nichimoto.course import Course

    with own_profile() as profile:
        courses = [
            Course(LearningStore(profile), it)
            for it in (*SHIPPED_SETS, *LearningStore(profile).added_set_names())
        ]
    rows = [
        {
            "set": it.charset.id,
            "items": len(it.charset.items),
            "levels": it.charset.levels,
            "level": it.level,
        }
        for it in courses
    ]
    if as_json:
        print_json(rows)
    else:
        print(
            "\n".join(
                "{set:<12} {items:>5} items, at level {level} of {levels}".format(**it)
                for it in rows
            )
        )


@app.command(epilog=examples("nichimoto show hiragana", "nichimoto show runes.csv --json"))
def show(
    name: Annotated[str, typer.Argument(metavar="SET_OR_FILE")],
    symbol: Symbol = None,
    reading: Reading = None,
    meaning: Meaning = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Print a set, or a file as it would be imported."""
    from games.nichimoto.charsets import own_set
    from games.nichimoto.importing.files import Wanted, read_set
    from games.nichimoto.library import name_for, set_unless_file
    from tui.games.nichimoto.import_words import columns_taken, rows_left_out

    wanted, skipped, notes = Wanted(symbol, reading, meaning, sheet), [], []
    with own_profile() as profile:
        charset = set_unless_file(name, LearningStore(profile))
    if charset is None:
        with listing_columns():
            imported = read_set(Path(name), wanted)
        cards, unit = imported.cards, imported.words.table.unit
        charset, skipped = own_set(name_for(Path(name)), cards.items), cards.skipped
        notes = [*columns_taken(imported), *rows_left_out(cards, unit, len(skipped))]
    elif any(wanted):
        raise BadUsage(f"{quoted(name)} is a set, and only a file has columns and sheets")
    if as_json:
        items = [
            {"symbol": it.symbol, "reading": it.reading, "also": it.also, "meaning": it.meaning}
            for it in charset.items
        ]
        print_json({"set": charset.id, "items": items, "skipped": [it._asdict() for it in skipped]})
    else:
        print("\n".join(f"{item.symbol}\t{item.reading}" for item in charset.items))
        _remark(notes)


@app.command(
    "import",
    epilog=examples(
        "nichimoto import runes.csv", "nichimoto import hsk.csv --symbol hanzi --reading 3"
    ),
)
def import_set(
    file: File,
    symbol: Symbol = None,
    reading: Reading = None,
    meaning: Meaning = None,
    sheet: Sheet = None,
    name: Annotated[str | None, option("SET", "Its name, if not the file's.")] = None,
) -> None:
    """Add a set from a text file, a spreadsheet or an Anki package."""
    from games.nichimoto.importing.files import Wanted, read_set
    from games.nichimoto.library import name_for
    from tui.games.nichimoto.import_words import what_was_read
    from tui.games.nichimoto.set_changes import checked_set_name

    with refusing_bad_names():
        name = name_for(file) if name is None else checked_set_name(name)
    with listing_columns():
        imported = read_set(file, Wanted(symbol, reading, meaning, sheet))
    items = imported.cards.items
    with own_profile() as profile:
        is_update = name in LearningStore(profile).own_set_names()
        LearningStore(profile).keep_set(name, items)
    done = "Updated" if is_update else "Added"
    print(
        *what_was_read(imported),
        f"{done} the set {name}, of {len(items)} items. Choose it on the game's title screen.",
        "If those are the wrong columns, import it again with --symbol and --reading.",
        sep="\n",
    )


@app.command(epilog=examples("nichimoto rename runes futhark"))
def rename(name: SetName, new: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Rename a set of your own. Its progress is kept, but a level under way begins afresh."""
    from tui.games.nichimoto.set_changes import rename_set

    with own_profile() as profile, refusing_bad_names():
        name = _own_set_name(name, LearningStore(profile))
        print(f"Renamed the set {name} to {rename_set(profile, name, new)}, with its progress.")


@app.command(epilog=examples("nichimoto remove runes"))
def remove(name: SetName) -> None:
    """Remove a set of your own, and any level under way. Recordings and progress stay."""
    from tui.games.nichimoto.set_changes import remove_set

    with own_profile() as profile:
        name = _own_set_name(name, LearningStore(profile))
        remove_set(profile, name)
    print(f"Removed the set {name}. Its progress returns if you import a set of that name.")


@app.command(epilog=examples("nichimoto report hiragana", "nichimoto report kanji --output a.csv"))
def report(
    name: SetName,
    output: Annotated[
        Path | None, option("FILE", "Write a file that Excel opens as UTF-8.")
    ] = None,
) -> None:
    """Print your record of each symbol of a set, as CSV."""
    from games.nichimoto.library import known_set
    from games.nichimoto.report import report

    refuse_overwriting(output)
    with own_profile() as profile:
        store = LearningStore(profile)
        if not (charset := known_set(name.strip().lower(), store)):
            names = ", ".join([*SHIPPED_SETS, *store.added_set_names()])
            raise BadUsage(f"there is no set {quoted(name)}; the sets are: {names}")
        text = report(charset, store.learner(charset.id))
    if output:
        with replacing(output) as draft:
            draft.write_text(text, "utf-8-sig")
    else:
        print(text, end="")


def _own_set_name(text: str, store: LearningStore) -> str:
    from games.nichimoto.library import as_name

    names = store.own_set_names()
    if name := next((it for it in (text, as_name(text)) if it in names), None):
        return name
    raise BadUsage(f"{quoted(text)} is no set of your own; you have {', '.join(names) or 'none'}")


@contextmanager
def listing_columns() -> Iterator[None]:
    """Show the columns to choose from, before the error that asks for a choice."""
    from games.nichimoto.importing.columns import UnclearColumns
    from tui.games.nichimoto.import_words import columns_listed

    try:
        yield
    except UnclearColumns as unclear:
        _remark(columns_listed(unclear.columns))
        raise


@contextmanager
def refusing_bad_names() -> Iterator[None]:
    try:
        yield
    except BadName as error:
        raise BadUsage(str(error)) from None


def _remark(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, file=sys.stderr)
