"""Once A Pawn as the arcade sees it."""

import datetime
from collections.abc import Mapping
from pathlib import Path

from games.engine.game import BadOption, Options
from games.once_a_pawn import INFO, LEVELS
from maps.textfile import quoted, read_text
from saves.profile import Profile
from saves.scores import Ranked, Scores
from tui.cabinet import LAST_KEYS, Cabinet, Lesson
from tui.once_a_pawn.poster import icon, logo, poster
from tui.widgets.footer import Hint

LEVEL_NAMES = dict(zip(LEVELS, ("Easy", "Normal", "Hard"), strict=True))


def _tables(scores: Scores, day: datetime.date) -> dict[str, list[Ranked]]:
    return {
        f"{name}{suffix}": scores.table(INFO.id, level, daily)
        for suffix, daily in (("", None), (", daily board", day))
        for level, name in LEVEL_NAMES.items()
    }


def _read_flags(flags: Mapping[str, str], profile: Profile) -> Options:
    """A board that is a file goes into the options as its text, so a recording stands alone."""
    from games.once_a_pawn.options import BOARD_NAMES
    from maps.chessboard.reader import SIZE_LIMIT, parse_board

    board = flags.get("board")
    if board is None or board.lower() in BOARD_NAMES:
        return flags
    if Path(board).name == Path(board).stem and not Path(board).exists():
        raise BadOption(f"board {quoted(board)} is no file, nor one of {', '.join(BOARD_NAMES)}")
    text = read_text(Path(board), SIZE_LIMIT)
    parse_board(board, text)
    return {**flags, "board": text}


CABINET = Cabinet(
    INFO,
    tagline="Chess with forests, rivers and an economy.",
    logo=logo,
    poster=poster,
    lessons=(
        Lesson(
            icon(".oo. +##% .#%. +##%", side=1),
            "Take the king",
            "to win. A turn is one move, one building or one recruit.",
        ),
        Lesson(
            icon(".+#. .##. .#%. +##%"),
            "Pawns",
            "go 1 or 2, and build. The rest is chess, but a bishop may sidestep.",
        ),
        Lesson(
            icon(".T.. TTt. Tttt .-.."),
            "Camps",
            "earn 1 wood a turn for each forest within 3. Two must be over 6 apart.",
        ),
        Lesson(
            icon(".S.. SSR. RRrr RRrr"),
            "Mines",
            "do the same with mountains, for metal. Only knights leap terrain.",
        ),
        Lesson(
            icon("#..# SRRr SxxR SxxR"),
            "Cities",
            "train units when empty: up to 16 in all, and 8 pawns.",
        ),
        Lesson(
            icon(".+%. +##% +xx% ====", side=1),
            "Buildings",
            "end any move that enters them. Enter a red one, and it is yours.",
        ),
    ),
    controls=(
        Hint("left up down right", "Cursor"),
        Hint("up_left up_right down_left down_right", "Diagonally"),
        Hint("select", "Select, move, build"),
        Hint("next", "Next piece"),
        Hint("type", "Type c3-c9, mine@d3"),
        Hint("Shift+arrow", "Pan (right drag)"),
        Hint("turn_left turn_right", "Turn (middle drag)"),
        Hint("zoom_out zoom_in", "Zoom (wheel)"),
        Hint("earlier_moves later_moves", "Scroll the moves"),
        Hint("threats", "Threats: enemy fire"),
        Hint("hint undo", "Hint, undo: unranked"),
        *LAST_KEYS,
        Hint("• ×", "A safe move; a risky one"),
        Hint("○ !", "Moved from; in danger"),
        Hint("⌂ ♣ ▲", "City, camp, mine"),
    ),
    credit="After the game Once A Pawn, by Tripp Industries, whose design document gave this one "
    "its rules. The code, boards, words and art are Glyphcade's own.",
    tables=_tables,
    ranking="Fewest turns to win. A chosen seed, own board, undo or hint is not ranked.",
    read_flags=_read_flags,
)
