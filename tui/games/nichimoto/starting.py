"""The ways into a set's course: its next level, a review, a drill and a placement test."""

from collections.abc import Callable
from functools import partial

from games.engine.game import Options
from games.nichimoto import INFO, NichimotoSettings
from games.nichimoto.course import Course
from games.nichimoto.progress import LearningStore
from saves.profile import Profile
from saves.suspended import Suspended
from tui.games.nichimoto.set_changes import changing
from tui.kit.today import today
from tui.screens.host import Host


def course_of(arcade: Host, set_id: str) -> Course:
    """Open a set's course, to be played as the player's settings say."""
    context = arcade.context
    return Course(LearningStore(context.profile), set_id, context.settings_of(NichimotoSettings))


def chosen_course(arcade: Host) -> Course:
    return course_of(arcade, arcade.context.settings_of(NichimotoSettings).script)


def must_review(arcade: Host, course: Course) -> bool:
    """Tell whether Play leads to a review. A key script is promised its level."""
    return not arcade.context.scripted and course.is_behind(today())


def play_on(arcade: Host, set_id: str) -> None:
    """Take up a set's course where the player left it, unless they have changed the difficulty."""
    course = course_of(arcade, set_id)
    for game in _under_way(arcade.context.profile, course):
        if game.setup.options["difficulty"] == course.settings.script_difficulty:
            arcade.resume(game)
            return
    if must_review(arcade, course):
        begin(arcade, course.review_options(today()))
    else:
        arcade.play(arcade.context.fresh_game(INFO.id, course.next_options(today())))


def begin(arcade: Host, options: Options) -> None:
    """Begin a game with no door. It replaces any like it, whose answers are learned already."""
    suspended = arcade.context.profile.suspended

    def discard_like() -> None:
        for game in suspended.all(INFO.id):
            if all(game.setup.options.get(it) == options[it] for it in ("set", "mode")):
                suspended.discard(game)

    setup = arcade.context.fresh_game(INFO.id, options)
    arcade.wait_for(discard_like, lambda _: arcade.play(setup))


def what_next(arcade: Host, set_id: str) -> tuple[str, Callable[[], None]]:
    """Name what follows a finished game of a set, and return the way into it."""
    course = course_of(arcade, set_id)
    if must_review(arcade, course):
        return f"Review {course.count_due(today())} due", partial(play_on, arcade, set_id)
    if words := course.words_to_begin:
        return "On to words", partial(_begin_words, arcade, words)
    return f"Level {course.level}", partial(play_on, arcade, set_id)


def _begin_words(arcade: Host, words: str) -> None:
    arcade.change_setting("script", words)
    play_on(arcade, words)


def restart(arcade: Host, course: Course) -> None:
    """Go back to level 1, and discard any game of the level that the course had reached."""
    profile = arcade.context.profile

    def go_back() -> None:
        with changing(profile):
            for game in _under_way(profile, course):
                profile.suspended.discard(game)
            course.restart()

    arcade.wait_for(go_back, lambda _: arcade.restyle())


def _under_way(profile: Profile, course: Course) -> list[Suspended]:
    return [game for game in profile.suspended.all(INFO.id) if course.is_next(game.setup.options)]
