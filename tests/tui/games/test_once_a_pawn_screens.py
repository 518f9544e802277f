import asyncio
import threading

import pytest

from games.once_a_pawn.rules import new_match, play_and_list
from maps.chessboard.position import Order
from maps.chessboard.squares import NAMED, NAMES
from saves.scores import Leaderboard
from tests.support.boards import board, position
from tests.support.playing import Played, new_run
from tui.games.once_a_pawn.board import tiles_of
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.remarks import about_square
from tui.games.once_a_pawn.tile_cells import cells_of
from tui.games.once_a_pawn.ui import uses_letters
from tui.kit.background import BackgroundTask
from tui.kit.look.depth import Look
from tui.screens.context import PlayerContext

pytestmark = pytest.mark.slow

TOWN = {"blue": "Kc2 Pe5 Cc3", "red": "Kad31 Pad29", "land": "Tf7:h8 ^b8", "stock": (100, 0)}


def played(script, size=(80, 24), settings=None, level="classic", players=1, **pieces):
    run = new_run("once-a-pawn", board=board(**TOWN | pieces), level=level, players=players)
    return Played(script, run.setup, size=size, **settings or {})


def moves(game):
    return [each.action for each in game.run.state.history]


def typed(*actions):
    return "; ".join(f"type :{action}; press enter" for action in actions)


def test_a_typed_move_is_answered_before_the_next_line():
    game = played(typed("E5 e7"))
    assert moves(game)[0] == "e5-e7"
    assert f"♙ {moves(game)[1]}" in game.text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("e5-c2", "The pawn on e5 cannot reach c2."),
        ("rook@c3", "A rook needs 70 more wood and 160 more metal."),
        ("[b]wasd", "'[b]wasd' is not like c3-c9"),
    ],
)
def test_a_bad_line_says_why_and_plays_nothing(line, message):
    game = played(typed(line))
    assert message in game.lines[-1]
    assert game.run.log == []


def test_a_pawn_shows_its_moves_and_menu_and_a_camp_its_yield():
    game = played("press tab; expect Camp +6; expect •; press enter; expect earns 6 wood")
    assert game.text.count("+1") == 6 + 1
    game = played("press tab enter down down; expect A city needs 200 more wood; press up up enter")
    assert moves(game)[0] == "camp@e5"


def test_a_city_trains_by_mouse():
    game = played("click 7 18; expect Train; click 16 16")
    assert moves(game)[0] == "pawn@c3"


def test_a_threat_is_announced_and_ignoring_it_asks_first():
    threat = {"red": "Kad31 Ri2"}
    played("expect The rook on i2 threatens your king!", **threat)
    game = played(
        f"{typed('e5-e6')}; expect Leave the king in danger?; expect ▸ Cancel; choose Cancel",
        **threat,
    )
    assert moves(game) == []
    game = played(
        f"{typed('e5-e6')}; choose Play it anyway; wait 1.1; expect The wizard wins", **threat
    )
    assert moves(game) == ["e5-e6", "i2-c2"]


def test_a_key_shows_every_square_that_the_enemy_attacks():
    game = played("press t minus", (140, 45), red="Kaf32 Rz20")
    assert game.text.count("××") == 62 + 3


def test_the_last_move_is_marked_and_brought_into_view():
    assert "↑♚" in played("").text
    game = played(typed("e5-e6"))
    assert {"♚", "○"} <= set(game.text)
    assert "↑♚" not in game.text
    assert "↑♚" in played(f"{typed('e5-e6')}; wait 2").text


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_the_whole_board_fits(size):
    script = "press minus" if size == (80, 24) else "press minus minus"
    game = played(script, size, blue="Ka1 Qa32", red="Kaf31 Raf2")
    assert set("♔♕♚♜") <= set(game.text)


def test_the_board_pans_and_turns_by_mouse_and_by_keys():
    def seen(script):
        return played(f"hover 30 5; {script}").lines

    start = seen("")
    assert seen("drag 30 5 22 9 right") == seen("press shift+right shift+up") != start
    assert seen("drag 30 5 36 5 middle") == seen("press r") == seen("press e e e") != start
    assert seen("scroll 30 5 up") == seen("press plus") != start


def test_the_cursor_follows_the_screen_when_the_board_is_turned():
    assert moves(played("press r tab right right enter"))[0] == "e5-e7"
    assert moves(played("press r r tab up enter"))[0] == "e5-e4"


def test_undo_and_hint_unrank_the_match():
    setup = new_run("once-a-pawn").setup
    assert "Unranked" not in Played("press tab up enter", setup).text
    game = Played("press tab up enter z; expect Unranked: undo used", setup)
    assert moves(game) == []
    game = Played("press v; expect Unranked: hint used; expect Hint: ; press enter", setup)
    assert len(moves(game)) == 2


def test_two_people_share_a_keyboard():
    game = played("press tab up enter tab down enter; expect ▸Blue; press z", players=2)
    assert (moves(game), game.run.status.to_act) == (["e5-e6"], 1)
    played("press p; choose Give up; choose Give up; expect Red wins", players=2)


