"""Turning a terminal's input into Textual's events."""

import re
from collections.abc import Iterator

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from tui.kit.keys import key_typing
from tui.kit.terminal import probe
from tui.kit.terminal.tokens import Alt, Code, Pasted, Text, Token, Tokenizer

CONTROL_CHARACTERS = {
    **{chr(code): f"ctrl+{chr(code + 96)}" for code in range(1, 27)},
    **{"\t": "tab", "\r": "enter", "\x1b": "escape", "\x08": "backspace", "\x7f": "backspace"},
    **{"\x00": "ctrl+@", "\x1c": "ctrl+backslash", "\x1d": "ctrl+right_square_bracket"},
    **{"\x1e": "ctrl+circumflex_accent", "\x1f": "ctrl+underscore"},
}
LETTER_KEYS = {
    **{"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"},
    **{"E": "kp_begin", "G": "kp_begin", "P": "f1", "Q": "f2", "R": "f3", "S": "f4"},
}
"""By the last character of `ESC [` or `ESC O`."""
NUMBERED_KEYS = {
    **{
        1: "home",
        2: "insert",
        3: "delete",
        4: "end",
        5: "pageup",
        6: "pagedown",
        7: "home",
        8: "end",
    },
    **{
        code: f"f{at}"
        for at, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)
    },
}
"""By the number in `ESC [ 5 ~`."""
KEYPAD = dict(zip("jklmnopqrstuvwxyMX", "*+,-./0123456789\r=", strict=True))
"""What each `ESC O` code of an application keypad types."""
PUTTY_KEYPAD = KEYPAD | {"l": "+", "S": "-"}
RXVT_ENDINGS = {"~": 0, "$": 1, "^": 4, "@": 5}
MODIFIERS = {2: "alt", 4: "ctrl", 16: "hyper", 32: "meta", 1: "shift", 8: "super"}
SHIFT, ALT, CTRL, LOCKS = 1, 2, 4, 64 | 128
KITTY_RELEASE = "3"
PRIVATE_USE = range(0xE000, 0xF900)
WHEEL = (
    events.MouseScrollUp,
    events.MouseScrollDown,
    events.MouseScrollLeft,
    events.MouseScrollRight,
)

_KEY = re.compile(r"([\[O])([0-9:;]*)([A-Za-z~$^@])")
_MOUSE = re.compile(r"\[(<?)([0-9]+);(-?[0-9]+);(-?[0-9]+)([Mm])")
_CURSOR_REPORT = re.compile(r"\[(?!1;)[0-9]+;([0-9]+)R")
_GNU_SCREEN = re.compile(r"\[>83;([0-9]+);[0-9]+c")
FIRST_SCREEN_TO_HOLD_ESCAPE = 40700


class ProbeAnswered(Message):
    def __init__(self, support: probe.TextSupport) -> None:
        super().__init__()
        self.support = support


class MouseHoldsEscape(Message):
    """This is a GNU screen that, while the mouse is on, keeps Esc until another key comes."""


