"""The rules of every game, their bots, and the engine that runs them."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from games.engine.game import AnyGame, BadOption, GameInfo
from games.engine.keeping import Keeper

GAME_IDS = ("sneak-ops", "parasites", "once-a-pawn", "espionage", "nichimoto")


def package_of(game_id: str) -> str:
    """The name that a game's package has in both `games` and `tui`."""
    return game_id.replace("-", "_")


def game_info(game_id: str) -> GameInfo:
    """What there is to know of a game without importing its rules, and NumPy with them."""
    info: GameInfo = import_module(f"games.{package_of(game_id)}").INFO
    return info


def load_game(game_id: str) -> AnyGame:
    if game_id not in GAME_IDS:
        raise BadOption(f"there is no game {game_id!r}; the games are: {', '.join(GAME_IDS)}")
    game: AnyGame = import_module(f"games.{package_of(game_id)}.rules").GAME
    return game


def keepers() -> dict[str, type[Keeper[Any]]]:
    """Of the games that keep any progress."""
    modules = {game_id: f"games.{package_of(game_id)}.keeping" for game_id in GAME_IDS}
    return {
        game_id: import_module(name).KEEPER for game_id, name in modules.items() if find_spec(name)
    }
