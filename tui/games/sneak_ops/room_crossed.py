"""The end of a practice run."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from textual.content import Content

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.marks import ALL_MARKS, Marks, par_of
from games.sneak_ops.practice import crossing_of, is_plain, open_rooms
from games.sneak_ops.tracker import CareerTracker
from saves.database import StoreError
from saves.suspended import SaveSlot
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.facts import fact_lines, seconds_words
from tui.games.sneak_ops.ghost import watch_solver
from tui.games.sneak_ops.marks import mark_label
from tui.games.sneak_ops.practice import PracticeRooms
from tui.games.sneak_ops.tutorials import play_mission
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import BACK_HINT, MENU_HINTS
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.replays.listing import watch

WIDTH = 24
"""The columns inside its box."""


class RoomCrossed(MenuDialog):
    HINTS = (*MENU_HINTS, Hint("try_again", "Try again"), BACK_HINT)

    def __init__(self, ui: GameUi, slot: SaveSlot, tracker: CareerTracker) -> None:
        mission = tracker.mission
        assert mission.state.last_cleared is not None
        self.room = mission.level.chunks[mission.state.last_cleared]
        self.result = crossing_of(mission, mission.state.last_cleared)
        super().__init__(self.room.name)
        self.ui, self.slot, self.store = ui, slot, tracker.store
        self.best = self.result
        self.counts = is_plain(mission.level, mission.state.last_cleared)
        with suppress(StoreError):  # The play screen has reported that already.
            tracker.keep_practice_run(slot.run)
            if self.counts:
                self.best = self.store.rooms().get(self.room.id, self.result)
        self.words = self._describe(tracker.achievements)

    def _describe(self, achievements: Sequence[str]) -> Content:
        result, best, par = self.result, self.best, par_of(self.room)
        facts = {"Time": seconds_words(result.ticks or 0)}
        if par:
            facts["Par"] = f"{par // TICKS_PER_SECOND} s"
        if best.beats(result):
            facts["Your best"] = seconds_words(best.ticks or 0)
        lines = [mark_label(mark, mark in result.marks) for mark in Marks]
        if Marks.CLEAN not in result.marks:
            state = self.slot.run.state
            fault = "died" if state.deaths else "were seen" if state.alerts else "punched a guard"
            lines.append(Content.styled(f"You {fault}.", "$muted"))
        lines += [Content(), fact_lines(facts, WIDTH)]
        if not self.counts:
            lines.append(Content.styled("Only the plain room keeps a best.", "$muted"))
        elif not best.beats(result):
            praise = "Flawless, and your best!" if result.marks == ALL_MARKS else "Your best yet!"
            lines.append(Content.styled(praise, "bold $gold"))
        if achievements:
            lines.append(Content.styled(f"Achieved: {', '.join(achievements)}", "$gold"))
        return Content("\n").join(lines)

    def controls(self) -> Controls:
        return {"try_again": self._try_again} | super().controls()

    def items(self) -> Sequence[Item]:
        ids = [room.id for room in open_rooms(self.store, today())]
        following = ids[ids.index(self.room.id) + 1 :] if self.room.id in ids else []
        return [
            Item("Try again", self._try_again),
            *(Item("Next room", partial(self._play, room_id)) for room_id in following[:1]),
            Item("Watch the solver", lambda: watch_solver(self, self.slot.run.setup)),
            Item("Watch the replay", lambda: watch(self, self.slot.uid)),
            Item("Practice rooms", self.back),
        ]

    def _try_again(self) -> None:
        if setup := starting.again(self.context, self.slot.run.setup):
            self.arcade.play(setup)

    def _play(self, room_id: str) -> None:
        play_mission(self, starting.room(self.context, room_id))

    def back(self) -> None:
        self.arcade.go(PracticeRooms(self.ui, self.room.id))
