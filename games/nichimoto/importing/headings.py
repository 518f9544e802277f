"""Finding a table's header, and what its headings say of their columns."""

import re
from enum import Enum, auto

from games.nichimoto.importing.cells import SPREADSHEET_ERROR, cleaned
from games.nichimoto.importing.scripts import DIGITS, LATIN, main_script, script_of
from games.nichimoto.importing.tables import Row

PREAMBLE = 10
"""How many rows may come before the first item."""
ROWS_COMPARED = 30

SYMBOLS = (
    "symbol character char glyph sign letter kana kanji hiragana katakana hangul front question "
    "term word"
).split()
READINGS = (
    "reading romaji romanization romanisation transliteration pronunciation sound back answer "
    "meaning definition english translation name"
).split()
"""A header with one of `SYMBOLS` and one of these settles the columns. The best come first."""
SIDES = ("front", "question")
"""Headings that name a side of a card, which the script being learned may not be on."""


class Role(Enum):
    SYMBOL = auto()
    LANGUAGE = auto()
    SOUND = auto()
    MEANING = auto()
    ASIDE = auto()
    """Neither asked nor answered."""
    PLACEHOLDER = auto()


_WORDS = {
    Role.ASIDE: """id uid guid uuid # no nr num number index idx row rank order level lesson unit
        chapter section week page tag category topic type pos speech class gender article note
        comment remark example sentence context mnemonic hint etymology audio image picture url
        link file source frequency freq count stroke grade jlpt hsk deck date score status
        difficulty correct wrong 番号 序号 编号 例文 例句 品詞 词性 備考 备注 번호 예문 품사""",
    Role.SOUND: """reading romaji romanji roman romanization romanisation romanized transliteration
        translit transcription pronunciation pron phonetic sound pinyin jyutping zhuyin furigana
        yomi onyomi kunyomi ipa aussprache lesung prononciation pronunciación lectura
        транскрипция чтение 読み 読み方 よみ ふりがな ローマ字 拼音 读音 讀音 音标 발음""",
    Role.MEANING: """meaning definition def english eng en translation gloss keyword back answer
        name bedeutung übersetzung englisch rückseite antwort traduction définition signification
        anglais verso réponse significado traducción definición inglés respuesta tradução inglês
        traduzione significato inglese vertaling betekenis engels tłumaczenie nghĩa перевод
        значение английский 意味 英語 訳 和訳 意思 释义 解释 翻译 翻譯 英文 뜻 의미 영어""",
    Role.SYMBOL: " ".join(SYMBOLS)
    + """ hanzi hanja simplified traditional expression vocab vocabulary phrase headword lemma
        foreign original target wort vokabel begriff zeichen vorderseite frage mot terme recto
        palabra término pregunta palavra parola woord słowo слово буква 単語 漢字 語彙 言葉
        ひらがな カタカナ かな 汉字 单词 單字 單詞 词语 生词 단어 한글 한자""",
    Role.LANGUAGE: """arabic armenian bengali bulgarian cantonese catalan chinese croatian czech
        danish dutch esperanto estonian farsi filipino finnish french georgian german greek hebrew
        hindi hungarian icelandic indonesian irish italian japanese korean latin latvian
        lithuanian malay mandarin marathi nepali norwegian persian polish portuguese punjabi
        romanian russian sanskrit serbian slovak slovene spanish swahili swedish tagalog tamil
        telugu thai turkish ukrainian urdu vietnamese welsh deutsch französisch spanisch latein
        français allemand espagnol español francés alemán italiano português nederlands svenska
        polski türkçe русский 日本語 中文 한국어 de es fr it pt nl ru ja jp zh ko""",
    Role.PLACEHOLDER: "column col field side unnamed text value key",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_SHORT_WORDS = {"no", "en", "de", "es", "it", "ja", "ko", "ru", "col", "#"}
"""Headings that are as likely to be answers."""


def name_of(heading: str) -> str:
    return heading.lower().rstrip(":").removesuffix("s")


def role_of(heading: str) -> Role | None:
    """Go by any word of a heading, so that `Example meaning` is an aside, and `Word 1` a symbol."""
    words = re.findall(r"[^\W\d_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:80]).lower())
    roles = {_ROLES.get(word) or _ROLES.get(word.removesuffix("s")) for word in words}
    return next((role for role in _WORDS if role in roles), None)


def find_header(rows: list[Row]) -> int | None:
    """Find the index of the header, which may be under a title and a few notes."""
    top = [
        [re.sub(SPREADSHEET_ERROR, "", cleaned(cell)) for cell in row.cells]
        for row in rows[: PREAMBLE + ROWS_COMPARED]
    ]
    for index, cells in enumerate(top[:PREAMBLE]):
        names = set(map(name_of, cells))
        if names & set(SYMBOLS) and names & set(READINGS):
            return index
    tabular = [index for index, cells in enumerate(top) if sum(map(bool, cells)) > 1]
    header = None
    for place, index in enumerate(tabular):
        below = [top[at] for at in tabular[place + 1 :] if top[at] != top[index]]
        if index >= PREAMBLE or len(below) < 3:
            break
        if _shares_a_value(top[index], below):
            break
        if _has_headings(top[index], below):
            return index
        if not _is_unlike(top[index], below):
            break
        header = index
    return header


def _shares_a_value(cells: list[str], below: list[list[str]]) -> bool:
    """Tell whether a row has a value that recurs in its column, such as a tag."""
    return any(
        cell and sum(row[at : at + 1] == [cell] for row in below) > 1
        for at, cell in enumerate(cells)
    )


def _has_headings(cells: list[str], below: list[list[str]]) -> bool:
    """Tell a header by its words. One row of a word list may well be `nombre, name`."""
    filled = [cell for cell in cells if cell]
    known = [cell for cell in filled if role_of(cell) and len(cell.split()) <= 3]
    sure = [cell for cell in known if cell.lower() not in _SHORT_WORDS]
    if _is_unlike(cells, below):
        return len(known) * 2 > len(filled)
    styles = {(script_of(cell), cell[0].isupper()) for cell in sure}
    are_synonyms = {role_of(cell) for cell in filled} == {Role.SYMBOL} and filled[0].islower()
    if are_synonyms or (len(styles) > 1 and len(sure) < 3):
        return False
    are_codes = all(len(cell) == 2 for cell in filled) and "en" in map(str.lower, filled)
    if are_codes or (sure and len(known) > 1 and len(known) * 2 >= len(filled)):
        return True
    in_capitals = sum(map(_is_capitalized, below)) * 4 > len(below)
    return bool(sure) and _is_capitalized(cells) and not in_capitals


def _is_capitalized(cells: list[str]) -> bool:
    return all(cell[0].isupper() for cell in cells if cell)


def _is_unlike(cells: list[str], below: list[list[str]]) -> bool:
    """Tell whether a row has a word over a column of numbers, or of another script."""
    is_unlike, matched = False, set()
    for at, cell in enumerate(cells):
        column = [row[at] for row in below if at < len(row) and row[at]]
        if len(column) < 3 or not cell:
            continue
        own, usual = script_of(cell), main_script(column)
        is_word = len(cell) > 1 and own not in ("", DIGITS)
        if sum(script_of(it) == own for it in column) > min(len(column) // 5, 2):
            matched.add(own)
        elif usual == DIGITS or (is_word and LATIN in (own, usual)):
            is_unlike = True
    # A header is in one language, so a row that matches the others in two scripts is a card.
    return is_unlike and len(matched) < 2
