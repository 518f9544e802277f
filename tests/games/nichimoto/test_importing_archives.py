import random
import sqlite3
from contextlib import closing, suppress

import pytest
import zstandard

from games.nichimoto.importing import anki, archives, spreadsheets
from games.nichimoto.importing.files import Wanted, read_set
from games.nichimoto.items import Item
from tests.support.decks import FORMATS, archive, collection, new_apkg, ods, xlsx
from textfiles.text import BadFile

ANIMALS = [
    ("No", "Expression", "Reading", "Meaning"),
    (1, "犬", "犬[いぬ]", "<b>dog</b>"),
    (2, "猫", "ねこ", "cat [sound:a.mp3]"),
    (3, "", "とり", "bird"),
    (4, "魚", "さかな", "fish"),
    (5, "馬", "うま", ""),
]
NUMBERS = [("Word", "Answer"), ("uno", 1), ("dos", 2), ("tres", 3), ("medio", 0.5)]
SHEETS = {"About": [("Text", "Extra"), ("Read me", "")], "Zoo": ANIMALS, "Sums": NUMBERS}
each_format = pytest.mark.parametrize("name", FORMATS)


@each_format
def test_each_format_gives_the_same_set(tmp_path, name):
    path = FORMATS[name](tmp_path / name, SHEETS)
    _, cards, unread = read_set(path)
    assert cards.items == [
        Item("犬", "いぬ", meaning="dog"),
        Item("猫", "ねこ", meaning="cat"),
        Item("魚", "さかな", meaning="fish"),
        Item("馬", "うま"),
    ]
    assert [it.line for it in cards.skipped] == [4]
    assert [it.name for it in unread] == ["Sums", "About"]
    numbers = read_set(path, Wanted(sheet="sums")).cards.items
    assert [it.reading for it in numbers] == ["1", "2", "3", "0.5"]
    with pytest.raises(BadFile, match="it has 'Zoo', 'Sums', 'About'"):
        read_set(path, Wanted(sheet="Farm"))


def test_types_of_note_with_the_same_fields_are_read_together(tmp_path):
    types = {"Basic": NUMBERS[:3], "Reversed": [NUMBERS[0], *NUMBERS[3:]]}
    _, cards, unread = read_set(new_apkg(tmp_path / "a.apkg", types))
    assert (len(cards.items), unread) == (4, [])


@each_format
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, name):
    path = FORMATS[name](tmp_path / name, {"Zoo": [*ANIMALS, (6, "x" * 300_000)]})
    for module in (anki, spreadsheets):
        monkeypatch.setattr(module, "UNPACKED_LIMIT", 200_000)
    with pytest.raises(BadFile, match=r"unpacks to more than the limit of 0\.2 MB"):
        read_set(path)
    monkeypatch.setattr(archives, "SIZE_LIMIT", 100)
    with pytest.raises(BadFile, match="larger than the limit"):
        read_set(path)


def test_media_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(anki, "UNPACKED_LIMIT", 200_000)
    members = {"collection.anki21": collection({"Sums": NUMBERS}, False), "0": bytes(300_000)}
    assert len(read_set(archive(tmp_path / "a.apkg", members)).cards.items) == 4


def test_a_far_cell_is_refused_unless_it_is_empty(tmp_path):
    far = '<row r="1048576"><c r="XFD1048576"{}</row>'
    assert read_set(xlsx(tmp_path / "a.xlsx", {"Sums": NUMBERS}, far.format(' s="0"/>')))
    with pytest.raises(BadFile, match="row 1,048,576 and column 16,384"):
        read_set(xlsx(tmp_path / "a.xlsx", {"Sums": NUMBERS}, far.format("><v>1</v></c>")))
    far = (
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell '
        'table:number-columns-repeated="16384" {}/></table:table-row>'
    )
    assert read_set(ods(tmp_path / "a.ods", {"Sums": NUMBERS}, far.format("")))
    filled = far.format('office:value-type="float" office:value="1"')
    with pytest.raises(BadFile, match="row 1,048,005 and column 16,384"):
        read_set(ods(tmp_path / "a.ods", {"Sums": NUMBERS}, filled))


@each_format
def test_a_damaged_file_is_refused(tmp_path, write, name):
    whole, chance = FORMATS[name](tmp_path / name, SHEETS).read_bytes(), random.Random(1)
    empty = archive(tmp_path / "empty", {"a.xml": ""}).read_bytes()
    for content in (b"", "犬,dog", whole[:-40], empty):
        with pytest.raises(BadFile, match="or is damaged"):
            read_set(write(name, content))
    for _ in range(40):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] ^= 0xFF
        with suppress(BadFile):
            assert len(read_set(write(name, damaged)).cards.items) == 4


def test_a_collection_that_is_not_ankis_is_refused(tmp_path):
    with closing(sqlite3.connect(":memory:")) as store:
        store.execute("CREATE VIEW notes AS SELECT 1")
        with_a_view = store.serialize()
    for packed in (b"not zstd", zstandard.compress(b"not SQLite"), zstandard.compress(with_a_view)):
        with pytest.raises(BadFile, match="not an Anki package"):
            read_set(archive(tmp_path / "a.apkg", {"collection.anki21b": packed}))


def test_an_answer_that_a_spreadsheet_made_a_date_of_is_skipped(tmp_path):
    half = '<row r="6"><c r="A6"><v>7</v></c><c r="B6" t="d"><v>2026-01-02</v></c></row>'
    cards = read_set(xlsx(tmp_path / "a.xlsx", {"Sums": NUMBERS}, half)).cards
    assert (len(cards.items), [it.line for it in cards.skipped]) == (4, [6])
