"""`glyphcade replay`."""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from maps.grid import Point
from saves.recordings import Recording, read_recording
from textfiles.replacing import replacing
from tui.cli.local import local_context, require_terminal
from tui.cli.play import AsciiOnly, Colors, NoSound, overrides_of, window_of
from tui.kit.commands.arguments import (
    AsJson,
    File,
    examples,
    option,
    print_json,
    progress_bar,
    refuse_overwriting,
    result_of,
)
from tui.kit.commands.errors import BadUsage

if TYPE_CHECKING:
    from games.engine.playback import Playback

EXAMPLES = examples(
    "replay game.jsonl", "replay game.jsonl --verify", "replay game.jsonl --cast game.cast"
)


def replay(
    invocation: typer.Context,
    file: File,
    verify: Annotated[
        bool, typer.Option("--verify", help="Only recompute it; exit 1 at the first drift.")
    ] = False,
    cast: Annotated[Path | None, option("FILE", "Write it there as asciicast v2.")] = None,
    size: Annotated[str | None, option("80x24", "The size of the cast's screen.")] = None,
    as_json: AsJson = False,
    colors: Colors = None,
    ascii_only: AsciiOnly = False,
    no_sound: NoSound = False,
) -> None:
    """Watch a recording, check it against the rules, or turn it into an asciicast."""
    overrides = invocation.obj | overrides_of(colors, ascii_only, no_sound)
    if size and not cast:
        raise BadUsage("--size goes with --cast")
    refuse_overwriting(cast, file)
    window, recording = window_of(size or "80x24"), read_recording(file)
    if cast:
        _write_cast(_opened(recording), cast, window, overrides)
    if verify or as_json:
        _verify(recording, as_json)
    elif not cast:
        _watch(recording, overrides)


def _opened(recording: Recording) -> "Playback":
    with progress_bar("Opening", recording.ticks + 1) as done:
        return recording.playback(done)


def _verify(recording: Recording, as_json: bool) -> None:
    with progress_bar("Verifying", recording.ticks) as done:
        run = recording.play(done)
    if unchecked := recording.unchecked_moves:
        print(
            f"glyphcade: it is cut short: no digest covers its last {unchecked} moves",
            file=sys.stderr,
        )
    if as_json:
        print_json(result_of(run))
    else:
        status = run.status
        ending = status.outcome or "unfinished"
        title = run.game.info.title
        print(f"Verified: {title}, score {status.score}, {ending}, digest {run.digest()}")


def _watch(recording: Recording, overrides: Mapping[str, object]) -> None:
    from tui.app import Arcade
    from tui.launch import run_in_terminal
    from tui.screens.replays.viewer import Viewer
    from tui.screens.spoilers import opening_for_file

    require_terminal("--verify or --cast FILE")
    playback = _opened(recording)
    with local_context(overrides) as context:
        viewer = partial(Viewer, playback.setup.game, lambda _: playback)
        arcade: Arcade = Arcade(context, lambda: opening_for_file(arcade, recording, viewer))
        run_in_terminal(arcade)


def _write_cast(
    playback: "Playback", path: Path, size: Point, overrides: Mapping[str, object]
) -> None:
    from tui.games.registry import ui_of
    from tui.kit.window import LEAST_COLUMNS, LEAST_ROWS, is_too_small
    from tui.screens.replays.cast import cast_lines
    from tui.screens.replays.player import ReplayPlayer

    if is_too_small(*size):
        raise BadUsage(f"--size must be at least {LEAST_COLUMNS}x{LEAST_ROWS}")
    with (
        local_context(overrides, headless=True) as context,
        progress_bar("Filming", playback.length) as done,
    ):
        lines = cast_lines(ReplayPlayer(ui_of(playback.setup.game), context, playback), size, done)
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(line + "\n" for line in lines)
