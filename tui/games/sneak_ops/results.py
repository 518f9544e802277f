"""The end of a mission: its figures, the getaway, and sharing them."""

from collections.abc import Sequence
from functools import lru_cache

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from games import daily_of, is_superseded
from games.engine.game import clock_words
from games.engine.log import Setup
from games.sneak_ops.achievements import badge_of
from games.sneak_ops.career import AWARDS
from games.sneak_ops.marks import count_marks, grade_of, is_graded, marks_by_room, marks_on_offer
from games.sneak_ops.mission import Mission
from games.sneak_ops.options import FIRST_TUTORIALS
from games.sneak_ops.progress import CareerStore
from saves.sharing import file_name
from saves.suspended import SaveSlot
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.calendar import Calendar
from tui.games.sneak_ops.facts import fact_lines
from tui.games.sneak_ops.poster import getaway, words
from tui.games.sneak_ops.race_menu import RaceMenu
from tui.games.sneak_ops.summary import Achieved, report_card, shared_grid
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.games.sneak_ops.ui import PACES
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import show_picture
from tui.kit.keys import Controls
from tui.kit.look.chrome import chrome
from tui.kit.look.glyphs import printable
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu
from tui.screens.animated import AnimatedPage
from tui.screens.base import Page, panel
from tui.screens.context import PlayerContext
from tui.screens.copying import save_file
from tui.screens.game_ui import GameUi
from tui.screens.links import Link
from tui.screens.replays.listing import watch
from tui.screens.scores import open_scores
from tui.screens.standing import standing_words
from tui.screens.summary import summary_item

KIND_NAMES = {"generated": "practice", "training": "tutorial", "training-2": "second tutorial"}
GETAWAY_TICKS, FRAME_TICKS = 150, 3
BLINK_TICKS = 20
IN_THE_PICTURE = 0.55
"""The moment of the getaway that a still shows."""


def after_own_rooms(context: PlayerContext, setup: Setup) -> Page:
    """Make the page that follows a game of players' rooms: My rooms, at the one played."""
    from tui.games.sneak_ops.editor.my_rooms import page_after  # Most results do without it.

    return page_after(context, setup.options["own_rooms"])


