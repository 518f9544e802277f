"""Orders, moving by letters, seeing the board, and looking back."""

import re

import pytest
from textual import events

from games.once_a_pawn import turns
from games.once_a_pawn.actions import Move
from games.once_a_pawn.rules import new_match
from maps.chessboard.squares import FILES, NAMED
from tests.support.boards import board, position
from tests.support.playing import Played, new_arcade, new_run
from tui.cli.scripts.player import pilot_of
from tui.cli.scripts.reader import parse_script
from tui.games.once_a_pawn import marks
from tui.games.once_a_pawn.board import tiles_of
from tui.games.once_a_pawn.coach import advise
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.labels import action_labels, piece_labels
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.overview import whole_board
from tui.games.once_a_pawn.scene import Scene
from tui.games.once_a_pawn.selection import Selection
from tui.games.once_a_pawn.viewport import Viewport
from tui.kit.look.depth import Look
from tui.launch import run_headless

pytestmark = pytest.mark.slow

TOWN = {"blue": "Kc2 Pe5 Cc3", "red": "Kaf32", "land": "Tk10:m12 ~z27:af27 ~z27:z32"}


def played(script, size=(80, 24), players=1, profile=None, by_hand=False, **pieces):
    run = new_run("once-a-pawn", board=board(**TOWN | pieces), level="classic", players=players)
    return Played(script, run.setup, profile, size, by_hand)


def blues(game):
    return [it.action for it in game.run.state.history if it.side == 0]


def typed(*lines):
    return "; ".join(f"type :{line}; press enter" for line in lines)


def test_a_far_square_shows_its_route_and_choosing_it_plays_nothing_yet():
    far = "press tab up up up up up up; expect Go to e11: 3 turns; press enter"
    assert blues(played(f"{far}; expect Orders")) == []
    assert blues(played(f"{far} g g")) == ["e5-e7", "e7-e9"]
    game = played(f"{far} c; expect Stopped: the order is done")
    assert blues(game) == ["e5-e7", "e7-e9", "e9-e11"]
    assert "Orders ·" not in game.text


def test_a_pawn_sent_to_a_marked_site_builds_there():
    game = played("press tab; expect +9; press o; choose Camp +9 on k9; press c", stock=(60, 0))
    assert blues(game)[-1] == "camp@k9"
    walk = "press tab u u u u right right enter; expect Camp +9 on k9: 4 turns; press c"
    assert blues(played(walk, stock=(60, 0))) == blues(game)


def test_playing_on_stops_short_of_fire_and_a_step_goes_into_it():
    wall = {"red": "Kaf32 Rz9 Rz10", "land": "", "players": 2}
    script = f"{typed('go e5 e13')}; press c; {typed('af32-af31')}; press c; expect is under fire"
    assert len(blues(played(script, **wall))) == 1
    assert len(blues(played(f"{script}; press g", **wall))) == 2


def test_orders_come_back_with_an_undo_and_with_a_saved_game(profile):
    played(f"{typed('go e5 e9')}; press c z; expect Go to e9; press ctrl+q", profile=profile)
    game = Played("choose Continue; choose Resume; expect Go to e9; press g", profile=profile)
    assert blues(game) == ["e5-e7", "e7-e9"]
    assert profile.values("once-a-pawn").names("orders/") == []


def test_an_order_can_be_cancelled():
    game = played(
        f"{typed('go e5 e13')}; press o; choose Cancel: Go to e13; press g; expect Orders"
    )
    assert blues(game) == []


def test_every_legal_action_has_a_label_and_none_begins_another():
    crowded = position("Kc2 Qp16 Qq16 Pe5 Pf5 Nh8 Cc3", "Kaf32 Pp30", "Tf7:h7", (900, 900))
    labelled = set()
    for origin in piece_labels(crowded).values():
        (selection := Selection(origin)).select(crowded, origin)
        labels = action_labels(crowded, selection)
        assert not any(it != other and other.startswith(it) for it in labels for other in labels)
        labelled |= {Move(origin, it) if isinstance(it, int) else it for it in labels.values()}
    assert labelled == set(turns.legal_plies(crowded))


def test_three_keys_move_build_or_train():
    game = played("press f k a f c r f p w", stock=(400, 200), blue="Kc2 Pj9 Cg3")
    assert blues(game) == ["c2-b3", "rook@g3", "camp@j9"]
    game = played("press f z; expect Nothing has the label z; press escape; expect f Letters")
    assert "Paused" not in game.text


def test_what_is_out_of_view_is_pointed_at_or_listed():
    game = played("press f; expect r:♖e30", blue="Kc2 Pe5 Re30")
    assert "↑♚" in game.text
    assert "→♜!" in played("", red="Kaf32 Rae5", land="").text


def test_a_large_screen_has_sprites_and_a_map_which_can_be_clicked():
    assert "▐♔ ▌" in played("", (140, 45)).text
    assert "af32: red king" in played("click 138 8", (140, 45)).text


