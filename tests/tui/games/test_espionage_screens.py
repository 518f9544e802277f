import asyncio

import pytest

from games.espionage.bots.advice import advice
from games.espionage.crowd import CROWD
from saves.profile import open_local_profile
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.playing import Played, new_arcade, new_run
from tests.support.spies import let_bots_play, play, seated
from tui.games.espionage.cast import cast
from tui.games.espionage.faces import Face, cells_of
from tui.games.espionage.inks import inks
from tui.games.espionage.layout import Layout
from tui.games.espionage.log import logged, missed
from tui.games.registry import find_bad_keys, ui_of
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look
from tui.kit.terminal.internals import screen_lines, settle
from tui.screens.match import LocalMatch

pytestmark = pytest.mark.slow

SPIES = "1 row diagonal assassinate interfere", "8 bait", "2 change", "36 row"


def resumed(run, script, size=(80, 24), **settings):
    """The table was set by hand, so it is taken up from its cached state."""
    profile = open_local_profile(None)
    profile.suspended.begin(run).save()
    return Played(
        f"choose Continue; choose Resume; {script}", profile=profile, size=size, **settings
    )


def deeds(game):
    return [deed for deed in game.run.state.record if deed.kind != "begin"]


def test_there_are_36_people_and_no_two_alike():
    for part in ("name", "small", "large", "plain"):
        assert len({getattr(each, part) for each in cast().character}) == 36


@pytest.mark.parametrize("depth", ["true", "256", "16"])
def test_the_smallest_faces_stand_clear_of_those_below_and_are_still_unlike(depth):
    look, portraits = Look(depth), set()
    for person in CROWD:
        portrait = cells_of(Face(person, "lit"), Layout(80, 22, 4).tile, look)[:, :, :6]
        lowest = {ink if chr(glyph) == "▄" else paper for glyph, ink, paper in portrait[:, -1].T}
        assert lowest == {inks(look)["lit"]}
        portraits.add(portrait.tobytes())
    assert len(portraits) == 36


def test_aiming_plays_nothing_and_escape_takes_the_card_back():
    game = resumed(seated(*SPIES), "press enter up; expect Put down; press escape; expect Take up")
    assert game.run.log == []


def test_a_search_shows_its_gen_card_and_marks_the_notebook():
    game = resumed(
        seated(*SPIES), "press enter up enter; expect ! NOTICE; expect An enemy is there"
    )
    assert deeds(game)[0].area == (7, 8, 9, 10, 11, 12)
    assert game.lines[5].count("!") == 6


def test_a_diagonal_turns_by_key_click_or_wheel():
    for script in (
        "press right enter r",
        "click 14 20; click 14 20",
        "click 14 20; scroll 20 8 up",
    ):
        game = resumed(seated(*SPIES), f"{script}; click 20 8")
        assert deeds(game)[0].area == (5, 10, 15, 20, 25)


def test_a_refusal_says_why():
    game = resumed(seated(*SPIES), "click 26 20; click 10 2")
    assert "Number 2 is of your own group." in game.lines[-1]


def test_the_players_own_marks_and_the_odds():
    game = resumed(seated(*SPIES), "press up enter right enter enter; expect ★; expect ok; press o")
    assert game.run.view().notes == {15: "suspect", 16: "innocent"}
    assert game.text.count("6%") >= 34


def test_an_old_line_of_the_log_can_be_read_again():
    run = seated(*SPIES)
    play(run, "row 3")
    resumed(run, "press tab tab; expect Spy 1 (you) searches; expect UNFOUNDED")


def test_the_hand_over_screen_is_the_same_whatever_the_secrets():
    screens = [
        resumed(seated(*spies, players=2), "press enter e; press o tab; hover 9 9").lines
        for spies in (SPIES, ("20 bait", "30 row row", "7", "9"))
    ]
    assert screens[0] == screens[1]
    assert "Hand over to Spy 2, of the White group" in "".join(screens[0])


def test_nothing_can_be_played_behind_the_hand_over_screen():
    game = resumed(seated(*SPIES, players=2), "expect Hand over; type e:row 1; press enter")
    assert game.run.log == []


def test_no_double_click_or_pause_shows_the_other_groups_cards():
    resumed(seated(*SPIES, players=2), "press enter; click 76 20; click 76 20; expect Hand over to")
    game = resumed(seated(*SPIES, players=2), "click 40 18; expect Row; press p; expect Paused")
    assert "Row" not in game.text


def test_the_last_answer_of_a_turn_stays_until_the_player_hands_over():
    script = "press enter; type :row 1; press enter; type :diagonal 8 up; press enter; wait 9"
    resumed(seated(*SPIES, players=2), f"{script}; expect NOTICE; press enter; expect Hand over to")


