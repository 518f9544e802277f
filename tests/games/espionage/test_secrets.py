"""Two tables that differ only in what someone may not know must look the same to them."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine.codec import copy_of
from games.engine.game import IllegalAction
from games.engine.run import Run
from games.espionage import LEVELS
from games.espionage.actions import _choices
from games.espionage.bots import BOTS, chance_for
from games.espionage.bots.advice import advice
from games.espionage.crowd import CROWD, around
from games.espionage.legality import legal_actions
from games.espionage.numbers import DECK, LASTS
from games.espionage.rules import GAME
from games.espionage.seats import group_of
from games.espionage.state import Trick
from tests.support.playing import new_arcade, new_run
from tests.support.spies import let_bots_play, play, seated
from tui.games.espionage.log import logged
from tui.games.registry import ui_of
from tui.kit.canvas.frame import Frame
from tui.screens.match import LocalMatch

CARDS = list(DECK)


def with_other_secrets(table, group, random):
    """Everything that `group` may not know, drawn afresh. An onlooker's group is None."""
    twin = copy_of(table)
    hidden = [seat for seat in range(len(table.spies)) if group_of(seat) != group]
    known = {spy.identity for seat, spy in enumerate(table.spies) if seat not in hidden}
    free = random.sample(sorted(set(CROWD) - known - set(table.dead)), len(hidden))
    for seat, identity in zip(hidden, free, strict=True):
        spy = twin.spies[seat]
        spy.hand = random.choices(CARDS, k=len(spy.hand))
        twin.notes[group_of(seat)] = {random.choice(CROWD): "suspect"}
        if spy.alive:
            spy.identity, spy.tricks = identity, [Trick(1, random.choice([None, *CROWD]))]
    twin.seed, twin.draws_of_chance = random.getrandbits(60), random.randrange(99)
    twin.deck = random.choices(CARDS, k=len(twin.deck))
    twin.discards = random.choices(CARDS, k=len(twin.discards))
    twin.record = [retold(deed, hidden, random) for deed in twin.record]
    return twin


def retold(deed, hidden, random):
    identities = (
        random.choice(CROWD) if at in hidden else it for at, it in enumerate(deed.identities)
    )
    deed = replace(deed, identities=tuple(identities), lie=random.choice([None, "bait"]))
    if deed.card and (deed.seat if deed.other is None else deed.other) in hidden:
        deed = replace(deed, card=random.choice(CARDS))
    if deed.seat not in hidden:
        return deed
    if deed.kind in (*LASTS, "change"):
        kind = random.choice(list(LASTS)) if deed.kind in LASTS else deed.kind
        return replace(deed, kind=kind, person=random.choice(CROWD))
    area = around(random.choice(CROWD)) if deed.kind == "around" else deed.area
    return replace(deed, area=area, notice=random.random() < 0.5 if deed.area else None)


def outcome_of(table, seat, action):
    try:
        return GAME.apply(copy_of(table), seat, action)
    except IllegalAction as refusal:
        return str(refusal)


@st.composite
def tables(draw):
    run = new_run("espionage", draw(st.integers(0, 10**9)), spies=draw(st.integers(1, 3)))
    moments = []
    for _ in range(draw(st.integers(1, 50))):
        moments += [] if run.over else [copy_of(run.state)]
        let_bots_play(run, "random", actions=1)
    return moments[-1]


