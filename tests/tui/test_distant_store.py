"""On PostgreSQL a query from the screen's own thread would hold up keys and frames."""

import traceback
from pathlib import Path

import pytest

from saves.postgres.players_profile import PlayersProfile
from saves.worker import Worker
from tests.support.playing import new_arcade
from tui.cli.scripts.player import pilot_of
from tui.cli.scripts.reader import parse_script
from tui.launch import run_headless
from tui.screens.play.pause import Pause
from tui.screens.play.screen import PlayScreen

SCRIPTS = (
    "sneak_ops_tutorial_by_keyboard",
    "parasites_suspend_and_resume",
    "once_a_pawn_order_by_keyboard",
    "once_a_pawn_puzzle_by_keyboard",
    "espionage_case_by_keyboard",
    "nichimoto_by_typing",
)
LEAVING = {"show_ending", "go", "go_home", "go_to_title", "play_match", "_begin", "exit"}
"""What opens another page or another game, which may wait."""


class Behind(Worker):
    """Works at once, though screens take it for one that does not."""

    is_background = True


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", SCRIPTS)
def test_a_game_in_play_leaves_every_query_to_the_worker(profile, name):
    database, waits, behind = profile.database, set(), []
    database.worker = Behind()
    arcade = new_arcade(profile=PlayersProfile(database, profile.id), online=True)

    def note(query):
        frames = traceback.extract_stack()
        is_workers = any(Path(it.filename).match("saves/worker.py") for it in frames)
        screen = next(reversed(arcade.screen_stack), None)
        is_in_play = isinstance(screen, PlayScreen | Pause) and screen.takes_input.is_set()
        is_polling = "FROM changes" in query  # Only SQLite does.
        if is_in_play and is_workers:
            behind.append(query)
        if is_in_play and not (is_workers or is_polling or LEAVING & {it.name for it in frames}):
            waits.add(" > ".join(it.name for it in frames[-14:-2]))

    database._connection.set_trace_callback(note)
    text = (Path(__file__).parents[1] / "replays" / f"{name}.keys").read_text("utf-8")
    run_headless(arcade, pilot_of(parse_script(name, text)), (80, 24))
    assert (waits, arcade.failure, bool(behind)) == (set(), None, True)
