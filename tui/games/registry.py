"""Finding each game's `GameUi`, which is imported when it is first asked for."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module

from games import GAME_IDS, package_of
from tui.kit.keys import ControlGroup, Keymap
from tui.screens.game_ui import GameUi
from tui.screens.replays.controls import REPLAY_CONTROLS


def ui_of(game_id: str) -> GameUi:
    ui: GameUi = import_module(f"tui.games.{package_of(game_id)}.ui").UI
    return ui


def control_groups() -> Iterator[ControlGroup]:
    for ui in map(ui_of, GAME_IDS):
        yield ui.info.title, ui.controls
        yield from ui.more_controls.items()
    yield "Replays", REPLAY_CONTROLS


def find_bad_keys(rebound: Mapping[str, Sequence[str]]) -> tuple[str, str] | None:
    return Keymap(rebound, control_groups).find_fault()