@pytest.mark.slow
@given(tables(), st.randoms(use_true_random=False))
def test_a_seat_gets_the_same_view_observation_actions_refusals_events_and_bot_moves(table, random):
    random = Random(random.random())
    for seat in (table.seat, (table.seat + 1) % len(table.spies)):
        twin = with_other_secrets(table, group_of(seat), random)
        views = [GAME.view(each, seat) for each in (table, twin)]
        assert twin != table
        assert views[0] == views[1]
        assert legal_actions(views[0]) == legal_actions(views[1])
        assert GAME.legal_actions(table, seat) == GAME.legal_actions(twin, seat)
        assert json.dumps(GAME.observe(table, seat)) == json.dumps(GAME.observe(twin, seat))
        for action in [*random.sample(list(_choices()), 40), *legal_actions(views[0])[::9], "x"]:
            one, other = (outcome_of(each, seat, action) for each in (table, twin))
            if action.startswith("assassinate") and isinstance(one, list):
                assert isinstance(other, list)  # Who the victim was becomes public.
            else:
                assert one == other
        for bot in map(BOTS.get, LEVELS) if seat == table.seat else ():
            assert bot(views[0], chance_for(views[0], 1)) == bot(views[1], chance_for(views[1], 1))


def pictures_of(table, seat, options):
    """What a seat is shown in each of its views, or with no seat what a spectator is."""
    arcade, frames = new_arcade(), []
    run = Run(GAME, new_run("espionage", **options).setup, state=copy_of(table))
    if seat is None:
        renderer = ui_of("espionage").new_renderer(arcade.context, run)
        renderer.keep_secrets()
        renderer.draw(frame := Frame.blank(80, 22))
        return frame.cells.tobytes()
    with arcade._context():
        match = LocalMatch(arcade.context.profile.suspended.begin(run))
        match.seat = seat
        screen = ui_of("espionage").new_play_screen(match)
        renderer, player = screen.renderer, screen.player_view
        hinted = advice(run.view(seat)) if seat == table.seat else None
        for shown in (
            (False, False, None),
            (True, False, None),
            (False, True, None),
            (False, False, hinted),
        ):
            player.shows_odds, player.shows_danger, player.advice = shown
            for line in (None, *logged(run.view(seat))[-2:]):
                screen.selection.line = line
                renderer.draw(frame := Frame.blank(80, 22))
                frames.append(frame.cells.tobytes())
    return frames


@pytest.mark.slow
@settings(max_examples=6)
@given(tables(), st.randoms(use_true_random=False))
def test_the_danger_view_gauges_outlines_log_and_hint_look_the_same(table, random):
    random, options = Random(random.random()), {"spies": len(table.spies) // 2}
    for seat in (table.seat, (table.seat + 1) % len(table.spies), None):
        twin = with_other_secrets(table, None if seat is None else group_of(seat), random)
        assert pictures_of(table, seat, options) == pictures_of(twin, seat, options)


@given(tables(), st.randoms(use_true_random=False))
def test_an_onlooker_sees_the_same(table, random):
    twin = with_other_secrets(table, None, Random(random.random()))
    assert GAME.view(table, None) == GAME.view(twin, None)
    assert legal_actions(GAME.view(table, None)) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("1 disguise", "disguise"), ("1 bait", "bait 20")),
        (("1 around", "around"), ("9 around", "around")),
        (("1 change", "change"), ("9 change", "change")),
        (
            ("1 assassinate row", "assassinate 30; discard row"),
            ("1 assassinate bait", "assassinate 30; discard bait"),
        ),
    ],
)
def test_different_secret_plays_look_alike_then_and_later(one, other):
    def watch(spy, actions):
        run = seated(spy, "2", "3", "4")
        seen = [run.act(action) for action in actions.split("; ")]
        for _ in range(9):
            del run.state.spy.hand[2:]
            seen += [run.act("end", run.status.to_act), run.view(1), run.view(None), run.observe(1)]
        return seen

    assert watch(*one) == watch(*other)


def test_teammates_share_identities_hands_and_clues_and_the_end_tells_all():
    run = seated("1 row assassinate", "2", "3 bait", "4 assassinate")
    play(run, "row 1")
    assert run.view(0) == run.view(2)
    assert (run.view(0).spies[2].hand, run.view(2).record[-1].notice) == (("bait",), True)
    assert (run.view(1).record[-1].area, run.view(1).record[-1].notice) == (
        (1, 2, 3, 4, 5, 6),
        None,
    )
    run.act("give up")
    assert run.view(None).record == tuple(run.state.record)
