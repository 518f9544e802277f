"""The rules of every game, their bots, and the engine that runs them."""

from importlib import import_module

from games.engine.game import AnyGame, GameInfo

GAME_IDS = ("sneak-ops", "parasites", "once-a-pawn", "espionage", "nichimoto")


def package_of(game_id: str) -> str:
    """The name that a game's package has in both `games` and `tui`."""
    return game_id.replace("-", "_")


def game_info(game_id: str) -> GameInfo:
    """What there is to know of a game without importing its rules, and NumPy with them."""
    info: GameInfo = import_module(f"games.{package_of(game_id)}").INFO
    return info


def load_game(game_id: str) -> AnyGame:
    game: AnyGame = import_module(f"games.{package_of(game_id)}.rules").GAME
    return game
