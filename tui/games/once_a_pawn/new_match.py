"""Choosing the opponent and the board."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from games.engine.log import Setup
from games.engine.setups import daily_game, free_game
from games.once_a_pawn import DEVELOPED, LEVEL_NAMES, ORIGINAL, OnceAPawnSettings
from games.once_a_pawn.options import DESIGNED_BOARDS, GENERATED, HANDICAPS, NO_HANDICAP
from games.once_a_pawn.rules import GAME
from maps.chessboard.position import SIDE_NAMES
from maps.chessboard.reader import designed_board
from tui.games.once_a_pawn.poster import poster
from tui.games.once_a_pawn.preview import draw_preview
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu
from tui.screens.dialogs import Form

FRIEND = "friend"
OPPONENTS = {
    "classic": "Easy looks no further than its own move.",
    "casual": "Casual has a plan, and sometimes overlooks a threat.",
    "normal": "Normal looks ahead, and claims the richest ground.",
    "hard": "Hard looks much further, and guards what it holds.",
    "master": "Master looks furthest, and never stops attacking.",
    FRIEND: "Two people take turns at this keyboard. Unranked.",
}
STARTS = {
    DEVELOPED: "Each side has a camp, a mine and an army already.",
    ORIGINAL: "A king, a city and three pawns: build it all yourself.",
}
HANDICAP = "One side begins with an extra unit. Unranked."
HANDICAP_NAMES = {NO_HANDICAP: "None"} | {
    name: f"{SIDE_NAMES[side].title()} +{kind}" for name, (side, kind) in HANDICAPS.items()
}


class NewMatch(Form):
    def __init__(self, daily: bool) -> None:
        context = self.context
        chosen = {"against": context.settings_of(OnceAPawnSettings).chess_level, "board": GENERATED}
        # A key script's form opens on 0.1.0's match.
        start = ORIGINAL if daily or context.scripted else DEVELOPED
        chosen |= {"start": start, "side": "blue", "handicap": NO_HANDICAP}
        super().__init__("Daily board" if daily else "New match", chosen)
        self.daily = daily
        self.seed = context.fresh_seed()
        self.preview = Canvas(self._draw_preview)
        self.about = Caption(lambda: Content(self._about()), classes="about")
        self.menu = Menu(self.items, self.about.refresh)

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self.menu, Art(poster), self.about), self.preview)

    def rows(self) -> Sequence[Item]:
        boards = {GENERATED: "Generated"} | {it: designed_board(it).name for it in DESIGNED_BOARDS}
        rows = [self.row("Against", "against", LEVEL_NAMES | {FRIEND: "A friend"})]
        if self.daily:
            return rows
        rows.append(self.row("Board", "board", boards))
        if self.chosen["board"] == GENERATED:
            rows.append(Item("Generate another", self._generate))
        opening = self.row("Opening", "start", {it: it.title() for it in STARTS})
        rows.append(opening._replace(about=STARTS[self.chosen["start"]]))
        if self.chosen["against"] != FRIEND:
            side = self.row("Play as", "side", {it: it.title() for it in SIDE_NAMES})
            rows.append(side._replace(about="Blue moves first."))
        return [*rows, self.row("Handicap", "handicap", HANDICAP_NAMES)._replace(about=HANDICAP)]

    def _about(self) -> str:
        about_row = self.menu.current.about if self.menu.items else ""
        return about_row or OPPONENTS[self.chosen["against"]]

    def start(self) -> None:
        self.arcade.play(self._setup())
        if self.chosen["against"] != FRIEND:
            self.context.change_setting("chess_level", self.chosen["against"])

    def _generate(self) -> None:
        self.seed = self.context.fresh_seed()
        self.preview.restyle()

    def _setup(self) -> Setup:
        options = dict(self.chosen)
        against = options.pop("against")
        friends = {"players": 2, "side": "blue", "draws": "on"}
        options |= friends if against == FRIEND else {"level": against}
        if self.daily:
            return daily_game(GAME, today(), options, today())
        return free_game(GAME, self.seed, options, today(), chosen=False)

    def _draw_preview(self, frame: Frame) -> None:
        setup = self._setup()
        position, is_red = (
            GAME.start(setup.seed, setup.options).position,
            setup.options["side"] == "red",
        )
        draw_preview(frame, position, self.context, quarters=2 if is_red else 0)
