"""The title screen of Nichimoto."""

from functools import partial

from games.nichimoto import DIFFICULTIES, PRACTICE, SCRIPTS, NichimotoSettings
from games.nichimoto.course import Course
from games.nichimoto.progress import LearningStore
from tui.games.nichimoto.gallery import FullSize
from tui.games.nichimoto.own_sets import OwnSets
from tui.games.nichimoto.progress import ProgressPage
from tui.games.nichimoto.starting import play_on, restart
from tui.kit.look.glyphs import printable
from tui.kit.widgets.menu import Item, cycling
from tui.screens.dialogs import Confirm
from tui.screens.title import TitleScreen

RESTART = (
    "You go back to level 1 of this set, at the first Time Bar rate, and its pictures are hidden. "
    "What you have learned is kept."
)


class Title(TitleScreen):
    def ways_to_start(self) -> list[Item]:
        profile, push = self.context.profile, self.app.push_screen
        settings, store = self.context.settings_of(NichimotoSettings), LearningStore(profile)
        course = Course(store, settings.script)
        sets = {name: printable(name).title() for name in (*SCRIPTS, *store.own_set_names())}
        speeds = {name: name.title() for name in (*DIFFICULTIES, PRACTICE)}
        change, cleared = self.arcade.change_setting, course.learner.cleared
        lap = f", lap {course.lap + 1}" if course.lap else ""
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
            Item("Progress", lambda: push(ProgressPage(course))),
            Item("Your sets", lambda: push(OwnSets())),
        ]
        if cleared:
            items.append(
                Item("Pictures", lambda: push(FullSize(cleared, cleared - 1)), str(cleared))
            )
            items.append(
                Item(
                    "Restart",
                    lambda: push(
                        Confirm("Restart?", RESTART, "Restart", partial(restart, profile, course))
                    ),
                )
            )
        return items
