"""What a card teaches beside the reading: a mnemonic, a note on the sound, and an example word."""

import re
import unicodedata
from functools import cache

import msgspec
from msgspec import Struct

from games.nichimoto import SCRIPTS, SHIPPED_SETS, WORDS_OF
from games.nichimoto.answers import TO_HIRAGANA
from games.nichimoto.charsets import FOLDER, parse_item, shipped_set
from games.nichimoto.items import Item

NOTE_COLUMNS, NOTE_LINES = 38, 2
"""The cells that every mnemonic and every note on a sound fits, wrapped at its spaces."""
KANA_MARKS = {"\u3099": "two ticks", "\u309a": "a small ring"}


class Notes(Struct, frozen=True):
    mnemonic: str = ""
    sound: str = ""
    example: Item | None = None


class _NotesFile(Struct, forbid_unknown_fields=True):
    """The notes on a script's symbols, and on what its set of words teaches."""

    sounds: dict[str, str]
    mnemonics: dict[str, str] = {}
    examples: dict[str, str] = {}
    """Words for the symbols that have no good example in the set of words, written as its items."""


@cache
def notes_on(symbol: str) -> Notes:
    """Find a symbol's notes, whichever set it is in. They are empty if it has none."""
    for script in SCRIPTS:
        if sound := _sounds(script).get(symbol):
            return Notes(_mnemonic(symbol, script), sound, _example(symbol, script))
    return Notes()


def notes_for(item: Item) -> Notes:
    """Find an item's notes, if it is a shipped one: a deck of Chinese gets none on Japanese."""
    is_shipped = (item.symbol, item.reading, item.also) in _shipped()
    return notes_on(item.symbol) if is_shipped else Notes()


@cache
def _shipped() -> set[tuple[str, str, tuple[str, ...]]]:
    items = (item for name in SHIPPED_SETS for item in shipped_set(name).items)
    return {(item.symbol, item.reading, item.also) for item in items}


def letters_of(word: str) -> list[str]:
    """Split a word as it is taught: きゃ is one letter, and a Hangul block is two or three."""
    parts = re.findall(".[ゃゅょャュョァィゥェォ]?", word)
    return [letter for part in parts for letter in _letters_of_block(part) or [part]]


def _letters_of_block(part: str) -> list[str]:
    if not re.fullmatch("[가-힣]", part):
        return []
    # A letter within a block has a code point of its own, and the lone letter's name ends alike.
    names = (unicodedata.name(it).split()[-1] for it in unicodedata.normalize("NFD", part))
    return [unicodedata.lookup(f"HANGUL LETTER {name}") for name in names]


@cache
def _notes_file(script: str) -> _NotesFile:
    return msgspec.toml.decode((FOLDER / "notes" / f"{script}.toml").read_bytes(), type=_NotesFile)


@cache
def _sounds(script: str) -> dict[str, str]:
    """Gather a script's notes on sounds: those that are written, and those that follow by rule."""
    written = _notes_file(script).sounds
    if script in ("hiragana", "katakana"):
        readings = {item.symbol: item.reading for item in shipped_set(script).items}
        return {
            kana: written.get(kana) or _kana_sound(kana, readings) for kana in readings
        } | written
    letters = (item.symbol for item in shipped_set(script).items)
    return {letter.upper(): written[letter] for letter in letters} | written


def _kana_sound(kana: str, readings: dict[str, str]) -> str:
    if len(kana) > 1:
        return f"{kana[0]} and a small {kana[1]}, run together in one beat: {readings[kana]}."
    plain, *mark = list(unicodedata.normalize("NFD", kana))
    if mark:
        return f"{plain} with {KANA_MARKS[mark[0]]}: {readings[plain]} becomes {readings[kana]}."
    return _notes_file("hiragana").sounds[kana.translate(TO_HIRAGANA)]


def _mnemonic(symbol: str, script: str) -> str:
    if symbol.isupper():
        return f"The capital of {symbol.lower()}."
    return _notes_file(script).mnemonics.get(symbol, "")


def _example(symbol: str, script: str) -> Item | None:
    """Pick the earliest word that holds the symbol, and if possible begins with it.

    A word with a note of its own is read in some special way, so it comes last.
    """
    file = _notes_file(script)
    if written := file.examples.get(symbol):
        return parse_item(written)
    # Split into letters, the block 울 would be found in 우리.
    spelled = str if _letters_of_block(symbol) else _spaced
    wanted = spelled(symbol)
    words = (it for it in shipped_set(WORDS_OF[script]).items if it.meaning and it.symbol != symbol)
    return min(
        (word for word in words if wanted in spelled(word.symbol)),
        key=lambda it: (it.symbol in file.sounds, not spelled(it.symbol).startswith(wanted)),
        default=None,
    )


@cache
def _spaced(word: str) -> str:
    """Put spaces round each letter, so that a search for き does not find きゃ."""
    return f" {' '.join(letters_of(word))} "
