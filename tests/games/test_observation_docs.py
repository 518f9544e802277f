"""The page of each real-time game describes its observation."""

import json
import re
from pathlib import Path

import pytest
from numpy.random import RandomState

from games.parasites.defences import scatter_pills
from games.sneak_ops import observation as sneak_ops
from tests.support.missions import second_rules, shipped_rooms
from tests.support.observing import keys_of
from tests.support.playing import new_run
from tests.support.readers import Reader, attempt

DOCS = Path(__file__).parents[2] / "docs"


def section_of(game_id):
    return (DOCS / f"{game_id}.md").read_text("utf-8").split("\n## For bots\n")[1].split("\n## ")[0]


def missions():
    texts = [path.read_text() for path in shipped_rooms()]
    for thing in ("[[guard]]", "[[camera]]", "[laser.", "[switch.", 'mechanic = "vent"'):
        yield new_run("sneak-ops", chunk=next(text for text in texts if thing in text)).observe()
    yield second_rules("%%% %B% @").run.observe()


def caves():
    run = new_run("parasites", level=2)
    scatter_pills(run.state, RandomState(1))
    yield run.observe()


def lessons():
    yield new_run("nichimoto").observe()
    run = new_run("nichimoto", course="on")
    run.act("go on")
    yield run.observe()
    while not run.over:
        attempt(run, Reader(pace=1))
        yield run.observe()


OBSERVATIONS = {"sneak-ops": missions, "parasites": caves, "nichimoto": lessons}


@pytest.mark.parametrize("game_id", OBSERVATIONS)
def test_the_table_has_every_key_and_no_other(game_id):
    table = section_of(game_id).split("| Key | Holds |\n")[1].split("\n\n")[0]
    firsts = "".join(row.split("|")[1] for row in table.splitlines())
    assert set(re.findall("`(.+?)`", firsts)) == keys_of(list(OBSERVATIONS[game_id]()))


def is_cut_from(example, real):
    if isinstance(example, dict):
        return all(is_cut_from(part, real[key]) for key, part in example.items())
    return example == (real[: len(example)] if isinstance(example, list) else real)


@pytest.mark.parametrize(
    ("game_id", "options", "actions", "ticks"),
    [
        ("sneak-ops", {}, [], 30),
        ("parasites", {"level": 2}, ["left"], 30),
        ("nichimoto", {}, ["pick up"], 0),
    ],
)
def test_the_example_is_real(game_id, options, actions, ticks):
    run = new_run(game_id, 7, **options)
    for action in actions:
        run.act(action)
    run.advance_to(ticks)
    example = json.loads(section_of(game_id).split("```json")[1].split("```")[0])
    assert list(example) == list(run.observe())
    assert is_cut_from(example, run.observe())


def test_every_mark_and_word_of_sneak_ops_is_explained():
    words = {sneak_ops.PATROLLED, sneak_ops.FENCE, sneak_ops.SHUT_DOOR}
    for table in (sneak_ops.LEGEND, sneak_ops.DOINGS, sneak_ops.DOOR_KINDS):
        words |= set(table.values())
    assert {word for word in words if f"`{word}`" not in section_of("sneak-ops")} == set()
