"""The title screen of Parasites, which offers both modes beside a demo."""

from collections.abc import Sequence
from functools import partial

from textual.widget import Widget

from games import usual_daily
from games.engine.setups import daily_game
from games.parasites import CLASSIC, INFECTION, is_infection, numbers
from games.parasites.infection.codex import CodexStore
from games.parasites.rules import GAME
from saves.agenda import state_of
from saves.scores import Leaderboard
from tui.games.parasites.demo import Demo
from tui.games.parasites.infection.codex import CodexScreen, count_words
from tui.kit.canvas.frame import Frame
from tui.kit.today import today
from tui.kit.widgets.menu import Item, cycling
from tui.screens.base import panel
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.title import TitleScreen

PRACTICE_LEVELS = (2, 3, 5, 8, 12, 21)
MODE_OF_ITEM = dict.fromkeys(("New game", "Daily cave", "Practice"), CLASSIC)
MODE_OF_ITEM |= dict.fromkeys(("Infection", "Daily infection", "Codex"), INFECTION)


class Title(TitleScreen):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui)
        self.add_class("-long-labels")
        self.demo = Demo(CLASSIC)
        self.demo_panel = panel(self.demo.title, self.canvas, classes="stage")
        self.strain: int | None = None
        """The strain that the player has turned to, if not the hardest that is open."""

    def on_mount(self) -> None:
        """Lead back to Infection after a run of it."""
        last = self.context.slot
        if last and last.run.over and last.run.setup.game == self.game_id and not self.menu.index:
            self.mark("Infection" if is_infection(last.run.setup.options) else "")

    def stage(self) -> Widget:
        return self.demo_panel

    def ways_to_start(self) -> list[Item]:
        codex, push = CodexStore(self.context.profile).export(), self.app.push_screen
        items = [
            Item("New game", self.start, "Classic"),
            self._daily_item("Daily cave", ""),
            Item("Practice", lambda: push(Practice())),
            self._infection_item(codex.strains_open),
            self._daily_item("Daily infection", INFECTION),
        ]
        if codex.met:
            items.append(Item("Codex", lambda: push(CodexScreen()), count_words(codex)))
        return items

    def _infection_item(self, strains: range) -> Item:
        strain = self.strain or strains[-1]
        start = partial(self.start, mode=INFECTION, strain=strain)
        if len(strains) == 1:
            return Item("Infection", start, "seven caves", after_gap=True)
        item = cycling("Infection", {it: f"strain {it}" for it in strains}, strain, self._turn_to)
        return item._replace(choose=start, after_gap=True)

    def _turn_to(self, strain: int) -> None:
        self.strain = strain
        self.menu.restyle()

    def _daily_item(self, label: str, mode: str) -> Item:
        """Make an item that continues a mode's daily if it is under way, or else begins it."""
        profile = self.context.profile
        daily = usual_daily(self.game_id, today())._replace(mode=mode)
        if under_way := profile.suspended.tries_at(daily):
            return Item(label, partial(self.arcade.resume, under_way[0]), "under way")
        if best := profile.scores.own(Leaderboard(self.game_id, mode, today())):
            standing = self.ui.info.words_for(best.score)
        else:
            standing = "played" if state_of(profile, daily) == "done" else "not played"
        return Item(label, partial(self._play_daily, mode), standing)

    def _play_daily(self, mode: str) -> None:
        self.arcade.play(daily_game(GAME, today(), {"mode": mode} if mode else {}, today()))

    def tick(self) -> None:
        """Play on the demo, which is of the mode that the marker is on."""
        mode = MODE_OF_ITEM.get(self.menu.current.label, self.demo.mode)
        if self.demo.is_over or mode != self.demo.mode:
            self.demo = Demo(mode, self.demo.number + self.demo.is_over)
            self.demo_panel.border_title = self.demo.title
        self.demo.tick()

    def draw(self, frame: Frame) -> None:
        self.demo.scene.draw(frame, self.demo.run.view(), self.context.look)


class Practice(MenuDialog):
    def __init__(self) -> None:
        super().__init__("Practice", "Start Classic further in. The game is not ranked.")

    def items(self) -> Sequence[Item]:
        return [*map(self._item, PRACTICE_LEVELS), Item("Back", self.back, after_gap=True)]

    def _item(self, level: int) -> Item:
        hunters = numbers.opening_antibodies(level)
        about = f"{hunters} {'antibody' if hunters == 1 else 'antibodies'} at the start"
        return Item(f"Level {level}", partial(self._start, level), about)

    def _start(self, level: int) -> None:
        self.arcade.play(self.context.fresh_game(GAME.info.id, {"level": level}))
