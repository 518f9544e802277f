"""Once A Pawn as the arcade sees it."""

import datetime
from collections.abc import Mapping
from pathlib import Path

from games.engine.game import BadOption, Options
from games.once_a_pawn import (
    DEVELOPED,
    INFO,
    LEVEL_NAMES,
    ORIGINAL,
    SPEC,
    OnceAPawnSettings,
    leaderboard_of,
)
from maps.chessboard.position import SIDE_NAMES
from saves.profile import Profile
from saves.scores import Leaderboard
from textfiles.text import quoted, read_text
from tui.games.once_a_pawn.poster import icon, logo, poster
from tui.kit.keys import CYCLING_CONTROLS, DIAGONAL_CONTROLS, HINT_CONTROLS, TURN_CONTROLS, Control
from tui.kit.widgets.footer import Hint
from tui.screens.context import PlayerContext
from tui.screens.game_ui import LAST_KEYS, GameUi, Lesson, OptionRow, SettingRow, TableSetup


def uses_letters(context: PlayerContext) -> bool:
    """Tell whether pieces are drawn as letters. The Linux console's font has no chess glyphs."""
    wanted = context.settings_of(OnceAPawnSettings).chess_pieces
    return context.look.ascii or wanted == "letters" or (wanted == "auto" and context.on_console)


def _leaderboards(today: datetime.date) -> dict[str, Leaderboard]:
    kinds = (", daily", ORIGINAL, today), ("", ORIGINAL, None), (", developed", DEVELOPED, None)
    return {
        f"{name}{suffix}": Leaderboard(INFO.id, leaderboard_of(level, start), day)
        for level, name in LEVEL_NAMES.items()
        for suffix, start, day in kinds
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


UI = GameUi(
    SPEC,
    title="tui.games.once_a_pawn.title:Title",
    play="tui.games.once_a_pawn.modes:play_screen",
    renderer="tui.games.once_a_pawn.renderer:OnceAPawnRenderer",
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
    more_lessons={
        "Getting about": (
            Lesson(
                icon(".... oo.. .... ..oo"),
                "Letters",
                "are the quick way: one names a piece, and the next its move.",
            ),
            Lesson(
                icon("#... .~.. ..~. ...o"),
                "An order",
                "is any far square, chosen for a unit. Its route shows the turns.",
            ),
            Lesson(
                icon("o.o. oooo oooo o.o."),
                "Play on",
                "follows orders until a threat, a capture, an arrival or a purchase.",
            ),
            Lesson(
                icon(".T.. TTt. Tttt .-oo"),
                "Good sites",
                "show what they would earn. A pawn that is sent to one builds.",
            ),
            Lesson(
                icon(".+#. .##. .#%. +##%", side=1),
                "An enemy",
                "shows its reach when chosen. Arrows at the edge point to threats.",
            ),
        )
    },
    key_help=(
        Hint("left up down right", "Cursor"),
        Hint("up_left up_right down_left down_right", "Diagonally"),
        Hint("select", "Select, move, build"),
        Hint("next quick_move", "Next piece; letters"),
        Hint("order_menu order_step play_on", "Orders, step, play on"),
        Hint("type", "Type c3-c9, mine@d3"),
        Hint("Shift+arrow", "Pan (right drag)"),
        Hint("turn_left turn_right", "Turn (middle drag)"),
        Hint("zoom_out zoom_in", "Zoom (wheel)"),
        Hint("move_back move_forward earlier_moves later_moves", "Step, scroll moves"),
        Hint("threats", "Threats: enemy fire"),
        Hint("hint undo", "Hint, undo: unranked"),
        *LAST_KEYS,
        Hint("• × ○", "Safe; risky; last move"),
        Hint("⌂ ♣ ▲", "City, camp, mine"),
    ),
    touch_keys=(Hint("next", "Next"), Hint("order_menu", "Orders"), Hint("threats", "Threats")),
    task_items={"Board": "Daily board", "Puzzle": "Puzzles"},
    credit="After the game Once A Pawn, by Tripp Industries, whose design document gave this one "
    "its rules. The code, boards, words and art are Glyphcade's own.",
    controls={
        **DIAGONAL_CONTROLS,
        **CYCLING_CONTROLS,
        **TURN_CONTROLS,
        "pan_up": Control("Pan up", ("shift+up",)),
        "pan_down": Control("Pan down", ("shift+down",)),
        "pan_left": Control("Pan left", ("shift+left",)),
        "pan_right": Control("Pan right", ("shift+right",)),
        "turn_right": Control("Turn the board", ("r", "right_square_bracket")),
        "turn_left": Control("Turn it back", ("e", "left_square_bracket")),
        "earlier_moves": Control("Earlier moves", ("comma",)),
        "later_moves": Control("Later moves", ("full_stop",)),
        "move_back": Control("Step back a move", ("less_than_sign",), yields=True),
        "move_forward": Control("Step forward a move", ("greater_than_sign",), yields=True),
        "quick_move": Control("Move by letters", ("f",), yields=True),
        "order_menu": Control("Orders and good sites", ("o",), yields=True),
        "order_step": Control("An order's next move", ("g",), yields=True),
        "play_on": Control("Play the orders on", ("c",), yields=True),
        "threats": Control("Threats", ("t",)),
        **HINT_CONTROLS,
        "undo": Control("Undo", ("z", "backspace")),
    },
    settings=[
        SettingRow(
            "chess_pieces",
            "pieces",
            "Letters are for fonts that lack chess glyphs.",
            {"auto": "Auto", "glyphs": "Glyphs", "letters": "Letters"},
        )
    ],
    table=TableSetup(
        about="For two people.",
        rows=[
            OptionRow("level", "Stand-in for the absent", LEVEL_NAMES, default="normal"),
            OptionRow(
                "start", "Opening", {it: it.title() for it in (DEVELOPED, ORIGINAL)}, DEVELOPED
            ),
        ],
        seat_name=lambda seat: SIDE_NAMES[seat].title(),
        about_seats="Blue moves first.",
        bots_fill_seats=False,
        fixed_options={"players": 2, "draws": "on"},
        about_duel="The pieces begin already spread out.",
        solo_controls=("hint", "undo"),
    ),
    leaderboards=_leaderboards,
    first_tries_order="By level, then turns",
    ranking="Fewest turns win. Not ranked: a chosen seed or board, handicap, undo, hint.",
    read_flags=_read_flags,
)