class InputParser:
    """Reads keys, mouse reports, pastes and answers. A code that it does not know is dropped."""

    def __init__(self, term: str = "") -> None:
        self.tokenizer = Tokenizer()
        self._keypad = PUTTY_KEYPAD if term.startswith("putty") else KEYPAD
        self._pointer = 0, 0
        self._held_button = 0

    def feed(self, data: bytes, now: float) -> list[Message]:
        return [event for token in self.tokenizer.feed(data, now) for event in self._read(token)]

    def _read(self, token: Token) -> Iterator[Message]:
        match token:
            case Text(text):
                yield from map(_key_of, text)
            case Alt(character):
                yield _key_of(character, ALT)
            case Pasted(text):
                yield events.Paste(text)
            case Code(body):
                yield from self._read_code(body)

    def _read_code(self, body: str) -> Iterator[Message]:
        if body.startswith("[M"):
            buttons, x, y = (ord(byte) - 32 for byte in body[2:])
            yield from self._mouse(buttons, x, y, is_release=False)
        elif found := _MOUSE.fullmatch(body):
            buttons, x, y = map(int, found.group(2, 3, 4))
            yield from self._mouse(buttons if found[1] else buttons - 32, x, y, found[5] == "m")
        elif found := _CURSOR_REPORT.fullmatch(body):
            yield ProbeAnswered(probe.text_support(int(found[1])))
        elif found := _GNU_SCREEN.fullmatch(body):
            if int(found[1]) >= FIRST_SCREEN_TO_HOLD_ESCAPE:
                yield MouseHoldsEscape()
        elif body in ("[?2026;1$y", "[?2026;2$y"):
            yield TerminalSupportsSynchronizedOutput()
        elif body.startswith("[["):
            yield _named(f"f{ord(body[2]) - ord('A') + 1}", 0)
        elif found := _KEY.fullmatch(body):
            yield from self._keys(*found.groups())

    def _keys(self, opener: str, parameters: str, last: str) -> Iterator[events.Key]:
        fields = [field.split(":") for field in parameters.split(";")]
        if opener == "O" and len(fields) == 1:  # Its one number is the modifiers.
            fields.insert(0, [""])
        codes, (held, *kind), text, *_ = *fields, [""], [""]
        number, modifiers = int(codes[0] or 1), max(int(held or 1) - 1, 0) & ~LOCKS
        if kind == [KITTY_RELEASE]:
            return
        if opener == "O" and last in self._keypad:
            yield _key_of(self._keypad[last])
        elif last == "u":
            yield from _kitty_keys(codes, modifiers, text)
        elif last == "~" and number == 27:  # xterm's modifyOtherKeys
            yield from _kitty_keys(text, modifiers, [""])
        elif last in RXVT_ENDINGS and number in NUMBERED_KEYS:
            yield _named(NUMBERED_KEYS[number], modifiers | RXVT_ENDINGS[last])
        elif number != 1 or len(fields) > 2:
            return
        elif last in LETTER_KEYS:
            yield _named(LETTER_KEYS[last], modifiers)
        elif last in "abcd":  # rxvt's arrows
            yield _named(LETTER_KEYS[last.upper()], SHIFT if opener == "[" else CTRL)
        elif last == "Z":
            yield _named("tab", SHIFT)

    def _mouse(self, buttons: int, column: int, row: int, is_release: bool) -> Iterator[Message]:
        if column < 1 or row < 1 or not 0 <= buttons < 128:
            return
        button = (buttons + 1) & 3
        kind: type[events.MouseEvent]
        if buttons & 64:
            kind, button = WHEEL[buttons & 3], 0
        elif buttons & 32:
            kind = events.MouseMove
        elif button and not is_release:
            kind, self._held_button = events.MouseDown, button
        else:  # The old encodings do not say which button was let go.
            kind, button, self._held_button = events.MouseUp, button or self._held_button, 0
            kind = kind if button else events.MouseMove
        (x, y), (old_x, old_y) = (column - 1, row - 1), self._pointer
        self._pointer = x, y
        shift, meta, ctrl = (bool(buttons & bit) for bit in (4, 8, 16))
        yield kind(None, x, y, x - old_x, y - old_y, button, shift=shift, meta=meta, ctrl=ctrl)


def _kitty_keys(codes: list[str], modifiers: int, text: list[str]) -> Iterator[events.Key]:
    """Read kitty's form of a key. We never ask for it, but another program may leave it on."""
    if any(text):
        yield from map(_key_of, _characters(text))
        return
    unshifted, shifted, *_ = *codes, ""
    for character in _characters([shifted if modifiers & SHIFT and shifted else unshifted]):
        if modifiers == SHIFT and character.isprintable():
            yield _key_of(character.upper()[:1])
        else:
            yield _key_of(character, modifiers)


def _characters(codes: list[str]) -> list[str]:
    numbers = (int(code) for code in codes if code)
    return [chr(it) for it in numbers if 0 < it < 0xD800 or PRIVATE_USE.stop <= it < 0x110000]


def _key_of(character: str, modifiers: int = 0) -> events.Key:
    name = CONTROL_CHARACTERS.get(character) or key_typing(character)
    if not modifiers:
        return events.Key(name, character)
    return _named(name.lower(), modifiers | SHIFT if character.isupper() else modifiers)


def _named(name: str, modifiers: int) -> events.Key:
    held = [word for bit, word in MODIFIERS.items() if modifiers & bit]
    return events.Key("+".join([*held, name]), None)