def test_a_side_with_nothing_to_do_passes():
    assert moves(played("press enter", blue="Ka1", land="^a2:b2 ^b1"))[0] == "pass"


def test_the_ai_moves_first_if_the_file_says_so():
    assert len(moves(played("", head='to_move = "red"'))) == 1


def test_letters_are_a_setting_and_the_default_on_the_console(profile):
    game = played("", (140, 45), {"chess_pieces": "letters"})
    assert not set("♔♚♙⌂") & set(game.text)
    assert uses_letters(PlayerContext(profile, {"TERM": "linux"}))
    assert not uses_letters(PlayerContext(profile, {"TERM": "linux"}, {"chess_pieces": "glyphs"}))


@pytest.mark.parametrize("zoom", [2, 4, 6])
def test_a_new_piece_is_never_seen_whole_before_it_has_risen(zoom):
    match = new_match(position("Ka1 Cc3", stock=(60, 0)))
    play_and_list(match, Order("pawn", NAMED["c3"]))
    motion, frames = Motion(play_and_list(match, None)), []
    while not frames or not motion.is_over:
        tile = tiles_of(match.position, {}, None, motion)[NAMED["c3"]]
        frames.append(cells_of(tile, zoom, Look(), False).tobytes())
        motion.tick()
    stages = list(dict.fromkeys(frames))
    assert len(stages) > 4
    assert frames == sorted(frames, key=stages.index)


def test_the_guide_leads_from_the_story_to_a_rook():
    game = Played(
        "choose Guided match; expect Once upon a time; "
        "press enter; expect wizard; press enter enter; "
        f"expect Guide 1/5; expect ★; {typed('o4-m4', 'm4-l3')}; expect choose Camp; "
        f"{typed('camp@l3')}; expect Guide 2/5; {typed('q4-s4', 's4-t3', 'mine@t3')}; "
        f"expect Guide 3/5; {typed('rook@p3')}; expect Guide 4/5",
        "once-a-pawn",
    )
    assert game.context.settings.introduced == ("once-a-pawn",)
    assert NAMES[game.run.state.position.realms[0].king] == "p2"


def test_fewest_turns_rank_first_and_each_level_has_its_table(profile):
    for turn, level in ((30, "hard"), (12, "hard"), (20, "normal")):
        run = new_run("once-a-pawn", level=level)
        blue, red = run.state.position.realms
        run.state.position.turn, blue.units[red.king + 1] = turn, "pawn"
        run.act(f"{NAMES[red.king + 1]}-{NAMES[red.king]}")
        profile.suspended.begin(run).save()
    assert [
        row.result.score for row in profile.scores.ranking(Leaderboard("once-a-pawn", "hard"))
    ] == [12, 30]
    assert profile.scores.best("once-a-pawn").score == 12


def test_a_match_left_on_the_ais_turn_goes_on_from_there(profile):
    run = new_run("once-a-pawn", board="kings-ford", level="classic")
    run.act("o4-m4")
    profile.suspended.begin(run).save()
    assert len(moves(Played("choose Continue; expect Paused; choose Resume", profile=profile))) == 2


def test_a_thought_takes_turns_with_the_loop_and_can_be_ended():
    ended, breaths = threading.Event(), []

    def endless(yield_to_ui):
        try:
            while True:
                yield_to_ui()
                breaths.append(None)
        finally:
            ended.set()

    async def watch():
        task = BackgroundTask(endless)
        while len(breaths) < 3:
            await asyncio.sleep(0)
        before = len(breaths)
        assert not ended.wait(0.05)
        assert len(breaths) <= before + 1
        task.future.cancel()
        await asyncio.sleep(0)

    asyncio.run(watch())
    assert ended.wait(5)


def test_a_camp_that_would_earn_nothing_asks_first():
    barren = {"land": "", "stock": (100, 0)}
    cancel = "expect would earn nothing; expect ▸ Cancel; choose Cancel"
    assert moves(played(f"{typed('camp@e5')}; {cancel}", **barren)) == []
    assert moves(played(f"{typed('camp@e5')}; choose Build it anyway", **barren))[0] == "camp@e5"


def test_no_site_is_suggested_where_another_is_too_near():
    assert "room for a camp +3" in about_square(position(land="Tf7:h7"), NAMED["e5"])
    assert "room" not in about_square(position("Ka1 Wi9", land="Tf7:h7"), NAMED["e5"])


def test_giving_up_is_called_that():
    assert "You gave up on turn 1" in played("press p; choose Give up; choose Give up").text


@pytest.mark.parametrize(
    ("back", "on"), [("press comma", "press full_stop"), ("scroll 70 15 up", "scroll 70 15 down")]
)
def test_the_move_list_scrolls_back_as_far_as_the_first_move(back, on):
    shuffling = typed(*["c2-c1", "ad31-ad32", "c1-c2", "ad32-ad31"] * 6, "e5-e6")
    first, last = " 1 ♔ c2-c1", "13 ♙ e5-e6"
    script = "; ".join([shuffling, *[back] * 9, "expect 11 more", f"expect {first}", *[on] * 3])
    game = played(script, players=2)
    assert last in game.text
    assert first not in game.text
    assert "more" not in game.text
