"""The help during a mission under rules 2, which has a second page for what they add."""

from collections.abc import Sequence

from tui.games.sneak_ops import things
from tui.games.sneak_ops.poster import framed, icon
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT
from tui.screens.game_ui import GameUi, Lesson
from tui.screens.help import Help

FIST_ON_A_WALL = "22.y", "2ff.", "2ffs", "22.y"
MORE_LESSONS = (
    Lesson(
        framed(FIST_ON_A_WALL),
        "Knock",
        "on a wall beside you to draw guards. Point at it to see who hears.",
    ),
    Lesson(icon(things.LOCKER), "Lockers", "hide you, unless a guard saw you go in."),
    Lesson(
        icon(things.CARD),
        "Keycards",
        "open their room's card doors. Punch a guard who has one.",
    ),
    Lesson(
        icon(things.guard(8, False, 0, "dozer")),
        "Dozers",
        "sleep and wake by turns, and stir first. Any noise wakes them.",
    ),
    Lesson(
        icon(things.guard(8, False, 0, "marksman")),
        "Marksmen",
        "see twice as far as other guards, but in a narrow line.",
    ),
)


class Manual(Help):
    def __init__(self, ui: GameUi, is_second_page: bool = False) -> None:
        self._ui, self._is_second_page = ui, is_second_page
        super().__init__(MORE_LESSONS if is_second_page else ui.lessons, ui.key_help)
        self.heading += f" {1 + is_second_page}/2"
        self.footer.show_hints(self._hints())

    def _hints(self) -> Sequence[Hint]:
        other = "The basics" if self._is_second_page else "More ways to sneak"
        return Hint("left right", other), BACK_HINT

    def controls(self) -> Controls:
        return super().controls() | dict.fromkeys(("left", "right", "next"), self._turn_over)

    def _turn_over(self) -> None:
        self.back()
        self.app.push_screen(Manual(self._ui, not self._is_second_page))