def test_teammates_need_no_hand_over():
    game = resumed(seated(*SPIES, players=2, seating="together", level="easy"), "press e")
    assert "Spy 3: 2 to play" in game.text


@pytest.mark.parametrize("skipping", [False, True])
def test_bots_play_slowly_unless_skipped(skipping):
    async def ticks_until_my_turn():
        arcade, ticks = new_arcade(new_run("espionage", 10).setup), 0
        async with arcade.run_test():
            await settle(arcade)
            screen = arcade.front
            screen.perform("end_turn")
            if skipping:
                screen.perform("select")
            while not (screen.seating.may_act or screen.run.over):
                ticks += arcade.clock.step(1)
                await asyncio.sleep(0)
            await settle(arcade)
            assert "Log" in "".join(screen_lines(arcade))
            return ticks

    ticks = asyncio.run(ticks_until_my_turn())
    assert ticks < 15 if skipping else ticks > 120


def test_the_debrief_shows_the_lies_and_only_then_the_seed():
    run = seated("1 row assassinate", "36 bait")
    play(run, "end", "bait 8", "end", "row 2")
    assert "Seed" not in resumed(run, "press p").text
    game = resumed(
        run, "type :kill 36; press enter; wait 1.1; expect Black wins; choose Debrief; press tab"
    )
    assert "False: it was only a" in game.text
    assert f"Seed {run.setup.seed}" in game.lines[0]
    assert "(B)" in game.text


def test_the_debrief_says_who_was_in_each_search():
    run = seated("1 row column assassinate", "36 disguise")
    play(run, "row 6", "end", "disguise", "end", "column 6")
    ending = "type :kill 36; press enter; wait 1.1; choose Debrief"
    steps = "expect Step 1 of; expect True: Spy 2 was there.; press enter enter"
    game = resumed(run, f"{ending}; {steps}", size=(140, 45))
    assert "False: Spy 2 was there, in Disguise." in game.text
    assert "false Unfounded" in game.text


def test_the_list_of_spies_names_the_enemies_and_takes_a_click_on_one():
    game = resumed(seated(*SPIES), "expect Enemies S2 S4; expect holds Change; expect your danger")
    assert "▸S1 Ada 1" in game.text
    x = game.lines[5].index("S4")
    game = resumed(seated(*SPIES), f"click 38 20; hover {x} 5; expect 4 holds 1 card; click {x} 5")
    assert (deeds(game)[0].kind, deeds(game)[0].other) == ("interfere", 3)


def test_the_guided_game():
    game = Played(
        "choose Guided game; expect You are Jasper 10; press enter enter left; expect fades",
        "espionage",
    )
    assert game.run.unranked == "guided game"


def test_the_guide_comes_back_when_the_pointer_goes_from_a_face_to_its_panel():
    resumed(seated(*SPIES, guide="on"), "hover 20 8; expect Opal 15; hover 65 9; expect Guide")


def test_the_guide_says_what_an_answer_means_and_when_to_hide():
    run = seated("8 row change", "36 row column", guide="on")
    resumed(run.copy(), "type :row 1; press enter; expect No enemy is there.")
    play(run, "row 1", "end", "row 2", "column 2")
    resumed(run, "expect Your danger is rising")


def test_a_refusal_out_of_turn_goes_when_the_turn_comes_round():
    run, arcade = seated("1 row", "36 row"), new_arcade()
    play(run, "end")
    with arcade._context():
        screen = ui_of("espionage").new_play_screen(
            LocalMatch(arcade.context.profile.suspended.begin(run))
        )
        screen.perform("end_turn")
        assert screen.footer._notice == "It is spy 2's turn."
        screen.show(run.act("end", 1))
    assert not screen.footer._notice


def test_a_players_own_death_is_told_and_ends_a_skip():
    run = seated("1 row", "8 assassinate", "2 change", "36 row")
    play(run, "end")
    arcade = new_arcade()
    with arcade._context():
        screen = ui_of("espionage").new_play_screen(
            LocalMatch(arcade.context.profile.suspended.begin(run))
        )
        screen._skipping = True
        screen.show(run.act("assassinate 1", 1))
        screen.renderer.draw(frame := Frame.blank(140, 43))
    text = "".join(map(chr, frame.glyphs.ravel()))
    assert ("Spy 1 (you)!" in text, "You have been killed" in text) == (True, True)
    assert screen.renderer.is_animating


def test_an_enemy_search_is_outlined_and_the_log_and_gauge_tell_of_it():
    run = seated("8 row", "36 row column")
    play(run, "end", "row 2", "column 5")
    game = resumed(run, "expect Row 2", colors="none")
    assert "covered you" in game.text
    assert "■■■■" in game.text
    assert ("▔" in game.lines[4][:9], "▔" in game.lines[7][:9], "┃" in game.lines[14]) == (
        True,
        False,
        True,
    )
    resumed(
        run,
        "press x; expect What they may know; expect 5 of the crowd; press escape; expect Take up",
    )


