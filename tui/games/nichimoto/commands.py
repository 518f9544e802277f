"""`glyphcade nichimoto`."""

from pathlib import Path
from typing import Annotated

import typer

from games.nichimoto import SHIPPED_SETS
from games.nichimoto.progress import LearningStore
from tui.kit.commands.arguments import AsJson, examples, own_profile, print_json

app = typer.Typer(help="Character sets for Nichimoto Sorcerer's Cat.", no_args_is_help=True)


@app.command(epilog=examples("nichimoto sets"))
def sets(as_json: AsJson = False) -> None:
    """List the sets: those that ship, and your own."""
    from games.nichimoto.course import Course

    with own_profile() as profile:
        courses = [
            Course(LearningStore(profile), it)
            for it in (*SHIPPED_SETS, *LearningStore(profile).own_set_names())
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
    name: Annotated[str, typer.Argument(metavar="SET_OR_FILE")], as_json: AsJson = False
) -> None:
    """Print a set, or a file as it would be imported."""
    from games.nichimoto.library import set_or_file

    with own_profile() as profile:
        charset = set_or_file(name, LearningStore(profile))
    if as_json:
        items = [
            {"symbol": it.symbol, "reading": it.reading, "also": it.also} for it in charset.items
        ]
        print_json({"set": charset.id, "items": items})
    else:
        print("\n".join(f"{item.symbol}\t{item.reading}" for item in charset.items))


@app.command("import", epilog=examples("nichimoto import runes.csv"))
def import_set(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Add a set, named after its file, from two columns: symbol and reading."""
    from games.nichimoto.importing import read_set
    from games.nichimoto.library import name_for

    items, name = read_set(file), name_for(file)
    with own_profile() as profile:
        is_update = name in LearningStore(profile).own_set_names()
        LearningStore(profile).keep_set(name, items)
    done = "Updated" if is_update else "Added"
    print(f"{done} the set {name}, of {len(items)} items. Choose it on the game's title screen.")
