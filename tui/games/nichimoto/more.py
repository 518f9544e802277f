"""The rest of the title's menu: other ways to practise, and how levels are played."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.nichimoto import numbers
from games.nichimoto.course import Course
from games.nichimoto.selection import confused_items
from tui.games.nichimoto.starting import begin, course_of
from tui.kit.today import today
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item, Menu, cycling
from tui.screens.dialogs import Form, MenuDialog
from tui.screens.host import Host

LENGTHS = {name: f"3 to {most}" for name, most in numbers.MOST_ROOMS.items()}


def placement_item(arcade: Host, course: Course) -> Item:
    about = "Answer four symbols of a level to skip it. Two misses end the test."
    return Item(
        "Placement test", lambda: begin(arcade, course.placement_options(today())), "", about
    )


class More(MenuDialog):
    HINTS = Form.HINTS

    def __init__(self, set_id: str) -> None:
        super().__init__("More")
        self.set_id = set_id
        self.about = Caption(lambda: Content(self.menu.current.about), classes="about")
        self.menu = Menu(self.items, self.about.refresh)

    def body(self) -> ComposeResult:
        yield self.menu
        yield self.about

    def items(self) -> Sequence[Item]:
        course, change = course_of(self.arcade, self.set_id), self.arcade.change_setting
        confused = len(confused_items(course.charset, course.learner))
        items = [
            Item(
                "Drill",
                partial(self._drill, course, confused),
                f"{confused} symbols" if confused else "none mixed up",
                "The symbols that you take for each other, twice each.",
            ),
            *([placement_item(self.arcade, course)] if course.has_lessons_left else []),
            cycling(
                "Rooms a level",
                LENGTHS,
                course.settings.script_length,
                partial(change, "script_length"),
                "The original game's late levels have nine rooms.",
            ),
        ]
        if course.has_tones:
            items.append(
                cycling(
                    "Tones",
                    {False: "Optional", True: "Required"},
                    course.settings.script_tones,
                    partial(change, "script_tones"),
                    "A tone is typed as a number: nv3 for nǚ.",
                )
            )
        return [*items, Item("Back", self.back, after_gap=True)]

    def _drill(self, course: Course, confused: int) -> None:
        if confused:
            begin(self.arcade, course.drill_options(today()))
        else:
            self.arcade.tell("There is nothing to drill until you take one symbol for another.")
