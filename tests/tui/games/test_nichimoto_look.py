from itertools import combinations, product

import numpy as np
import pytest

from games.nichimoto.charsets import own_set, shipped_set
from games.nichimoto.items import Item
from games.nichimoto.learner import Learner
from games.nichimoto.notes import notes_on
from games.nichimoto.progress import LearningStore
from saves.profile import open_local_profile
from tests.bench.nichimoto import unhinted
from tests.support.playing import Played, new_run
from tui.games.nichimoto.cards import draw_card
from tui.games.nichimoto.chart import Chart
from tui.games.nichimoto.floors import FLOORS
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.layout import Layout, Widths
from tui.games.nichimoto.room_scene import grid_of
from tui.games.nichimoto.stroke_order import TICKS_A_STROKE, ticks_to_write
from tui.games.nichimoto.tiles import ground_cells
from tui.games.nichimoto.writing import writing_of
from tui.games.registry import ui_of
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look
from tui.screens.context import PlayerContext

pytestmark = pytest.mark.slow

SIZES = [(80, 22), (81, 43), (100, 28), (120, 38), (140, 43), (220, 60)]
WORDS = [
    Item("ありがとうございます", "arigatou", meaning="thank you very much"),
    Item("достопримечательност", "sight", meaning="a thing worth seeing"),
    Item("नमस्ते दुनिया", "namaste", meaning="hello, world"),
    Item("がっこう", "gakkou", meaning="school"),
    Item("สวัสดีครับ", "wai", meaning="good day"),
    Item("감사합니다", "kamsa", meaning="thanks"),
    Item("猫", "cat"),
    Item("ねこ", "neko", meaning="cat"),
]
DECK = [{"symbol": it.symbol, "reading": it.reading, "meaning": it.meaning} for it in WORDS]


def text_of(frame):
    frame.mend_wide_glyphs()
    rows = frame.glyphs.tolist()
    return "\n".join("".join(frame.spell(code) for code in row if code) for row in rows)


def renderer_of(run, **settings):
    context = PlayerContext(open_local_profile(None), {"COLORTERM": "truecolor"}, settings)
    return ui_of("nichimoto").new_renderer(context, run)


def drawn(renderer, size):
    renderer.draw(frame := Frame.blank(*size, renderer.context.look.ascii))
    return frame


def card(item, size=(80, 22), ticks=0, **look):
    draw_card(frame := Frame.blank(*size), item, "New", ticks, Look(**look))
    return frame


