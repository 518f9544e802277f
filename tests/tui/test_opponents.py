"""Finding an opponent, and being called to a table, on one player's screen."""

import re
from functools import partial
from itertools import product

import pytest

from games.engine.game import GIVE_UP
from saves.database import Refused
from saves.deleting import delete_account
from saves.presence import Presence
from saves.tables import Tables
from saves.tables.matchmaking import Matchmaking
from saves.tables.status import DAY
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.distant import Distant
from tests.support.opponents import Online, arrive, beat, challenge, shared, started
from tui.screens.dialogs import Note

pytestmark = pytest.mark.slow


@pytest.fixture
def store(open_profile, home):
    return open_profile(home).database


@pytest.fixture
def screen_of(store, engine, home):
    """Makes a player's arcade, which on PostgreSQL leaves its queries to a thread."""
    return partial(Distant, url) if (url := engine.url_of(home)) else partial(Online, store)


def test_a_challenge_calls_once_in_mid_game_and_accepting_saves_that_game(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    online = screen_of(ann, "parasites")
    online.play(
        "choose New game; press right; wait 1",
        lambda: challenge(store, bob, ann),
        "expect F2 · bob challenges you to Once A Pawn; press f2; choose Later; expect Paused",
        "click 70 23; expect A challenge from bob; choose Accept; expect Rated · / Chat",
    )
    assert online.bells == 1
    assert [it.tick for it in online.services.profile.suspended.all()] == [30]


def test_the_home_screen_follows_who_waits_and_whose_move_it_is(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    table = started(store, [bob, ann], turn_seconds=3 * DAY)
    screen_of(ann).play(
        "press down",
        lambda: Matchmaking(store, bob).quick_match(shared(), 60),
        "expect 1 waiting",
        lambda: table.act(bob, "o4-o5"),
        "expect ▸ Parasites; choose Your move; expect You 2d 23h",
    )


@pytest.mark.exhaustive
def test_a_seeker_is_called_back_from_elsewhere(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    screen_of(ann).play(
        "choose Quick match; choose Find an opponent; choose Play something else; choose Settings",
        lambda: Matchmaking(store, bob).quick_match(shared(), 120),
        "expect bob is ready for Once A Pawn; press f2; expect Rated · / Chat",
    )


@pytest.mark.exhaustive
def test_to_quit_is_to_stop_seeking(store, screen_of):
    (ann,) = arrive(store, "ann")
    screen_of(ann).play("choose Quick match; choose Find an opponent", "press ctrl+q")
    assert Tables(store).of(ann) == []


@pytest.mark.exhaustive
def test_a_challenge_by_name_and_its_refusal(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    screen_of(ann).play(
        "choose Tables; choose Challenge a player; choose Type a name",
        "press x enter; expect Nobody has that name; press backspace B o b enter",
        "choose Send the challenge; expect bob (invited)",
        lambda: Tables(store).of(bob)[0].leave(bob),
        "expect Play with others; expect bob declines the challenge",
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["once-a-pawn", "espionage"])
def test_a_table_offers_no_aid_and_its_end_has_a_rating_chat_and_a_rematch(store, screen_of, game):
    ann, bob = arrive(store, "ann", "bob")
    table, online = started(store, [ann, bob], shared(game)), screen_of(ann)

    def offers_no_aid():
        assert not any(it in online.text for it in ("Hint", "Undo", "undo"))

    online.play(
        "choose Return to your table",
        offers_no_aid,
        "press ?",
        offers_no_aid,
        "press escape",
        lambda: table.act(bob, GIVE_UP),
        "wait 3; expect Rating 1500 → 1605 (+105); expect Head to head: 1 won, 0 lost",
        lambda: table.chat.say(bob, "again?", None, 5),
        "expect bob: again?; choose Rematch; expect bob (invited)",
        lambda: Matchmaking(store, bob).rematch(table, shared(game)),
        "expect Rated · / Chat",
    )


@pytest.mark.exhaustive
def test_an_opponents_absence_shows_on_the_players_own_turn(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    table = started(store, [ann, bob])
    table.step_away(bob)
    text = screen_of(ann).play("choose Return to your table")
    assert re.search(r"You \d:\d\d · bob away · Rated", text)


@pytest.mark.exhaustive
def test_a_turn_is_announced_and_messages_are_counted_until_they_are_read(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    table = started(store, [bob, ann])
    text = screen_of(ann).play(
        "choose Return to your table",
        lambda: table.act(bob, "o4-o5"),
        "expect Your move.",
        lambda: [table.chat.say(bob, it, None, 5) for it in ("one", "two")],
        "expect / Chat (2); press /; press escape",
        lambda: table.chat.say(bob, "three", None, 5),
    )
    assert "/ Chat (1)" in text


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [(80, 24), (116, 36), (140, 45)])
@pytest.mark.parametrize("game", ["once-a-pawn", "espionage"])
@pytest.mark.parametrize("opening", ["press /", "press p; choose Chat"])
def test_the_chat_leaves_the_board_as_it_was(store, game, size, opening):
    ann, bob = arrive(store, "ann", "bob")
    started(store, [ann, bob], shared(game)).chat.say(bob, "good luck", None, 5)
    online = Online(store, ann)

    async def pilot(arcade):
        await online.take("choose Return to your table; wait 3")
        renderer = arcade.front.renderer
        board = renderer.player.layout.crowd if game == "espionage" else renderer.scene.layout.ruled
        cells = list(product(board.column_range[::3], board.translate((0, 1)).line_range))

        def picture():
            styles = (arcade.screen.get_style_at(*it) for it in cells)
            return [(it.color.triplet, it.bgcolor.triplet) for it in styles]

        before = picture()
        await online.take(opening, "type thanks; expect bob: good luck; expect thanks")
        assert picture() == before

    online.fly(pilot, size)


@pytest.mark.exhaustive
def test_the_chat_follows_a_resize_and_keeps_the_keys_from_a_games_question(store):
    started(store, people := arrive(store, "ann", "bob"), shared("espionage"))
    online = Online(store, people[0])

    async def pilot(arcade):
        await online.take("choose Return to your table; press /; resize 140 45; wait 1")
        game, box = arcade.screen_stack[1], arcade.screen.query_one(".box")
        assert box.region == game.spare_region() and box.region.x > 80
        game.open_aside(Note("A question", "Take over?"))
        await online.take("type hello; expect hello; press enter; expect Take over?")

    online.fly(pilot)


@pytest.mark.exhaustive
def test_a_move_shows_during_a_chat_and_the_result_waits_for_its_end(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    table = started(store, [bob, ann])
    screen_of(ann).play(
        "choose Return to your table; press /; type wel",
        lambda: table.act(bob, "o4-o5"),
        "wait 2; expect pawn goes to o5",
        lambda: table.act(bob, GIVE_UP),
        "wait 3; type l played; press enter; wait 3; expect Rematch",
    )
    assert table.chat.heard_by(None)[-1].text == "well played"


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["once-a-pawn", "espionage"])
def test_escape_from_a_tables_result_leads_to_the_tables(store, screen_of, game):
    ann, bob = arrive(store, "ann", "bob")
    started(store, [ann, bob], shared(game)).act(bob, GIVE_UP)
    text = screen_of(ann).play("choose Game over; wait 3; expect Rematch; press escape")
    assert "Play with others" in text and "Game over" not in text


@pytest.mark.exhaustive
def test_a_table_of_groups_lists_each_under_a_heading(store, screen_of):
    (ann,) = arrive(store, "ann")
    text = screen_of(ann).play(
        "choose Tables; choose New Espionage table; choose Open the table; choose Spy 4"
    )
    listed = re.findall(r"(?:Your|Their) group|Spy \d|ann 1500", text)
    assert listed == ["Their group", "Spy 1", "Spy 3", "Your group", "Spy 2", "Spy 4", "ann 1500"]


@pytest.mark.exhaustive
def test_one_who_gives_up_in_a_team_goes_to_the_lobby(store, screen_of):
    people = arrive(store, "ann", "bob", "cy", "di")
    table = started(store, people, shared("espionage", spies=2))
    text = screen_of(people[0]).play(
        "choose Return to your table; press p; choose Give up; expect A bot takes your seat",
        "choose Give up; expect Play with others",
    )
    assert ("Your games" in text, table.run().over) == (False, False)


@pytest.mark.exhaustive
def test_the_owner_frees_a_seat_and_the_ladder_leads_to_a_challenge(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    beat(store, bob, ann)
    screen_of(ann).play(
        "choose Tables; choose New Once A Pawn table; choose Open the table",
        lambda: Tables(store).of(ann)[0].sit(bob),
        "expect bob 1605?; choose Red; choose Free the seat",
        "choose Start; expect needs a second player; choose Leave",
        "choose Ladders; expect You: number 2, 1395?; press right enter",
        "choose Challenge; expect Challenge bob; expect Once A Pawn; expect 0 won, 1 lost",
    )


@pytest.mark.exhaustive
def test_a_dialog_hides_neither_your_turn_nor_the_end_and_a_muted_player_says_no_more(
    store, screen_of
):
    ann, bob = arrive(store, "ann", "bob")
    table = started(store, [bob, ann])
    text = screen_of(ann).play(
        "choose Return to your table; press /",
        lambda: table.act(bob, "o4-o5"),
        "expect It is your move",
        lambda: [table.chat.say(bob, it, None, 5) for it in ("one", "two")],
        "expect bob: two; press up enter; choose Mute",
        lambda: table.act(bob, GIVE_UP),
        "expect The game is over",
    )
    assert "bob: " not in text


@pytest.mark.exhaustive
def test_an_opponent_who_deletes_their_account_has_left_and_offers_no_rematch(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    started(store, [ann, bob], turn_seconds=DAY)
    delete_account(store, bob)
    text = screen_of(ann).play(
        "expect Nobody else is at it now",
        "choose Game over; wait 3; expect The other player has left",
    )
    assert "Rematch" not in text and "Scores" not in text


@pytest.mark.exhaustive
def test_a_spectator_is_told_who_won(store, screen_of):
    ann, bob, cy = arrive(store, "ann", "bob", "cy")
    table = started(store, [ann, bob])
    Presence(store, bob).play(table.setup.game, table.uid)
    screen_of(cy).play(
        "choose Watch; choose bob; expect Watching bob",
        lambda: table.act(ann, GIVE_UP),
        "wait 2; expect Game over: bob has won",
    )


@pytest.mark.exhaustive
def test_one_whose_seat_is_freed_with_a_block_cannot_return(store, screen_of):
    ann, bob = arrive(store, "ann", "bob")
    screen_of(ann).play(
        "choose Tables; choose New Once A Pawn table; choose Open the table",
        lambda: Tables(store).of(ann)[0].sit(bob),
        "expect bob 1500?; choose Red; choose Free it and block",
    )
    with pytest.raises(Refused, match="cannot play with"):
        Tables(store).of(ann)[0].sit(bob)
