"""Controls, the keys bound to them, and rebinding."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from textual.keys import REPLACED_KEYS, Keys, key_to_character

from games import GAME_IDS
from maps.textfile import quoted


class Control(NamedTuple):
    label: str
    keys: tuple[str, ...]
    games: tuple[str, ...] = (*GAME_IDS, "replays")
    """Those that use it. Two games may use one key for different things."""


SNEAK_OPS, ONCE_A_PAWN, ESPIONAGE = ("sneak-ops",), ("once-a-pawn",), ("espionage",)

REPLAYS = ("replays",)

CONTROLS = {
    "up": Control("Up", ("up", "w", "k", "8")),
    "down": Control("Down", ("down", "s", "j", "2")),
    "left": Control("Left", ("left", "a", "h", "4")),
    "right": Control("Right", ("right", "d", "l", "6")),
    "stop": Control("Stop", ("space", "5")),
    "select": Control("Select", ("enter",)),
    "back": Control("Back, or pause", ("escape",)),
    "pause": Control("Pause", ("p",)),
    "zoom_in": Control("Zoom in", ("plus", "equals_sign")),
    "zoom_out": Control("Zoom out", ("minus",)),
    "mute": Control("Mute", ("m", "f9")),
    "help": Control("Help", ("question_mark", "f1")),
    "quit": Control("Save and quit", ("ctrl+q", "ctrl+c")),
    "up_left": Control("Up and left", ("y", "7", "home"), SNEAK_OPS + ONCE_A_PAWN),
    "up_right": Control("Up and right", ("u", "9", "pageup"), SNEAK_OPS + ONCE_A_PAWN),
    "down_left": Control("Down and left", ("b", "1", "end"), SNEAK_OPS + ONCE_A_PAWN),
    "down_right": Control("Down and right", ("n", "3", "pagedown"), SNEAK_OPS + ONCE_A_PAWN),
    "run": Control("Run, then an arrow", ("g",), SNEAK_OPS),
    "run_up": Control("Run up", ("shift+up",), SNEAK_OPS),
    "run_down": Control("Run down", ("shift+down",), SNEAK_OPS),
    "run_left": Control("Run left", ("shift+left",), SNEAK_OPS),
    "run_right": Control("Run right", ("shift+right",), SNEAK_OPS),
    "wait": Control("Wait a turn", ("full_stop",), SNEAK_OPS),
    "next": Control(
        "Next target or piece", ("tab",), SNEAK_OPS + ONCE_A_PAWN + ESPIONAGE + REPLAYS
    ),
    "previous": Control("Previous one", ("shift+tab",), SNEAK_OPS + ONCE_A_PAWN + ESPIONAGE),
    "earlier": Control("Month before", ("left_square_bracket",), SNEAK_OPS),
    "later": Control("Month after", ("right_square_bracket",), SNEAK_OPS),
    "rate": Control("Rate the level", ("r",), SNEAK_OPS),
    "type": Control("Type a move", ("colon",), ONCE_A_PAWN + ESPIONAGE),
    "pan_up": Control("Pan up", ("shift+up",), ONCE_A_PAWN),
    "pan_down": Control("Pan down", ("shift+down",), ONCE_A_PAWN),
    "pan_left": Control("Pan left", ("shift+left",), ONCE_A_PAWN),
    "pan_right": Control("Pan right", ("shift+right",), ONCE_A_PAWN),
    "turn_right": Control("Turn the board", ("r", "right_square_bracket"), ONCE_A_PAWN),
    "turn_left": Control("Turn it back", ("e", "left_square_bracket"), ONCE_A_PAWN),
    "earlier_moves": Control("Earlier moves", ("comma",), ONCE_A_PAWN),
    "later_moves": Control("Later moves", ("full_stop",), ONCE_A_PAWN),
    "threats": Control("Threats", ("t",), ONCE_A_PAWN),
    "hint": Control("Hint", ("v",), ONCE_A_PAWN),
    "undo": Control("Undo", ("z", "backspace"), ONCE_A_PAWN),
    "earlier_mark": Control("Mark before", ("left_square_bracket",), REPLAYS),
    "later_mark": Control("Next mark", ("right_square_bracket",), REPLAYS),
    "share": Control("Save a copy", ("c",), REPLAYS),
    "chat": Control("Chat, at a table", ("slash",), ONCE_A_PAWN + ESPIONAGE),
    "flip": Control("Turn a diagonal", ("r",), ESPIONAGE),
    "end_turn": Control("End the turn", ("e",), ESPIONAGE),
    "odds": Control("Show the odds", ("o",), ESPIONAGE),
}

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
DIAGONALS = {"up_left": (-1, -1), "up_right": (1, -1), "down_left": (-1, 1), "down_right": (1, 1)}

SAME_KEYS = {
    "decimal": "full_stop",
    "add": "plus",
    "subtract": "minus",
    "kp_begin": "5",
    "equal": "equals_sign",
}
"""The numpad as kitty names it."""
BARE_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")
MODIFIERS = {"alt", "ctrl", "hyper", "meta", "shift", "super"}
KEY_LABELS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "space": "Space",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


class Clash(Exception):
    pass


def plain_key(key: str) -> str:
    """One name for a key, whatever the letter case or the terminal."""
    if len(key) == 1:
        return key.lower()
    if key.startswith("shift+") and len(key) == len("shift+w"):
        return key[-1].lower()
    return SAME_KEYS.get(key, key)


def is_bare_modifier(key: str) -> bool:
    return key.endswith(BARE_MODIFIERS)


def character_of(key: str) -> str | None:
    """What the key types, if anything."""
    character = key_to_character(REPLACED_KEYS.get(key, key))
    return character if character and character.isprintable() else None


def is_key_name(key: str) -> bool:
    *modifiers, base = key.split("+")
    known = base in _special_keys() or base in SAME_KEYS or character_of(base) is not None
    return known and MODIFIERS.issuperset(modifiers)


@cache
def _special_keys() -> set[str]:
    return {key.value for key in Keys}


def key_label(key: str) -> str:
    *modifiers, base = key.split("+")
    label = KEY_LABELS.get(base) or (base in _special_keys() and base.title())
    label = label or character_of(base) or base
    if modifiers and len(label) == 1:
        label = label.upper()
    return "+".join([*map(str.title, modifiers), label])


class Keymap:
    def __init__(self, rebound: Mapping[str, Sequence[str]]) -> None:
        self.rebound = {control: tuple(keys) for control, keys in rebound.items()}
        self.keys = {name: control.keys for name, control in CONTROLS.items()} | self.rebound

    def control_for(self, key: str, among: Container[str]) -> str | None:
        key = plain_key(key)
        return next(
            (name for name, keys in self.keys.items() if key in keys and name in among), None
        )

    def label(self, control: str) -> str:
        """Its first key, as a footer shows it."""
        return key_label(self.keys[control][0])

    def labels(self, control: str) -> str:
        return " ".join(map(key_label, self.keys[control]))

    def with_keys(self, control: str, keys: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """What to store so that `control` has just these keys, or raise Clash."""
        self.refuse_clash(control, keys)
        rebound = self.rebound | {control: tuple(dict.fromkeys(keys))}
        return {name: keys for name, keys in rebound.items() if keys != CONTROLS[name].keys}

    def refuse_clash(self, control: str, keys: Sequence[str]) -> None:
        games = set(CONTROLS[control].games)
        rivals = [
            name for name, other in CONTROLS.items() if name != control and games & set(other.games)
        ]
        for key in keys:
            if rival := self.control_for(key, rivals):
                raise Clash(f"{key_label(key)} is already used for {CONTROLS[rival].label}")


def find_bad_keys(rebound: Mapping[str, Sequence[str]]) -> tuple[str, str] | None:
    """A control whose keys, as read from a file, cannot be used; and why."""
    for control, keys in rebound.items():
        if control not in CONTROLS:
            return control, f"there is no control {quoted(control)}"
        if not keys:
            return control, f"{control} needs at least one key"
        for key in keys:
            if not is_key_name(key) or key != plain_key(key):
                return control, f"{quoted(key)} is not the name of a key"
    for control, keys in rebound.items():
        try:
            Keymap(rebound).refuse_clash(control, keys)
        except Clash as clash:
            return control, str(clash)
    return None
