"""What a card teaches beside the reading: a mnemonic, a note on the sound, and an example word."""

import re
import unicodedata
from functools import cache

import msgspec
from msgspec import Struct

from games.nichimoto import SCRIPTS, WORDS_OF
from games.nichimoto.charsets import FOLDER, shipped_set
from games.nichimoto.items import Item

NOTE_COLUMNS, NOTE_LINES = 38, 2
"""The cells that every mnemonic and every note on a sound fits, wrapped at its spaces."""


class Notes(Struct, frozen=True):
    mnemonic: str = ""
    sound: str = ""
    example: Item | None = None


class _NotesFile(Struct, forbid_unknown_fields=True):
    """The notes on a script's symbols, and on what its set of words teaches."""

    sounds: dict[str, str]
    mnemonics: dict[str, str] = {}


@cache
def notes_on(symbol: str) -> Notes:
    """Find a symbol's notes, whichever set it is in. They are empty if it has none."""
    for script in SCRIPTS:
        file = _notes_file(script)
        if sound := file.sounds.get(symbol):
            return Notes(file.mnemonics.get(symbol, ""), sound, _example(symbol, script))
    return Notes()


def letters_of(word: str) -> list[str]:
    """Split a word as it is taught: きゃ is one letter, and a Hangul block is two or three."""
    parts = re.findall(".[ゃゅょャュョァィゥェォ]?", word)
    return [letter for part in parts for letter in _letters_of_block(part) or [part]]


def _letters_of_block(part: str) -> list[str]:
    if not "가" <= part <= "힣":
        return []
    # A letter within a block has a code point of its own, and the lone letter's name ends alike.
    names = (unicodedata.name(it).split()[-1] for it in unicodedata.normalize("NFD", part))
    return [unicodedata.lookup(f"HANGUL LETTER {name}") for name in names]


@cache
def _notes_file(script: str) -> _NotesFile:
    return msgspec.toml.decode((FOLDER / "notes" / f"{script}.toml").read_bytes(), type=_NotesFile)


def _example(symbol: str, script: str) -> Item | None:
    """Pick the earliest word that begins with the symbol, or failing that holds it."""
    wanted = _spaced(symbol)
    words = (it for it in shipped_set(WORDS_OF[script]).items if it.meaning and it.symbol != symbol)
    holding = [word for word in words if wanted in _spaced(word.symbol)]
    return min(holding, key=lambda word: not _spaced(word.symbol).startswith(wanted), default=None)


@cache
def _spaced(word: str) -> str:
    """Put spaces round each letter, so that a search for き does not find きゃ."""
    return f" {' '.join(letters_of(word))} "
