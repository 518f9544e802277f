"""Controls, the keys bound to them, and rebinding."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias

from textual.keys import REPLACED_KEYS, Keys, _character_to_key, key_to_character

from maps.grid import Point
from textfiles.text import quoted
from tui.kit.layouts import on_qwerty


class Control(NamedTuple):
    """Something that a key can do. Rebound keys are stored under its name, which never changes."""

    label: str
    keys: tuple[str, ...]
    yields: bool = False
    """Whether it is newer than some stored keys. If a player is using its own, it gets a spare."""
    gives_way: bool = False
    """Whether a common control may take its key. An editor has most letters, and buttons too."""


Controls: TypeAlias = dict[str, Callable[[], object]]
"""What each control does on some screen."""
ControlGroup: TypeAlias = tuple[str, Mapping[str, Control]]
"""A place, such as a game, and the controls that it adds. Two places may use a key differently."""

COMMON_CONTROLS = {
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
    "answer": Control("Go to a table that calls", ("f2",), yields=True),
}
# Any game may add these to its own.
DIAGONAL_CONTROLS = {
    "up_left": Control("Up and left", ("y", "7", "home")),
    "up_right": Control("Up and right", ("u", "9", "pageup")),
    "down_left": Control("Down and left", ("b", "1", "end")),
    "down_right": Control("Down and right", ("n", "3", "pagedown")),
}
CYCLING_CONTROLS = {
    "next": Control("Next target or piece", ("tab",)),
    "previous": Control("Previous one", ("shift+tab",)),
}
TURN_CONTROLS = {
    "type": Control("Type a move", ("colon",)),
    "chat": Control("Chat, at a table", ("slash",)),
}
HINT_CONTROLS = {"hint": Control("Hint", ("v",), yields=True)}
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
DIAGONALS = {"up_left": (-1, -1), "up_right": (1, -1), "down_left": (-1, 1), "down_right": (1, 1)}

SAME_KEYS = {
    "decimal": "full_stop",
    "add": "plus",
    "subtract": "minus",
    "kp_begin": "5",
    "equal": "equals_sign",
}
"""Other names for the numpad's keys."""
SPARE_KEYS = ("f3", "f4", "f5", "f6", "f7", "f8", "f10", "f12")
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
    """A key is already in use where the control that wants it is."""


def steering(step: Callable[[Point], object], ways: Mapping[str, Point] = WAYS) -> Controls:
    """Make each direction's control call `step` with its offset."""
    return {control: partial(step, way) for control, way in ways.items()}


def plain_key(key: str) -> str:
    """Give a key one name, whatever the letter case or the terminal."""
    if len(key) == 1:
        return key.lower()
    if key.startswith("shift+") and len(key) == len("shift+w"):
        return key[-1].lower()
    return SAME_KEYS.get(key, key)


@lru_cache(maxsize=64)
def key_in_place_of(key: str) -> str:
    """Name the key of a US keyboard that is where this one is on its own layout."""
    *modifiers, base = key.split("+")
    character = character_of(base)
    if character and not character.isascii() and len(place := on_qwerty(character)) == 1:
        base = key_typing(place)
    return plain_key("+".join([*modifiers, base]))


def is_bare_modifier(key: str) -> bool:
    return key.endswith(BARE_MODIFIERS)


def key_typing(character: str) -> str:
    """Name the key that types a character."""
    return _character_to_key(character)


