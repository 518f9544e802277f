"""`glyphcade once-a-pawn`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from games.once_a_pawn import INFO, PUZZLES
from textfiles.text import read_text
from tui.kit.commands.arguments import AsJson, checked_choice, checked_seed, examples, print_json
from tui.kit.commands.errors import BadUsage
from tui.kit.commands.matches import (
    MOVE_SECONDS,
    OWN_BOT_HELP,
    Games,
    MatchSeed,
    MoveSeconds,
    RecordFolder,
    play_match,
    print_tally,
)
from tui.kit.today import today

if TYPE_CHECKING:
    from maps.chessboard.position import Position

app = typer.Typer(help="Tools for Once A Pawn.", no_args_is_help=True)

BOT_HELP = "classic (or easy), casual, normal, hard, master or rush."
PositionFile: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE")]


@app.command(epilog=examples("once-a-pawn moves position.toml"))
def moves(file: PositionFile) -> None:
    """Print the legal actions in a position, one a line."""
    from games.once_a_pawn.actions import notation
    from games.once_a_pawn.turns import legal_plies

    print("\n".join(sorted(map(notation, legal_plies(_position(file))))))


@app.command(epilog=examples("once-a-pawn best position.toml --level hard"))
def best(
    file: PositionFile,
    level: Annotated[str, typer.Option("--level", metavar="LEVEL", help=BOT_HELP)] = "normal",
    seed: Annotated[int, typer.Option(metavar="N", help="Decides between equal actions.")] = 0,
) -> None:
    """Print the action that an AI picks in a position."""
    from games.once_a_pawn import bots
    from games.once_a_pawn.rules import new_match

    chosen = checked_choice(level, "AI", bots.BOTS)
    print(bots.choose(new_match(_position(file)), chosen, checked_seed(seed)))


@app.command(
    epilog=examples(
        "once-a-pawn match normal classic --games 100",
        'once-a-pawn match exec:"python mybot.py" hard --record games',
    )
)
def match(
    first: Annotated[str, typer.Argument(metavar="A", help=f"{BOT_HELP} {OWN_BOT_HELP}")],
    second: Annotated[str, typer.Argument(metavar="B")],
    games: Games = 20,
    seed: MatchSeed = 0,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    record: RecordFolder = None,
    as_json: AsJson = False,
) -> None:
    """Play two AIs against each other on generated boards, each board from both sides."""
    from games.once_a_pawn.match import OPTIONS, summarize
    from tui.kit.commands.match_games import plan_match

    plan = plan_match(INFO.id, OPTIONS, summarize, (first, second), move_seconds)
    print_tally(play_match(plan, games, seed, record), plan.names, "bought", as_json)


@app.command(epilog=examples("once-a-pawn review game.jsonl"))
def review(
    file: Annotated[Path, typer.Argument(metavar="RECORDING")], as_json: AsJson = False
) -> None:
    """Rate each move of a recorded match, with a better one for each mistake and blunder."""
    from games.once_a_pawn.actions import notation
    from games.once_a_pawn.review import Review
    from maps.chessboard.position import SIDE_NAMES
    from saves.recordings import read_recording
    from tui.games.once_a_pawn.explanations import about_fault, explained

    recording = read_recording(file)
    if recording.setup.game != INFO.id:
        raise BadUsage(f"{file} is not a recording of {INFO.title}")
    rated = Review(recording.play().view())
    rated.rate_all()
    moves = [
        {
            "turn": played.turn,
            "side": SIDE_NAMES[played.side],
            "action": played.action,
            "lead": it.lead,
            "loss": it.loss,
            "fault": it.fault,
            "best": notation(it.advice.best),
            "why": f"{about_fault(it)} Better: {explained(it.advice)}" if it.fault else None,
        }
        for played, it in zip(rated.history, rated.ratings, strict=True)
    ]
    if as_json:
        print_json(moves)
        return
    for move in moves:
        verdict = f"  A {move['fault']}. {move['why']}" if move["fault"] else ""
        print(f"{move['turn']:3} {move['side']:4} {move['action']:12} {move['lead']:+5}{verdict}")


@app.command(epilog=examples("once-a-pawn puzzles", "play once-a-pawn --option puzzle=12"))
def puzzles(as_json: AsJson = False) -> None:
    """List the puzzles. With --json each has its board file and, but for today's, its solution."""
    from games.once_a_pawn.puzzles.catalogue import GRADE_NAMES, all_puzzles, puzzle_of
    from maps.chessboard.writer import board_text

    todays = puzzle_of(today())
    if as_json:
        print_json(
            [
                {
                    "id": it.id,
                    "position": board_text(it.position()),
                    "moves": it.moves,
                    "solution": None if it is todays else it.solution,
                    "grade": it.grade,
                }
                for it in all_puzzles()
            ]
        )
        return
    for it in all_puzzles():
        line = f"{it.id:3}  in {it.moves} moves  {GRADE_NAMES[it.grade]:8}"
        print(f"{line}  today's" if it is todays else line.rstrip())


@app.command(
    epilog=examples(
        "once-a-pawn match normal casual --games 500 --record games",
        "once-a-pawn mine games/*.jsonl > puzzles.jsonl",
    )
)
def mine(
    recordings: Annotated[list[Path], typer.Argument(metavar="RECORDING...")],
    count: Annotated[int, typer.Option(metavar="N", min=1, help="The most to keep.")] = PUZZLES,
) -> None:
    """Find and prove puzzles in recorded games, and print a varied choice, one on each line."""
    import msgspec

    from games.once_a_pawn.options import GENERATED
    from games.once_a_pawn.puzzle_making import mining, year
    from games.once_a_pawn.puzzles.catalogue import Puzzle
    from saves.recordings import read_recording

    found: list[Puzzle] = []
    for path in recordings:
        setup = (recording := read_recording(path)).setup
        if (
            setup.game != INFO.id
            or setup.options["board"] != GENERATED
            or setup.options.get("puzzle")
        ):
            raise BadUsage(f"{path} is not a match of {INFO.title} on a generated board")
        found += mining.mine(recording.play().state, setup.seed, found)
    for puzzle in year.year_of(found, count):
        print(msgspec.json.encode(puzzle).decode())


def _position(file: Path) -> "Position":
    from games.once_a_pawn.boards import written_board
    from maps.chessboard.reader import SIZE_LIMIT

    return written_board(file, read_text(file, SIZE_LIMIT))
