import pytest

from saves.blocks import Blocks
from tests.support.pests import ERRANDS, Pestered

pytestmark = pytest.mark.slow

USUAL, LONG = ("chat", "message", "page", "blocks", "account"), pytest.mark.exhaustive


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *(pytest.param(it, (80, 24), id=it, marks=[] if it in USUAL else LONG) for it in ERRANDS),
        pytest.param("message", (140, 45), id="large_message", marks=LONG),
    ],
)
def test_moderation(name, size, snap_compare, profile):
    ann = Pestered(profile.database)
    if name == "blocks":
        Blocks(profile.database).put(ann.own, ann.pest, "blocked")
        Blocks(profile.database).put(ann.own, ann.friend, "muted")
    arcade, play = ann.opened(*ERRANDS[name])
    assert snap_compare(arcade, terminal_size=size, run_before=play)