def character_of(key: str) -> str | None:
    """Return what a key types, if anything."""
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
    """The keys of every control, after the player's changes."""

    def __init__(
        self, rebound: Mapping[str, Sequence[str]], groups: Callable[[], Iterable[ControlGroup]]
    ) -> None:
        """`groups` may load a game for each, so no more of them are asked for than are needed."""
        self.rebound = rebound
        """It may name controls that only a later release has."""
        self._groups = groups
        self._known = COMMON_CONTROLS | CYCLING_CONTROLS

    def control(self, name: str) -> Control | None:
        if name not in self._known:
            for _, controls in self._groups():
                self._known |= controls
                if name in controls:
                    break
        return self._known.get(name)

    def keys_of(self, name: str) -> tuple[str, ...]:
        control = self.control(name)
        if control is None:
            return ()
        if not self._has_lost_keys(name, control):
            return tuple(self.rebound.get(name) or control.keys)
        return self._keys_left(name, control) or self._spare_key(name) or control.keys

    def _has_lost_keys(self, name: str, control: Control) -> bool:
        """Tell whether the player had given one of its keys to another before it existed."""
        if not control.yields or control.gives_way or name in self.rebound:
            return False
        # This is asked first because finding a control's rivals loads every game.
        is_bound = any(key in keys for keys in self.rebound.values() for key in control.keys)
        return is_bound and self._keys_left(name, control) != control.keys

    def _keys_left(self, name: str, control: Control) -> tuple[str, ...]:
        taken = {key for it in self._rivals(name) for key in self.rebound.get(it, ())}
        return tuple(key for key in control.keys if key not in taken)

    def _spare_key(self, name: str) -> tuple[str, ...]:
        """Deal the free function keys, in order, to the controls that have no key left."""
        bound = {key for keys in self.rebound.values() for key in keys}
        keyless = [
            each
            for controls in self.by_place().values()
            for each, it in controls.items()
            if self._has_lost_keys(each, it) and not self._keys_left(each, it)
        ]
        spare = [key for key in SPARE_KEYS if key not in bound]
        return tuple(spare[keyless.index(name) :][:1])

    def control_for(self, key: str, among: Collection[str]) -> str | None:
        """Find the control that has this key or, failing that, the key in its place."""
        if self.rebound:
            among = sorted(among, key=lambda it: it not in self.rebound)
        for name in dict.fromkeys((plain_key(key), key_in_place_of(key))):
            if found := next((it for it in among if name in self.keys_of(it)), None):
                return found
        return None

    def label(self, control: str) -> str:
        """Name a control's first key, as a footer shows it."""
        return key_label(self.keys_of(control)[0])

    def labels(self, control: str) -> str:
        return " ".join(map(key_label, self.keys_of(control)))

    def by_place(self) -> dict[str, dict[str, Control]]:
        """Sort every control under a heading that says where it is used."""
        groups = dict(self._groups())
        uses = Counter(name for controls in groups.values() for name in controls)
        places = {"Everywhere": dict(COMMON_CONTROLS), "In several games": {}}
        for place, controls in groups.items():
            for name, control in controls.items():
                places.setdefault("In several games" if uses[name] > 1 else place, {})[name] = (
                    control
                )
        return places

    def with_keys(self, name: str, keys: Sequence[str]) -> dict[str, Sequence[str]]:
        """Return what to store so that a control has just these keys, or raise Clash."""
        self._refuse_clash(name, keys)
        rebound, control = {**self.rebound, name: tuple(dict.fromkeys(keys))}, self.control(name)
        if control and rebound[name] == control.keys:
            del rebound[name]
        return rebound

    def find_fault(self) -> tuple[str, str] | None:
        """Find a rebound control whose keys, as read from a file, cannot be used, and say why."""
        known = {name: keys for name, keys in self.rebound.items() if self.control(name)}
        for name, keys in known.items():
            if not keys:
                return name, f"{name} needs at least one key"
            for key in keys:
                if not is_key_name(key) or key != plain_key(key):
                    return name, f"{quoted(key)} is not the name of a key"
        for name, keys in known.items():
            try:
                self._refuse_clash(name, keys, is_stored=True)
            except Clash as clash:
                return name, str(clash)
        return None

    def _rivals(self, name: str, places: int | None = None) -> dict[str, Control]:
        """Gather the controls that are in use beside this one, in so many of its places or all."""
        rivals = dict(COMMON_CONTROLS)
        groups = [it for _, it in self._groups() if name in it or name in COMMON_CONTROLS]
        for controls in groups[:places]:
            rivals |= controls
        del rivals[name]
        return rivals

    def _refuse_clash(self, name: str, keys: Sequence[str], is_stored: bool = False) -> None:
        # A hint's keys may have been chosen when only the first game had hints.
        rivals = self._rivals(name, places=1 if is_stored and name in HINT_CONTROLS else None)
        if name in COMMON_CONTROLS:
            rivals = {
                it: rival
                for it, rival in rivals.items()
                if it in self.rebound or not rival.gives_way
            }
        if is_stored:
            rivals = {
                it: rival for it, rival in rivals.items() if it in self.rebound or not rival.yields
            }
        for key in keys:
            if rival := next((it for it in rivals if key in self.keys_of(it)), None):
                raise Clash(f"{key_label(key)} is already used for {rivals[rival].label}")
