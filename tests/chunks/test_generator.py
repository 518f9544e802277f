from collections import Counter
from datetime import date, timedelta

import pytest

from chunks.generator import GENERATORS, THEMES, generate, generator_on
from tests.support.missions import daily_run

FIRST_DAY = date(2026, 1, 1)
PAIR = ["normal", "normal", "checkpoint"]
SHAPE = [
    "start",
    *PAIR,
    "normal",
    "easing",
    "normal",
    "checkpoint",
    *PAIR * 10,
    "final",
    "extraction",
]


def assert_keeps_the_rules(plan):
    assert [chunk.kind for chunk in plan.chunks] == SHAPE
    normal = [chunk for chunk in plan.chunks if chunk.kind == "normal"]
    assert [chunk.tier for chunk in normal] == [0] * 4 + [1] * 6 + [2] * 8 + [3] * 6
    assert {chunk.mechanic for chunk in normal} == {"basic", *plan.mechanics}
    assert len({*plan.mechanics} - {"basic"}) == 2
    assert plan.chunks[-2].mechanic in plan.mechanics
    assert len({chunk.id for chunk in normal}) == 24


@pytest.mark.slow
def test_ten_years_of_generator_1_keep_the_rules_and_stay_varied():
    plans = [generate(1, 0, FIRST_DAY + timedelta(offset)) for offset in range(3650)]
    for plan in plans:
        assert_keeps_the_rules(plan)
    finals = [plan.chunks[-2].id for plan in plans]
    assert len(set(finals[:12])) == 12
    assert finals[12:] == finals[:-12]
    assert len({tuple(chunk.id for chunk in plan.chunks) for plan in plans}) == 3650
    assert Counter(plan.theme for plan in plans).keys() == set(THEMES)
    assert len({chunk.id for plan in plans[:120] for chunk in plan.chunks}) == 104


@pytest.mark.parametrize("seed", [0, 1, 2**63 - 1])
def test_a_practice_level_has_the_same_shape(seed):
    assert_keeps_the_rules(generate(1, seed, None))


def test_there_is_no_level_before_the_first_day():
    assert generator_on(FIRST_DAY - timedelta(1)) is None


def test_a_day_is_dealt_by_the_newest_generator_that_has_begun():
    begins = GENERATORS[2].first_day
    days = begins - timedelta(1), begins
    assert [(it.setup.generator, it.setup.rules) for it in map(daily_run, days)] == [(1, 1), (2, 2)]
