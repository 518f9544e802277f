"""The rest of the title's menu: own sets, other ways to practise, and how levels are played."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from games.nichimoto import numbers, stages_of
from games.nichimoto.course import Course
from games.nichimoto.selection import confused_items
from tui.games.nichimoto.gallery import FullSize
from tui.games.nichimoto.own_sets import OwnSets
from tui.games.nichimoto.starting import begin, chosen_course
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

    def __init__(self) -> None:
        super().__init__("More")
        self.about = Caption(lambda: Content(self.menu.current.about), classes="about")
        self.menu = Menu(self.items, self.about.refresh)

    def body(self) -> ComposeResult:
        yield self.menu
        yield self.about

    def items(self) -> Sequence[Item]:
        course = chosen_course(self.arcade)
        first, *others = self._settings(course)
        return [
            *self._places(course),
            first._replace(after_gap=True),
            *others,
            Item("Back", self.back, after_gap=True),
        ]

    def _places(self, course: Course) -> Iterator[Item]:
        confused = len(confused_items(course.charset, course.learner))
        yield Item(
            "Your sets",
            lambda: self.app.switch_screen(OwnSets()),
            about="Learn any list of your own: text, a spreadsheet or an Anki deck.",
        )
        yield Item(
            "Drill",
            partial(self._drill, course, confused),
            f"{confused} symbols" if confused else "none mixed up",
            "The symbols that you take for each other, twice each.",
        )
        if course.has_lessons_left:
            yield placement_item(self.arcade, course)
        if cleared := course.learner.cleared:
            yield Item(
                "Pictures",
                lambda: self.app.push_screen(FullSize(cleared, cleared - 1)),
                str(cleared),
                "Each level that you clear earns one.",
            )

    def _settings(self, course: Course) -> Iterator[Item]:
        change, stages = self.arcade.change_setting, stages_of(course.charset.id)
        if len(stages) > 1:
            yield cycling(
                "Stage",
                dict(zip(stages, ("Letters", "Words"), strict=True)),
                course.charset.id,
                partial(change, "script"),
                "Words follow the last letter, or you may begin them now.",
            )
        yield cycling(
            "Rooms a level",
            LENGTHS,
            course.settings.script_length,
            partial(change, "script_length"),
            "The original game's late levels have nine rooms.",
        )
        if course.has_tones:
            yield cycling(
                "Tones",
                {False: "Optional", True: "Required"},
                course.settings.script_tones,
                partial(change, "script_tones"),
                "A tone is typed as a number: nv3 for nǚ.",
            )

    def _drill(self, course: Course, confused: int) -> None:
        if confused:
            begin(self.arcade, course.drill_options(today()))
        else:
            self.arcade.tell("There is nothing to drill until you take one symbol for another.")
