"""A second version of a game's rules, for as long as one test lasts."""

from importlib import import_module

from msgspec.structs import replace

from games import load_game, package_of

CHANGED_NUMBERS = {
    "sneak-ops": {"guard_step": 18},
    "parasites": {"points_per_bite": 20},
    "once-a-pawn": {"most_units": 4},
    "espionage": {"opening_hand": 3},
    "nichimoto": {"map": 30, "hints": 5},
}


def add_second_version(monkeypatch, game_id, **spec_changes):
    """All that a new version takes: its number, and a row in the table of numbers."""
    package = import_module(f"games.{package_of(game_id)}")
    numbers = import_module(f"{package.__name__}.numbers")
    info = replace(package.INFO, rules_version=2)
    monkeypatch.setattr(package, "SPEC", package.SPEC._replace(info=info, **spec_changes))
    monkeypatch.setattr(type(load_game(game_id)), "info", info)
    monkeypatch.setitem(numbers.NUMBERS, 2, numbers.Numbers(**CHANGED_NUMBERS[game_id]))