@pytest.mark.parametrize("size", SIZES)
def test_tiles_stay_on_the_stage_and_apart_wherever_the_cat_is(size):
    kinds = Widths(), Widths(4, 3, 30), Widths(10, 60, 68), Widths(20, 9, 0), Widths(40, 9, 15)
    for widths, (columns, rows) in product(kinds, [(7, 5), (8, 6), (13, 1), (7, 3)]):
        layout, outlines = Layout(*size, widths), set()
        cats = (0, 0), (3, rows // 2), (columns - 1, rows - 1)
        for grid in [layout.door(24)[1], *(layout.floor(columns, rows, cat) for cat in cats)]:
            tiles = list(grid.regions.values())
            assert all(min(it.size) >= 2 and layout.stage.contains_region(it) for it in tiles)
            assert not any(one.overlaps(other) for one, other in combinations(tiles, 2))
            assert all(grid.place_under(it.offset) == at for at, it in grid.regions.items())
            outlines.add((tiles[0].offset, tiles[-1].bottom_right))
        assert len(outlines) == 2


@pytest.mark.parametrize("size", SIZES)
def test_words_are_whole_in_rooms_and_at_the_door(size):
    for level, stop in product((1, 7, 10), (0, 1, 2)):
        run = unhinted(level + stop, level, stop, deck=DECK)
        renderer, room = renderer_of(run), run.state.room
        for way in (None, *(offer.way for offer in room.offers)):
            room.picked = way
            text = text_of(drawn(renderer, size))
            assert all(offer.card.symbol in text for offer in room.offers)
    run = unhinted(1, 7, 9, deck=DECK)
    text = text_of(drawn(renderer_of(run), size))
    assert all(text.count(cell.symbol) >= 3 for cell in run.state.door.cells)


@pytest.mark.parametrize("size", SIZES)
def test_a_card_has_the_whole_word_with_its_reading_and_meaning(size):
    for word in WORDS:
        text = text_of(card(word, size))
        assert all(it in text for it in (word.symbol, word.reading, word.meaning))


@pytest.mark.parametrize(("size", "is_large"), [((80, 22), 0), ((120, 38), 1), ((140, 43), 1)])
def test_with_room_a_symbol_is_drawn_taller_than_any_jewel_even_when_picked(size, is_large):
    run = unhinted(1, 10, 1, set="kanji", difficulty="practice")
    renderer, room = renderer_of(run), run.state.room
    for offer in room.offers:
        run.act(f"pick {offer.way.value}")
        frame = drawn(renderer, size)
        tile = frame.window(
            *grid_of(room, renderer.layout_now).region_of(room.beside_cat(offer.way))
        )
        strokes = np.isin(tile.glyphs, [*map(ord, "▀▄█")]) & (
            tile.foreground == inks(Look())["print"]
        )
        assert (strokes.any(axis=1).sum() > 3) == is_large


@pytest.mark.parametrize(("last", "is_large"), [("ぬ", True), ("猫", False)])
def test_the_door_draws_all_of_its_symbols_or_none(last, is_large):
    deck = [{"symbol": it, "reading": f"r{at}"} for at, it in enumerate(f"あいうえ{last}")]
    renderer = renderer_of(unhinted(1, 7, 9, deck=deck))
    frame = drawn(renderer, (140, 43))
    tiles = [frame.window(*it) for it in renderer.layout_now.door(15)[1].regions.values()]
    assert {"█" in text_of(tile) for tile in tiles[:15]} == {is_large}


@pytest.mark.parametrize("look", [Look(), Look("256"), Look("16"), Look("none"), Look(ascii=True)])
def test_each_place_has_a_floor_of_its_own_and_the_cat_shows_on_all(look):
    bare = {ground_cells(floor, 0, None, 8, 3, look).tobytes() for floor in FLOORS}
    assert len(bare) == len(FLOORS)
    for floor, size in product(FLOORS, [(2, 3), (4, 2), (8, 3), (12, 4), (16, 6), (28, 9)]):
        assert (ground_cells(floor, 0, "cat", *size, look)[1:] == inks(look)["fur"]).any()


def test_a_card_writes_its_strokes_one_by_one_and_then_rests():
    item, black = Item("三", "three"), inks(Look())["print"]
    frames = [card(item, ticks=stroke * TICKS_A_STROKE).window(0, 0, 80, 17) for stroke in range(4)]
    lowest = [
        np.flatnonzero((it.cells[1:] == black).any(axis=(0, 2))).max(initial=0) for it in frames
    ]
    assert 0 == lowest[0] < lowest[1] < lowest[2] < lowest[3]
    assert [sum(map(str.isdigit, text_of(it))) for it in frames] == [1, 2, 3, 3]
    done = card(item, ticks=ticks_to_write("三")).cells
    assert np.array_equal(done, card(item, ticks=999).cells)
    assert np.array_equal(done, card(item, reduced_motion=True).cells)


def test_every_stroke_has_its_number_at_the_smallest_size():
    for item in shipped_set("kanji").items:
        paper = text_of(card(item, reduced_motion=True))
        numbers = "".join(it if it.isdigit() else " " for it in paper).split()
        assert sorted(map(int, numbers)) == [*range(1, len(writing_of(item.symbol).strokes) + 1)], (
            item
        )


def test_each_new_card_starts_from_its_first_stroke():
    run = new_run("nichimoto", course="on")
    run.act("go on")
    renderer = renderer_of(run)
    for _ in range(200):
        renderer.animate_one_tick()
    assert "3" in text_of(drawn(renderer, (80, 22)))
    run.act("go on")
    assert "2" not in text_of(drawn(renderer, (80, 22)))


def test_a_card_has_all_of_its_notes():
    for item in shipped_set("hiragana").items[:10]:
        notes, text = notes_on(item.symbol), text_of(card(item))
        example = f"{notes.example.symbol} {notes.example.meaning}" if notes.example else ""
        assert all(word in text for word in f"{notes.mnemonic} {notes.sound} {example}".split())


@pytest.mark.parametrize("size", SIZES)
def test_the_chart_shows_every_word_whole_a_page_at_a_time(size):
    items = [Item(f"{it.symbol[:-1]}{n}", f"r{n}", meaning="m") for n in range(9) for it in WORDS]
    chart, seen = Chart(own_set("words", items), Learner()), ""
    for _ in range(10):
        chart.draw(frame := Frame.blank(size[0], size[1] - 6), (), Look())
        seen += text_of(frame)
        chart.scroll(chart.shown)
    assert all(item.symbol in seen for item in items)


def test_progress_opens_any_card_by_key_or_click_and_follows_its_turning(profile):
    to_progress = "choose Progress; press right"
    keys = "press enter; expect 2 of 104; press right; expect 3 of 104; press escape"
    assert "さ  sa" in Played(f"{to_progress}; {keys}", "nichimoto", profile).text
    page = Played(f"{to_progress}; click 2 3; wait 3", "nichimoto", profile)
    assert all(it in page.text for it in ("Not met", "Write it again", "い"))


@pytest.mark.parametrize(
    "to_the_end", ["press end", "click 79 16", "drag 79 1 79 20", "press end pageup tab"]
)
def test_progress_reaches_the_end_of_ten_thousand_words(profile, to_the_end):
    items = [Item(f"語{n}", f"r{n:04}", meaning=f"m{n}") for n in range(10_000)]
    LearningStore(profile).keep_set("many", items)
    script = f"choose Progress; expect 10000 not met; {to_the_end}; expect 語9999"
    back = "scroll 40 8 up; press enter; expect of 10000; press escape"
    played = Played(f"choose Set; press left left; {script}; {back}", "nichimoto", profile)
    assert "語9999" not in played.text
