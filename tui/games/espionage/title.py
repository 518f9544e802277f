"""The title screen of Espionage, where searches sweep the crowd."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from games.engine.setups import free_game
from games.espionage import INFO, LEVELS, EspionageSettings
from games.espionage.crowd import CROWD
from games.espionage.options import DEFAULTS
from games.espionage.rules import GAME
from tui.games.espionage.cases.menu import CaseFiles, open_day
from tui.games.espionage.cases.standing import today_words
from tui.games.espionage.faces import LARGE_TILE, Face, cells_of
from tui.games.espionage.inks import inks
from tui.games.espionage.ui import SPY_COUNTS
from tui.kit.canvas.frame import Frame
from tui.kit.today import today
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu, cycling
from tui.screens.base import panel
from tui.screens.dialogs import Form
from tui.screens.title import TitleScreen

GUIDED_SEED = 136
"""This seed deals the player the first move, two searches, an Assassinate and a Change identity."""
TICKS_A_SEARCH = 30
ORIGINAL_TITLE = "间谍行动"
COMMANDS = {"team": "The whole team", "spy": "One spy"}
ABOUT_BOTS = {
    "random": "play any card, anywhere.",
    "easy": "remember only their last two clues.",
    "normal": "cross people off, and believe every clue.",
    "hard": "keep the odds, allow for lies, and notice when you close in.",
    "master": "bluff, and read where you are from where you search.",
}
ABOUT_ROWS = {
    "Spies a side": "A group wins by killing all of the other's spies.",
    "People playing": "They take turns at this keyboard, and bots play the other spies.",
    "They play": "Opponents hand the screen over between their turns.",
    "You command": "Play each spy of your group in turn, or one with bots for teammates.",
}


class Title(TitleScreen):
    def stage(self) -> Widget:
        return panel("The crowd", self.canvas, classes="stage")

    def body(self) -> ComposeResult:
        logo, *others = super().body()
        yield logo
        if not (self.context.look.ascii or self.context.on_console):
            yield Caption(ORIGINAL_TITLE, classes="original-title")
        yield from others

    def ways_to_start(self) -> list[Item]:
        games = self.with_guide(
            Item("Guided game", self._play_guided),
            [Item("New game", lambda: self.app.push_screen(NewGame()))],
        )
        return [
            *games,
            Item(
                "Daily case",
                lambda: open_day(self.arcade, today()),
                today_words(self.context.profile, self.game_id),
            ),
            Item("Case files", lambda: self.app.push_screen(CaseFiles())),
        ]

    def _play_guided(self) -> None:
        options = {"spies": 1, "level": "easy", "guide": "on"}
        self.arcade.play(free_game(GAME, GUIDED_SEED, options, today(), chosen=False))
        self.context.introduce(self.game_id)

    def draw(self, frame: Frame) -> None:
        look = self.context.look
        tile = LARGE_TILE if frame.height >= 4 * LARGE_TILE[1] else (9, 4)
        across, down = frame.width // tile[0], frame.height // tile[1]
        left, top = frame.width % tile[0] // 2, frame.height % tile[1] // 2
        search = self.ticks // TICKS_A_SEARCH
        frame.fill(inks(look)["night"])
        for y in range(down):
            for x in range(across):
                areas = y == search * 3 % down, x == search * 3 % across, x - y == search % 2
                lit = areas[search % len(areas)]
                face = Face(CROWD[(y * across + x) % len(CROWD)], "lit" if lit else None)
                frame.paste(cells_of(face, tile, look), left + x * tile[0], top + y * tile[1])


class NewGame(Form):
    def __init__(self) -> None:
        settings = self.context.settings_of(EspionageSettings)
        remembered: dict[str, object] = {"level": settings.spy_level, "spies": settings.spies}
        if not self.context.scripted:  # A key script is promised the options of 0.1.0.
            remembered["command"] = settings.spy_command
        super().__init__("New game", DEFAULTS | remembered)
        self.about = Caption(self._about_row, classes="remark")
        self.menu = Menu(self.items, self.about.refresh)

    def _about_row(self) -> Content:
        about_bots = f"{self.chosen['level'].title()} bots {ABOUT_BOTS[self.chosen['level']]}"
        return Content(ABOUT_ROWS.get(self.menu.current.label, about_bots))

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self.about

    def rows(self) -> Sequence[Item]:
        seats = 2 * self.chosen["spies"]
        seatings = {"opposed": "Against each other", "together": "Together"}
        rows = [
            self.row("Bots", "level", {level: level.title() for level in LEVELS}),
            self.row("Spies a side", "spies", SPY_COUNTS),
            self.row("People playing", "players", {it: str(it) for it in range(1, seats + 1)}),
        ]
        if self.chosen["players"] > 1:
            rows.append(self.row("They play", "seating", seatings))
        if self.chosen["spies"] > 1:
            command = self.chosen.get("command", "spy")
            rows.append(cycling("You command", COMMANDS, command, partial(self.change, "command")))
        return rows

    def change(self, name: str, value: Any) -> None:
        if name == "spies":
            self.chosen["players"] = min(self.chosen["players"], 2 * value)
        super().change(name, value)

    def start(self) -> None:
        self.arcade.play(self.context.fresh_game(INFO.id, self.chosen))
        self.context.change_setting("spy_level", self.chosen["level"])
        self.context.change_setting("spies", self.chosen["spies"])
        if "command" in self.chosen:
            self.context.change_setting("spy_command", self.chosen["command"])
