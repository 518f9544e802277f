"""`glyphcade play`."""

import gc
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from games import load_game
from games.engine.log import Setup
from games.engine.setups import daily_game, free_game
from maps.grid import Point
from textfiles.replacing import replacing
from textfiles.text import FailedCheck, quoted
from tui.cli.local import NO_SOUND, local_context, require_terminal
from tui.kit.commands.arguments import (
    AsJson,
    GameName,
    checked_game,
    checked_seed,
    examples,
    option,
    print_json,
    progress_bar,
    refuse_overwriting,
    result_of,
)
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.matches import MOVE_SECONDS, MoveSeconds
from tui.kit.commands.pages import Headless, Keys, PageRequest, Size
from tui.kit.today import parse_date, today

if TYPE_CHECKING:
    from tui.app import Arcade
    from tui.cli.scripts.reader import Script
    from tui.launch import Pilot
    from tui.screens.context import PlayerContext

DEPTHS = ("true", "256", "16", "none")
EXAMPLES = examples(
    "play parasites",
    "play parasites --seed 7 --option level=5",
    "play parasites --date 2026-03-01 --record game.jsonl",
    'play once-a-pawn --opponent exec:"python mybot.py"',
    "play parasites --seed 7 --keys moves.keys --headless --json",
)


Colors: TypeAlias = Annotated[str | None, option("|".join(DEPTHS), "Use so many colours.")]
AsciiOnly: TypeAlias = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII alone.")]
NoSound: TypeAlias = Annotated[bool, typer.Option("--no-sound", help="Play in silence.")]


def overrides_of(colors: str | None, ascii_only: bool, no_sound: bool) -> dict[str, object]:
    """The saved settings that these flags stand in for."""
    overrides: dict[str, object] = {"ascii": True} if ascii_only else {}
    overrides |= {NO_SOUND: True} if no_sound else {}
    if colors is not None:
        if colors.lower() not in DEPTHS:
            raise BadUsage(f"--colors must be one of {', '.join(DEPTHS)}, not {quoted(colors)}")
        overrides["colors"] = colors.lower()
    return overrides


def play(
    invocation: typer.Context,
    game: GameName = None,
    seed: Annotated[int | None, option("N", "Start at once, on this seed. Unranked.")] = None,
    date: Annotated[str | None, option("YYYY-MM-DD", "Start that day's daily game.")] = None,
    pairs: Annotated[
        list[str] | None,
        option("NAME=VALUE", flag="--option", help="Start at once, with this option. Repeatable."),
    ] = None,
    opponent: Annotated[
        str | None, option("exec:COMMAND", "Start at once, against your own bot. Unranked.")
    ] = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    keys: Keys = None,
    headless: Headless = False,
    size: Size = None,
    svg: Annotated[Path | None, option("FILE", "Also draw the last screen there.")] = None,
    record: Annotated[Path | None, option("FILE", "Write the recording there.")] = None,
    as_json: AsJson = False,
    colors: Colors = None,
    ascii_only: AsciiOnly = False,
    no_sound: NoSound = False,
) -> None:
    """Open a game's title screen, or start playing at once."""
    game_id = checked_game(game) if game else None
    overrides = invocation.obj | overrides_of(colors, ascii_only, no_sound)
    if not headless and (size or svg or as_json):
        raise BadUsage("--size, --svg and --json go with --headless")
    flags = dict(map(_name_and_value, pairs or []))
    for output, other in ((record, svg), (svg, record)):
        refuse_overwriting(output, other, keys, *map(Path, flags.values()))
    window = window_of(size) if size else (80, 24)
    script = _script(keys) if keys or headless else None
    with (
        local_context(overrides, record, headless=headless, scripted=script is not None) as context,
        ExitStack() as stack,
    ):
        from tui.app import Arcade
        from tui.launch import run_in_terminal

        opening = _opening(context, game_id, seed, date, flags)
        if opponent is None:
            arcade = Arcade(context, opening)
        else:
            from tui.cli.opponent import opening_against, outside_opponent

            context.opponent = stack.enter_context(
                outside_opponent(game_id, opponent, move_seconds)
            )
            arcade = Arcade(context, opening and opening_against(context, opening))
        if script and headless:
            _play_headless(arcade, script, window, svg, game_id, as_json)
        else:
            require_terminal()
            run_in_terminal(arcade, _pilot(script) if script else None)
        if record and not context.slot:
            print(f"glyphcade: no game was played, so {record} was not written", file=sys.stderr)


