"""Generator 2, over its first two years."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from chunks import chunk as marks
from chunks.generator import GENERATORS, generate
from chunks.library import shipped
from chunks.rotation import TWISTS
from chunks.variants import MIRRORED, overlays_of
from games.sneak_ops import numbers
from tests.chunks.test_generator import assert_keeps_the_rules

pytestmark = pytest.mark.slow

GENERATOR = GENERATORS[2]
DAYS, STRETCH = 731, 60


@pytest.fixture(scope="module")
def plans():
    return [generate(2, 0, GENERATOR.first_day + timedelta(day)) for day in range(DAYS)]


def rooms_of(plan):
    return [chunk for chunk in plan.chunks if chunk.kind in ("normal", "final")]


def test_every_day_keeps_the_shape_and_deals_only_what_is_proved_under_its_twist(plans):
    for plan in (*plans, generate(2, 0, date.max), generate(2, 2**63 - 1, None)):
        assert_keeps_the_rules(plan)
        for room in rooms_of(plan):
            proved = overlays_of(room.id)[room.variant.removesuffix(MIRRORED)].twists
            assert plan.twist in (None, *proved)


def test_no_room_comes_back_within_five_days(plans):
    last_dealt = {}
    for day, plan in enumerate(plans):
        for room in rooms_of(plan):
            assert day - last_dealt.get(room.id, -5) >= 5, (room.id, day)
            last_dealt[room.id] = day
    assert len(last_dealt) == 200


def test_in_any_sixty_days_nine_rooms_in_ten_are_a_variant_not_yet_met(plans):
    days = [[(room.id, room.variant) for room in rooms_of(plan)] for plan in plans]
    for first in range(DAYS - STRETCH + 1):
        met = [variant for day in days[first : first + STRETCH] for variant in day]
        assert len(set(met)) >= 0.9 * len(met), first


def test_the_twelve_new_finals_come_first(plans):
    finals = [plan.chunks[-2].id for plan in plans]
    assert finals[:24] == [*GENERATOR.finals, *GENERATORS[1].finals]
    assert (len(set(finals)), finals[24:]) == (24, finals[:-24])


def test_every_twist_comes_round_and_some_days_have_none(plans):
    days = Counter(plan.twist for plan in plans[:365])
    assert days.keys() == {None, *TWISTS} == {None, *numbers.TWISTS}
    assert min(days.values()) >= 12


def test_a_third_of_the_new_rooms_turn_on_a_new_way_or_on_noise():
    pools = [pool for tier in GENERATOR.tiers for pool in tier.values()]
    rooms = [shipped("rooms", it) for pool in (*pools, GENERATOR.finals) for it in pool]
    new = [room for room in rooms if room.rules == 2]
    with_new_ways = [
        room
        for room in new
        if room.route
        or room.find(marks.RULES_2_MARKS + marks.NOISY)
        or any(patrol.kind != "plain" for patrol in room.patrols)
    ]
    assert (len(new), len(with_new_ways) >= 34) == (100, True)


def test_no_day_opens_as_the_last_one_did(plans):
    for one, other in pairwise(plans):
        assert one.theme != other.theme
        assert one.chunks[0].id != other.chunks[0].id
