"""Arguments and output that several commands share."""

import json
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

from games import GAME_IDS
from games.engine.log import MAX_SEED
from games.engine.run import Run
from saves.location import data_folder
from saves.profile import Profile, open_local_profile
from saves.sqlite import FILE_NAME
from textfiles.text import quoted
from tui.kit.commands.errors import BadUsage

AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON.")]
File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE")]
GameName: TypeAlias = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help=f"One of: {', '.join(GAME_IDS)}.")
]


def option(metavar: str, help: str, flag: str | None = None) -> object:
    names = [flag] if flag else []
    return typer.Option(*names, metavar=metavar, help=help, show_default=False)


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  glyphcade {line}".rstrip() for line in lines)


def checked_game(name: str) -> str:
    game_id = name.strip().lower().replace("_", "-").replace(" ", "-")
    if game_id not in GAME_IDS:
        raise BadUsage(f"there is no game {quoted(name)}; the games are: {', '.join(GAME_IDS)}")
    return game_id


def checked_choice(name: str, what: str, choices: Collection[str]) -> str:
    if (chosen := name.strip().lower()) not in choices:
        raise BadUsage(f"there is no {what} {quoted(name)}; choose from: {', '.join(choices)}")
    return chosen


def checked_seed(seed: int) -> int:
    if not 0 <= seed <= MAX_SEED:
        raise BadUsage(f"--seed must be from 0 to {MAX_SEED}")
    return seed


def refuse_overwriting(output: Path | None, *inputs: Path | None) -> None:
    precious = [data_folder() / FILE_NAME, *filter(None, inputs)]
    if output and output.is_dir():
        raise BadUsage(f"{output} is a folder; give the name of a file")
    if output and any(output.resolve() == path.resolve() for path in precious):
        raise BadUsage(f"{output} is in use, and would be overwritten; choose another name")


@contextmanager
def own_profile() -> Iterator[Profile]:
    own = open_local_profile(data_folder())
    with closing(own.database):
        yield own


def print_json(value: object) -> None:
    print(json.dumps(value))


def result_of(run: Run[Any, Any]) -> dict[str, object]:
    status = run.status
    return {
        "game": run.setup.game,
        "digest": run.digest(),
        "score": status.score,
        "outcome": status.outcome,
    }


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Yield a function that reports progress.

    The bar shows only if standard error is a terminal, and there is something to do.
    """
    hidden = not (total and sys.stderr.isatty())
    with typer.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda done: bar.update(done - bar.pos)
        bar.update(total - bar.pos)