def test_a_hint_gives_its_reason_aims_the_card_and_unranks():
    run = seated("1 row column assassinate", "21")
    play(run, "row 4", "column 3", "end")
    game = resumed(
        run, "press v; expect Assassinate Ulric 21.; expect At odds of 100%; press enter enter"
    )
    assert (game.run.status.outcome, game.run.unranked) == ("won", "hint used")


def test_a_player_is_asked_before_a_hint_unranks_their_game():
    game = resumed(seated(*SPIES), "press v; expect Use Hint?; choose Cancel", by_hand=True)
    assert game.run.unranked is None


def test_a_key_that_0_1_0_let_a_hint_have_is_still_taken_though_espionage_uses_it():
    assert find_bad_keys({"hint": ["o"]}) is None
    assert find_bad_keys({"flip": ["o"]}) == ("flip", "o is already used for Show the odds")


def test_new_game_commands_the_team_but_not_under_a_key_script():
    script = "choose New game; choose Start"
    assert Played(script, "espionage", by_hand=True).run.setup.options["command"] == "team"
    assert "command" not in Played(script, "espionage").run.setup.options


def doomed(**options):
    """The enemy know just where spy 1 is, and strike next."""
    run = seated("8", "36 row column", "29", "31 assassinate", **options)
    play(run, "end", "row 2", "column 2", "end")
    run.act("mark 8 suspect", 1)
    run.state.deck = ["assassinate", "row", "assassinate", "column"] * 99
    return run


def test_a_dead_player_takes_over_a_teammate_and_keeps_them_after_a_suspension():
    game = resumed(doomed(command="spy"), "choose Take over Spy 3; expect Spy 3: 2 to play")
    again = Played("choose Continue; choose Resume; expect Spy 3: 2 to play", profile=game.profile)
    assert (again.run.status.to_act, again.run.unranked) == (2, None)


def test_a_dead_player_skips_to_the_end_and_a_key_script_of_old_is_not_asked():
    assert resumed(doomed(command="spy"), "choose Skip to the end").run.over
    assert resumed(doomed(), "wait 0").run.over


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("spies", "size", "colors", "options"),
    [
        (1, (80, 22), "true", {"guide": "on"}),
        (2, (80, 22), "none", {}),
        (2, (100, 28), "true", {"command": "team"}),
        (3, (80, 22), "true", {}),
        (3, (140, 43), "true", {}),
        pytest.param(4, (80, 22), "true", {}, marks=pytest.mark.exhaustive),
    ],
)
def test_each_turn_shows_all_that_was_missed_and_no_panel_is_cut_off(spies, size, colors, options):
    run, arcade = new_run("espionage", 8, spies=spies, **options), new_arcade(colors=colors)
    with arcade._context():
        screen = ui_of("espionage").new_play_screen(
            LocalMatch(arcade.context.profile.suspended.begin(run))
        )
        seating, player, selection = screen.seating, screen.player_view, screen.selection
        frame = Frame.blank(*size)
        while not run.over:
            seating.look_again()
            selection.clear()
            player.latest = max(logged(seating.view), default=None)
            screen.renderer.draw(frame)
            player.latest = None
            if seating.may_act and seating.view.record[-1].kind == "begin":
                screen.renderer.draw(frame)
                in_sight = {index for row in player.scene().log for index in row}
                assert in_sight >= set(missed(seating.view, seating.own_group))
                draw_every_panel(screen, frame)
            let_bots_play(run, "normal", actions=1)


def draw_every_panel(screen, frame):
    player, selection = screen.player_view, screen.selection
    for name, value in (
        ("is_catching_up", False),
        ("advice", advice(screen.seating.view)),
        ("shows_danger", True),
    ):
        before = getattr(player, name)
        setattr(player, name, value)
        screen.renderer.draw(frame)
        setattr(player, name, before)
    for selection.slot, card in enumerate(screen.seating.hand):
        for selection.held in (None, card):
            screen.renderer.draw(frame)
    selection.held, selection.focus = None, "crowd"
    for selection.cursor in (*screen.seating.view.identities(0), 17):
        screen.renderer.draw(frame)


@pytest.mark.parametrize("colors", ["true", "none"])
def test_the_guide_has_room_for_its_text_on_every_card(colors):
    run = seated("1 row column block around interfere disguise bait change", "36", guide="on")
    game = resumed(run, f"press{' right' * 6}; expect spy here.; press right right", colors=colors)
    assert "You are Ada 1." in game.text