def open_page(overrides: dict[str, object], request: PageRequest) -> None:
    """Open the arcade on the page that a game's own command asks for."""
    prepare, keys, headless, size = request
    if size and not headless:
        raise BadUsage("--size goes with --headless")
    window = window_of(size) if size else (80, 24)
    script = _script(keys) if keys or headless else None
    with local_context(overrides, headless=headless, scripted=script is not None) as context:
        from tui.app import Arcade
        from tui.launch import run_in_terminal

        arcade = Arcade(context, prepare(context))
        if script and headless:
            _play_headless(arcade, script, window, None, None, as_json=False)
        else:
            require_terminal("--keys FILE --headless")
            run_in_terminal(arcade, _pilot(script) if script else None)


def _opening(
    context: "PlayerContext",
    game_id: str | None,
    seed: int | None,
    date: str | None,
    flags: dict[str, str],
) -> Setup | str | None:
    if seed is None and date is None and not flags:
        return game_id
    if game_id is None:
        raise BadUsage("--seed, --date and --option need a game, as in: play parasites --seed 7")
    if seed is not None and date is not None:
        raise BadUsage("--seed and --date each choose the game; give one of them")
    from tui.games.registry import ui_of

    ui, game, context.flags = ui_of(game_id), load_game(game_id), flags
    options = ui.read_flags(flags, context.profile)
    if seed is not None:
        return free_game(game, checked_seed(seed), options, today(), chosen=True)
    if date is not None or ui.starts_daily(options):
        day = today() if date is None else parse_date(date, "--date")
        setup = daily_game(game, day, options, today())
        if flags.get("generator") not in (None, str(setup.generator)):
            raise BadUsage(f"{day} is dealt by generator {setup.generator}; leave out generator")
        return setup
    return context.fresh_game(game_id, options)


def _name_and_value(pair: str) -> tuple[str, str]:
    name, equals, value = pair.partition("=")
    if not equals:
        raise BadUsage(f"--option takes NAME=VALUE, not {quoted(pair)}")
    return name.strip().lower(), value.strip()


def _script(path: Path | None) -> "Script":
    from tui.cli.scripts.reader import Script, read_script

    return read_script(path) if path else Script("", [])


def _pilot(script: "Script") -> "Pilot":
    from tui.cli.scripts.player import pilot_of

    return pilot_of(script)


def window_of(size: str) -> Point:
    from tui.cli.scripts.reader import BadStep, window_size

    sides = re.fullmatch(r"(\d+)\s*[xX×]\s*(\d+)", size.strip())
    if not sides:
        raise BadUsage(f"--size {quoted(size)} should be columns by rows, such as 80x24")
    try:
        return window_size(*sides.groups())
    except BadStep as error:
        raise BadUsage(f"--size {quoted(size)} will not do: {error}") from None


def _play_headless(
    arcade: "Arcade",
    script: "Script",
    size: Point,
    svg: Path | None,
    game_id: str | None,
    as_json: bool,
) -> None:
    """The last screen is printed even when an `expect` fails, since it shows why."""
    from tui.cli.scripts.player import length_of, pilot_of
    from tui.launch import run_headless

    gc.enable()
    with progress_bar("Playing", length_of(script)) as done:
        last = run_headless(arcade, pilot_of(script, done), size, svg=svg is not None)
    if arcade.failure and not isinstance(arcade.failure, FailedCheck):
        raise arcade.failure
    if svg:
        with replacing(svg) as draft:
            draft.write_text(last.svg, encoding="utf-8")
    if as_json:
        unplayed = {"game": game_id, "digest": None, "score": None, "outcome": None}
        slot = arcade.context.slot
        print_json({"screen": last.lines, **(result_of(slot.run) if slot else unplayed)})
    else:
        print("\n".join(last.lines))
    if arcade.failure:
        raise arcade.failure
