"""The ways into a set's course."""

from games.nichimoto import INFO, NichimotoSettings
from games.nichimoto.course import Course
from games.nichimoto.progress import LearningStore
from saves.profile import Profile
from saves.suspended import Suspended
from tui.kit.today import today
from tui.screens.host import Host


def play_on(arcade: Host, set_id: str) -> None:
    """Take up a set's course where the player left it, unless they have changed the difficulty."""
    context = arcade.context
    course = Course(LearningStore(context.profile), set_id)
    difficulty = context.settings_of(NichimotoSettings).script_difficulty
    for game in _under_way(context.profile, course):
        if game.setup.options["difficulty"] == difficulty:
            arcade.resume(game)
            return
    arcade.play(context.fresh_game(INFO.id, course.next_options(difficulty, today())))


def restart(profile: Profile, course: Course) -> None:
    """Go back to level 1, and discard any game of the level that the course had reached."""
    with profile.database.transaction():
        for game in _under_way(profile, course):
            profile.suspended.discard(game)
        course.restart()


def _under_way(profile: Profile, course: Course) -> list[Suspended]:
    return [game for game in profile.suspended.all(INFO.id) if course.is_next(game.setup.options)]
