"""Cleaning a cell of what is not its words: HTML, Anki's markup, and invisible characters."""

import html
import re
import unicodedata

SPREADSHEET_ERROR = r"#(?:N/A|NAME\?|(?:REF|VALUE|NUM|NULL|ERROR|SPILL|DATE|DIV/0)!)"
MADE_A_DATE = "#DATE!"
"""What stands for a spreadsheet's date, since what was typed, such as `1/2`, is lost."""
_BLOCKS = "br|div|p|li|ul|ol|dl|dt|dd|hr|tr|td|th|table|tbody|h[1-6]|blockquote|center|pre"
_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|sup|mark|code|strike|del|ins|ruby|rb|wbr"
_UNSEEN = re.compile(
    r"<(rt|rp|style|script)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->|\[sound:[^\[\]]*\]", re.IGNORECASE
)
_BREAK = re.compile(rf"</?(?:{_BLOCKS})(?:\s[^<>]*|/)?>", re.IGNORECASE)
_TAG = re.compile(rf"</?(?:{_INLINE})\s*/?>|</\w+>|<\w+\s+[\w-]+\s*=[^<>]*>", re.IGNORECASE)
"""Only what is surely a tag, so that `a<b` and `<plural>` stay."""
_ENTITY = re.compile(r"&#?\w{1,30};")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")

_HAN = "\u3005-\u3007\u30f6\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_FURIGANA = re.compile(
    rf" ?([{_HAN}\d]{{1,20}})(?:(?<=[{_HAN}])\[([^\[\]]+)\]| ?[\[【]([ぁ-ヿ]+)[\]】])"
)
"""Anki writes `食[た]べ 物[もの]`, with a space to mark where the kanji begin."""
_WHOLE_WORD_FURIGANA = re.compile(rf"(\S*[{_HAN}][ぁ-ヿ]+) ?[\[【]([ぁ-ヿ]+)[\]】]")
LONGEST_WITH_FURIGANA = 300


def cleaned(cell: str) -> str:
    """Reduce a cell to plain text. Each of its lines or HTML blocks is one line of the result."""
    if "<" in cell or "[" in cell or "{" in cell:
        cell = _without_markup(cell)
    cell = _INVISIBLE.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell))
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", cell).split("\n"))
    return "\n".join(filter(None, lines))


def _without_markup(cell: str) -> str:
    if re.fullmatch(r"\s*<(?!br)\w+>\s*", cell):
        return cell  # A tag by itself marks nothing up, so it is the thing to learn.
    return _TAG.sub("", _BREAK.sub("\n", _CLOZE.sub(r"\1", _UNSEEN.sub("", cell))))


def without_furigana(text: str) -> str:
    """Turn `日本[にほん]` into `日本`."""
    return _replace_furigana(text, r"\1", r"\1")


def as_furigana(text: str) -> str:
    """Turn `日本[にほん]` into `にほん`."""
    return _replace_furigana(text, r"\2", r"\2\3")


def _replace_furigana(text: str, of_word: str, of_kanji: str) -> str:
    if len(text) > LONGEST_WITH_FURIGANA or not ("[" in text or "【" in text):
        return text
    whole = _WHOLE_WORD_FURIGANA.fullmatch(text)
    return whole.expand(of_word) if whole else _FURIGANA.sub(of_kanji, text)
