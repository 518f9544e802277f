"""The title screen of Nichimoto."""

from functools import partial

from games.nichimoto import DIFFICULTIES, PRACTICE, SHIPPED_SETS
from games.nichimoto.keeping import LearningStore
from tui.look.glyphs import printable
from tui.nichimoto.course import Course
from tui.nichimoto.gallery import FullSize
from tui.nichimoto.play import play_on
from tui.nichimoto.progress import Progress
from tui.screens.choice import Confirm
from tui.screens.title import TitleScreen
from tui.widgets.menu import Item, cycling

RESTART = (
    "You go back to level 1 of this set, at the first Time Bar rate, and its pictures are hidden. "
    "What you have learned is kept."
)


class Title(TitleScreen):
    def ways_to_start(self) -> list[Item]:
        profile, settings, push = self.visit.profile, self.visit.settings, self.app.push_screen
        course = Course(profile, settings.script)
        sets = {
            name: printable(name).title()
            for name in (*SHIPPED_SETS, *LearningStore(profile).own_set_names())
        }
        speeds = {name: name.title() for name in (*DIFFICULTIES, PRACTICE)}
        change, cleared = self.arcade.change_setting, course.learner.cleared
        lap = f", lap {course.lap + 1}" * bool(course.lap)
        items = [
            Item(
                "Play",
                partial(play_on, self.arcade, course.charset.id),
                f"level {course.level}{lap}",
            ),
            cycling("Set", sets, course.charset.id, partial(change, "script")),
            cycling(
                "Difficulty",
                speeds,
                settings.script_difficulty,
                partial(change, "script_difficulty"),
            ),
            Item("Progress", lambda: push(Progress(course))),
        ]
        if cleared:
            items.append(
                Item("Pictures", lambda: push(FullSize(cleared, cleared - 1)), str(cleared))
            )
            items.append(
                Item(
                    "Restart", lambda: push(Confirm("Restart?", RESTART, "Restart", course.restart))
                )
            )
        return items