@pytest.mark.parametrize("size", [(80, 22), (116, 36), (128, 40), (140, 43), (160, 48), (200, 64)])
def test_no_screen_opens_on_fewer_squares_than_the_smallest(size):
    (scene := Scene(0)).fit(*size)
    seen = scene.viewport.places_in_view()
    assert (seen.width >= 25, seen.height >= 20) == (True, True)
    assert (scene.viewport.zoom > 2) == (size[0] >= 140)


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_continue_opens_on_the_fight_and_not_on_a_far_move(size, profile):
    pieces = board("Ka1 Rz20 Qaa21 Nab20", "Kb32 Rac24 Bad25", "")
    run = new_run("once-a-pawn", board=pieces, level="classic")
    run.act("z20-z21", 0)
    run.act("b32-a32", 1)
    profile.suspended.begin(run).save()
    game = Played("choose Continue; choose Resume", profile=profile, size=size, by_hand=True)
    assert re.search("(z|aa|ab)2[01]: blue|Red's king goes", game.text)
    board_only = "".join(line[: size[0] * 2 // 3 + 10] for line in game.lines)
    assert all(glyph in board_only for glyph in "♖♕♘♜♝")


def test_a_typed_move_to_a_far_square_is_an_order():
    game = played(f"{typed('e5-e11')}; expect Go to e11: 3 turns; press c")
    assert blues(game) == ["e5-e7", "e7-e9", "e9-e11"]
    assert "cannot be entered" in played(typed("e5-k10")).text


def test_choosing_an_enemy_shows_its_reach():
    game = played("press u u u u enter; expect red knight, and its reach", red="Kaf32 Ng6")
    assert game.text.count("×") == 7
    assert "♙!" in game.text


def file_labels(game):
    """The labels of two-letter files touch, and are told apart by their colours."""
    return game.lines[-3][3:53].replace(" ", "")


def test_every_file_has_its_label_and_none_is_on_the_line_below():
    game = played("press shift+right; " * 3)
    assert file_labels(game).endswith("".join(FILES[-20:]))
    assert game.lines[-2][:53].strip() == "c2: blue king"
    assert "zaaaaaa\nabcdef" in re.sub(r"[ │╰─╯]", "", played("press minus").text)


def test_the_overview_shows_both_sides_of_a_shared_cell():
    shared, palette = position("Ke6 Pk6 Pk5", "Kaf32 Paf31 Re5"), inks(Look())
    tiles = tiles_of(shared, {}, None, Motion())
    cells = whole_board(shared.terrain, tiles, Viewport(0), Look(), False)
    assert [*cells[:, 13, 4]] == [ord("▀"), palette["blue"], palette["red"]]
    assert cells[0, 0, 31] == ord("♚")
    assert "♔♜ ♙♙" in played("press minus", blue="Ke6 Pk6 Pk5", red="Kaf32 Re5").text


def test_the_last_move_hides_neither_a_building_nor_enemy_fire():
    assert "♙⌂" in played(typed("e5-c3"), players=2).text
    fire, trail = {NAMED["e5"]: marks.FIRE}, {NAMED["e5"]: marks.CAME_FROM}
    assert marks.over_trail(fire, trail)[NAMED["e5"]].glyph == marks.FIRE.glyph
    assert marks.last_move(new_match(position())) == {}


def test_the_cursor_follows_a_typed_move_but_not_under_a_script():
    script = f"{typed('e5-e7')}; press up"
    assert "e8: " in played(script, by_hand=True).text
    assert "c3: " in played(script).text


def test_a_city_asks_before_it_promises():
    assert "Train a pawn here?" in played("press shift+tab", stock=(60, 0)).text


def test_stepping_back_changes_nothing_and_a_move_returns_to_the_present():
    back = f"{typed('e5-e7', 'e7-e9')}; press < < <; expect 3 moves ago: Blue's pawn goes to e7"
    assert len(played(f"{back}; press > > > >; expect f Letters").run.log) == 4
    assert blues(played(f"{back}; press f p a"))[-1].startswith("e9-")
    assert "1 move ago" in played(f"{typed('e5-e7')}; click 62 8").text


def test_a_hint_gives_its_reason():
    game = played("press v", (140, 45), blue="Kc2 Re5", red="Kaf32 Qe20")
    assert "The rook on e5 takes the queen" in game.text


def test_letters_typed_before_the_reply_has_come_are_not_commands():
    async def type_ahead(arcade):
        await pilot_of(parse_script("script", "expect Turn 1"))(arcade)
        for key in "fpafzv":
            arcade.front.take_key(events.Key(key, key))
        await arcade.front.catch_up()

    arcade = new_arcade(new_run("once-a-pawn", board=board(**TOWN), level="classic").setup)
    lines = run_headless(arcade, type_ahead, (80, 24)).lines
    state = arcade.context.slot.run.state
    assert (len(state.history), state.aid) == (2, None)
    assert "Press the letter of a piece." in lines[-2]


def test_the_guide_shows_the_building_to_take_and_teaches_zoom():
    opening = typed("o4-m4", "m4-l3", "camp@l3", "q4-s4", "s4-t3", "mine@t3", "rook@p3")
    setup = new_run("once-a-pawn", board="first-match", level="classic").setup
    game = Played(f"{opening}; wait 3; expect Guide 4/5; expect ↑★; expect Zoom out", setup)
    (prize,) = advise(game.run.state, game.arcade.keymap).squares
    assert prize in game.run.state.position.realms[1].buildings


def test_every_file_has_its_label_on_a_board_that_is_turned_round():
    game = played(f"press r r; {'press shift+left; ' * 4}")
    assert file_labels(game).startswith("".join(reversed(FILES[-20:])))


GUIDED = "press enter enter enter; expect Guide 1/5"


def test_three_keys_begin_the_guide_whose_star_has_a_letter_and_is_walked_to():
    script = f"{GUIDED}; press f p; expect Guide 1/5; expect p★; press p; expect choose Camp"
    assert blues(Played(script, "once-a-pawn", by_hand=True))[-1].endswith("-l3")


def test_hints_follow_the_guide():
    game = Played(
        f"{GUIDED}; {'press v enter; ' * 8} expect Guide 4/5", "once-a-pawn", by_hand=True
    )
    assert [it for it in blues(game) if "@" in it] == ["camp@l3", "mine@u3", "rook@p3"]