class Results(AnimatedPage):
    def __init__(self, ui: GameUi, slot: SaveSlot, achievements: Sequence[str]) -> None:
        super().__init__(ui.info.title, "Results")
        self.ui, self.slot, self.setup = ui, slot, slot.run.setup
        self.achievements = achievements
        self.mission: Mission = slot.run.view()
        self.skin = CareerStore(self.context.profile).career().skin
        self.is_tutorial = self.mission.state.blueprint.is_tutorial
        self.menu = Menu(self.items)
        self.figures = Caption(self._figures, classes="figures")
        self.posing = False
        grade = grade_of(self.mission)
        assert grade
        self.grade = grade

    def body(self) -> ComposeResult:
        heading = "Tutorial Complete!" if self.is_tutorial else "Level Clear!"
        stage = panel("", self.canvas, classes="stage")
        stage.border_title = Content(self._title())
        self._stage = stage
        yield Art(words(f"{self.grade.word} grade"), classes="logo")
        yield Horizontal(
            panel(heading, self.figures, self.menu, classes="side"),
            Vertical(stage, *self._sheets()),
            classes="floor",
        )

    def on_mount(self) -> None:
        self.attempt(lambda: self.fetch(self.standing, self._show_standing))

    def _show_standing(self, standing: str) -> None:
        self._stage.border_subtitle = Content(standing)

    def standing(self) -> str:
        return standing_words(self.context.profile, self.slot, bool(self.context.online))

    def summary_item(self, link: Link | None = None) -> Item:
        return summary_item(self, self.slot, self._level_name(), self._summary, link=link)

    def _sheets(self) -> ComposeResult:
        card: Caption = Caption(lambda: report_card(self.mission, card.size.width))
        yield panel("Marks", card, classes="sheet")
        if self.achievements:
            yield panel("Achieved", Achieved(self.achievements), classes="sheet")

    def controls(self) -> Controls:
        return self.menu.controls() | super().controls()

    def back(self) -> None:
        is_own = self.mission.state.blueprint.kind == "own"
        self.arcade.go(after_own_rooms(self.context, self.setup) if is_own else Calendar(self.ui))

    def items(self) -> Sequence[Item]:
        ahead = "to the missions" if self.is_tutorial else ""
        items = [Item("Continue", self.back, ahead), self.summary_item()]
        if self.mission.state.blueprint.is_players_own:
            items.insert(0, Item("Play again", lambda: self.arcade.play(self.setup)))
        if not self.context.online:
            items.append(Item("Save picture", self._save_picture))
        if self.mission.state.blueprint.kind == "generated":
            items.append(Item("Race a ghost", self._race))
        return [
            *items,
            Item("Scores", lambda: open_scores(self, self.ui, self.setup.date)),
            Item("Watch the replay", lambda: watch(self, self.slot.uid)),
        ]

    def _race(self) -> None:
        setup = self.setup
        if setup.daily:
            setup = starting.from_the_start(self.context, setup.date, setup.generator)
        self.app.push_screen(RaceMenu(setup))

    def _title(self) -> str:
        return f"Sneak Ops {self._level_name()}"

    def _level_name(self) -> str:
        blueprint = self.mission.state.blueprint
        name = blueprint.day or KIND_NAMES.get(blueprint.kind, blueprint.kind)
        if blueprint.kind == "own":
            rooms = [it.name for it in self.mission.level.chunks if is_graded(it)]
            name = printable(rooms[0]) if len(rooms) == 1 else f"mission of {len(rooms)} rooms"
        daily = daily_of(self.setup)
        which = f" v{daily.generator}" if daily and is_superseded(daily) else ""
        return f"{name}{which}"

    def _facts(self) -> dict[str, str]:
        state, level = self.mission
        share = len(state.taken) * 100 // level.disk_count if level.disk_count else 100
        facts = {
            "Disks": f"{share}% ({len(state.taken)}/{level.disk_count})",
            "Time": clock_words(state.ticks),
            "Alerts": str(state.alerts),
            "Deaths": str(state.deaths),
            "Pace": PACES[state.pace].lower(),
        }
        if level.plan.twist:
            facts["Twist"] = TWIST_WORDS[level.plan.twist][0].lower()
        if state.blueprint.day:
            facts["Badge"] = AWARDS[badge_of(self.mission)]
        elif state.blueprint.kind in FIRST_TUTORIALS:
            facts["Badge"] = "rookie"
        return facts

    def _figures(self) -> Content:
        return fact_lines(self._facts(), self.figures.size.width)

    def _summary(self) -> list[str]:
        facts, rooms = self._facts(), marks_by_room(self.mission)
        figures = f"Disks {facts['Disks']}, time {facts['Time']}"
        pace = ", by turns" if self.mission.state.pace == "turns" else ""
        marks = f"{count_marks(rooms)}/{marks_on_offer(self.mission)} marks"
        plain = self.context.look.ascii or self.context.on_console
        twist = f", {facts['Twist']}" if "Twist" in facts else ""
        grade = f"Grade {self.grade.word}, {marks}{pace}"
        return [figures + twist, grade, shared_grid(rooms, plain)]

    def _save_picture(self) -> None:
        self.posing = True
        self.canvas.restyle()
        svg = self.app.export_screenshot(title=self._title())
        self.posing = False
        save_file(self, file_name("pictures", self._title(), ".svg"), svg, "Picture saved")

    def picture_clicked(self) -> None:
        self.back()

    def draw(self, frame: Frame) -> None:
        look, number = self.context.look, min(self.ticks, GETAWAY_TICKS) // FRAME_TICKS
        progress = (
            IN_THE_PICTURE
            if self.posing or look.reduced_motion
            else number * FRAME_TICKS / GETAWAY_TICKS
        )
        show_picture(frame, _getaway(look, frame.width, frame.height, self.skin, progress, number))
        if self.ticks // BLINK_TICKS % 2 == 0 and not self.posing:
            frame.centred(
                frame.height - 1, " CLICK OR TAP ", chrome(look)["gold"], chrome(look)["night"]
            )


_getaway = lru_cache(maxsize=1)(getaway)
