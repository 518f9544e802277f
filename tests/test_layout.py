"""Rules of the code's layout that import-linter cannot hold."""

import ast
import re
from collections import Counter
from pathlib import Path
from pkgutil import resolve_name

import pytest

from games import GAME_IDS, game_info, package_of, spec_of
from games.engine.unranked import Unranked
from games.espionage.options import GameUnranked
from games.nichimoto.options import LevelUnranked
from games.once_a_pawn.options import MatchUnranked
from games.sneak_ops.options import MissionUnranked
from saves.settings import settings_types
from tui.games.registry import control_groups, ui_of
from tui.kit.keys import COMMON_CONTROLS, Keymap

CHECKOUT = Path(__file__).parents[1]
SHARED = "games/engine saves textfiles tui/cli tui/kit tui/online tui/screens tui/server"
EXAMPLE_COMMAND = re.compile(r"(play|scores) parasites|play once-a-pawn --opponent")


def test_shared_code_names_no_game():
    names = [name for it in GAME_IDS for name in (it, package_of(it), game_info(it).short_title)]
    paths = [path for folder in SHARED.split() for path in (CHECKOUT / folder).rglob("*.py")]
    naming = [
        (path.name, name)
        for path in (*paths, *(CHECKOUT / "tui").glob("*.py"))
        for name in names
        if name in EXAMPLE_COMMAND.sub("", path.read_text("utf-8"))
    ]
    assert naming == []


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_all_that_a_game_registers_is_there(game_id):
    spec, ui = spec_of(game_id), ui_of(game_id)
    references = spec.rules, spec.bot, spec.progress, ui.title, ui.play, ui.renderer
    assert all(map(resolve_name, filter(None, references)))
    assert spec.info.turn_based == bool(ui.table)
    assert spec.bot or not spec.info.turn_based
    assert all(row.name in spec.settings.__struct_fields__ for row in ui.settings)
    numbers = resolve_name(f"games.{package_of(game_id)}.numbers:NUMBERS")
    assert list(numbers) == list(range(1, spec.info.rules_version + 1))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_games_screen_draws_only_through_its_renderer(game_id):
    source = (CHECKOUT / "tui" / "games" / package_of(game_id) / "play.py").read_text("utf-8")
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    drawers = [ast.unparse(call.args[0]) for call in calls if ast.unparse(call.func) == "Canvas"]
    assert drawers == ["self.renderer.draw"]


def test_no_two_settings_share_a_name():
    names = Counter(name for shape in settings_types() for name in shape.__struct_fields__)
    assert set(names.values()) == {1}


def test_a_control_means_one_thing_and_no_default_keys_clash():
    controls = dict(COMMON_CONTROLS)
    for _, group in control_groups():
        assert all(controls.setdefault(name, control) == control for name, control in group.items())
    assert (
        Keymap({name: it.keys for name, it in controls.items()}, control_groups).find_fault()
        is None
    )


def test_the_reasons_for_being_unranked_keep_their_released_spellings():
    reasons = {*Unranked, *MissionUnranked, *MatchUnranked, *GameUnranked, *LevelUnranked}
    assert reasons >= {
        *("chosen seed", "past date", "practice level", "shared table", "guest"),
        *("custom chunk", "tutorial", "free checkpoints"),
        *("two players", "guided match", "custom board", "undo used", "hint used"),
        *("several players", "guided game", "own set", "untimed practice"),
    }
