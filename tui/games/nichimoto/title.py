"""The title screen of Nichimoto."""

from functools import partial

from games.nichimoto import DIFFICULTIES, PRACTICE, SCRIPTS, NichimotoSettings, stages_of
from games.nichimoto.course import Course
from saves.suspended import Suspended
from tui.games.nichimoto.more import More, placement_item
from tui.games.nichimoto.progress import ProgressPage
from tui.games.nichimoto.starting import begin, chosen_course, must_review, play_on, restart
from tui.kit.look.glyphs import printable
from tui.kit.today import today
from tui.kit.widgets.menu import Item, cycling
from tui.screens.dialogs import Confirm
from tui.screens.title import TitleScreen

RESTART = (
    "You go back to level 1 of this set, at the first Time Bar rate, and its pictures are hidden. "
    "What you have learned is kept."
)


class Title(TitleScreen):
    def ways_to_start(self) -> list[Item]:
        course = chosen_course(self.arcade)
        level = f"level {course.level}"
        lesson = f"{level}, lap {course.lap + 1}" if course.lap else f"lesson: {level}"
        ahead = "review first" if must_review(self.arcade, course) else lesson
        push = self.app.push_screen
        return [
            Item("Play", partial(play_on, self.arcade, course.charset.id), ahead),
            *self._choices(course),
            self._review_item(course),
            Item("Progress", lambda: push(ProgressPage(course))),
            Item("More", lambda: push(More()), "drill, your sets"),
            *([self._restart_item(course)] if course.learner.cleared else []),
        ]

    def continue_words(self, game: Suspended) -> str:
        """Name the set, if it is not the one that the rest of the menu is about."""
        name, chosen = game.setup.options["set"], self.context.settings_of(NichimotoSettings).script
        return game.progress if name == chosen else printable(name).title()

    def _choices(self, course: Course) -> list[Item]:
        script, speed = stages_of(course.charset.id)[0], course.settings.script_difficulty
        sets = {it: printable(it).title() for it in (*SCRIPTS, *course.store.added_set_names())}
        if script != course.charset.id:
            sets[script] += " words"
        speeds = {name: name.title() for name in DIFFICULTIES} | {PRACTICE: "No clock"}
        change_speed = partial(self.arcade.change_setting, "script_difficulty")
        return [
            cycling("Set", sets, script, partial(self._choose_set, course)),
            cycling("Difficulty", speeds, speed, change_speed),
        ]

    def _choose_set(self, course: Course, set_id: str) -> None:
        """Change to a set, at its words if they have been begun."""
        begun = [it for it in stages_of(set_id) if course.store.learner(it).memories]
        self.arcade.change_setting("script", begun[-1] if begun else set_id)

    def _review_item(self, course: Course) -> Item:
        if not any(it.learner.memories for it in course.stages) and course.has_lessons_left:
            return placement_item(self.arcade, course)
        if due := course.count_due(today()):
            return Item(
                "Review", lambda: begin(self.arcade, course.review_options(today())), f"{due} due"
            )
        days = (memory.due for it in course.stages for memory in it.learner.memories.values())
        day = min(days, default=None)
        words = f"Nothing is due until {day:%a} {day.day} {day:%b}." if day else "Nothing is due."
        return Item("Review", partial(self.tell, words, good=True), "none due")

    def _restart_item(self, course: Course) -> Item:
        go_back = partial(restart, self.arcade, course)
        question = partial(Confirm, "Restart?", RESTART, "Restart", go_back)
        return Item("Restart", lambda: self.app.push_screen(question()))
