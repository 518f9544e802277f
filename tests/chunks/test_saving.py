"""Reading a room as a draft, and writing it again."""

import pytest
from msgspec.structs import asdict, replace

from chunks.draft import Camera, Guard, Timer, read_draft
from chunks.library import shipped_paths
from chunks.reader import chunk_from
from chunks.rewriter import rewritten
from chunks.source import ChunkSource
from chunks.writer import text_of

BY_HAND = """\
# A room of mine.
name = 'Night Shift'      # not final
tier = 1
mechanic = "LASER"

# The map is # mostly walls.
map = '''
  #####.#####
  #$...c...$#
  1---------<
  #.a..d..b.#
  #####.#####
'''  # five rows

# The first guard.
[[guard]]  # slow
route = ["A", "B"]  # there and back

# The second guard.
[[guard]]
route = "d"
facing = "Up"  # at the beam

# Its timer.
[laser.1]
on = 1.6   # long enough
off = 1.2

[[camera]]
at = "c"
facing = "down"
# The end.
"""
INLINE = BY_HAND[: BY_HAND.index("# The first")] + (
    'guard = [{route = "a b"}, {route = "d", facing = "up"}]  # both\n'
    'camera = [{at = "c", facing = "down"}]\n[laser]\n1 = {on = 1.6, off = 1.2}  # quick\n'
)
DRAFT = read_draft(BY_HAND)
FIRST, SECOND = DRAFT.guards
CHANGES = {
    "name": {"name": 'A "new" one'},
    "new keys": {"hint": "Wait.", "rules": 2, "route": "n wait " * 40 + "n"},
    "a key gone": {"tier": None},
    "map": {"rows": (*DRAFT.rows[:2], "#.........#", *DRAFT.rows[2:])},
    "a guard changed": {"guards": (replace(FIRST, immune=True), replace(SECOND, facing="down"))},
    "a guard gone": {"guards": (SECOND,)},
    "guards added": {"guards": (*DRAFT.guards, Guard("c"), Guard("da"))},
    "nobody": {"guards": (), "cameras": ()},
    "camera": {"cameras": (Camera("c", "left", -1, "d", 0.4),)},
    "timer": {"timers": {"1": Timer(2.0, 1.2, 0.2)}},
}


def play_of(text):
    return asdict(chunk_from(ChunkSource("room", text)))


@pytest.mark.parametrize("every", [15, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_every_shipped_room_opens_and_saves_with_its_play_unchanged(every):
    for path in shipped_paths()[::every]:
        text = path.read_text("utf-8")
        draft = read_draft(text)
        assert (rewritten(text, draft), play_of(text_of(draft))) == (text, play_of(text))
        renamed = rewritten(text, replace(draft, name="Other"))
        assert play_of(renamed) == play_of(text) | {"name": "Other"}


@pytest.mark.parametrize("text", [BY_HAND, INLINE], ids=["sections", "inline"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_saved_and_every_comment_is_kept(text, change):
    draft = read_draft(text_of(replace(DRAFT, **CHANGES[change])))
    saved = rewritten(text, draft)
    assert read_draft(saved) == draft
    remarks = [line.partition("# ")[2] for line in text.split("\n")]
    assert [it for it in remarks if it not in saved] == []


def test_only_what_has_changed_is_written_again_and_comments_stay_by_their_lines():
    changed = replace(
        DRAFT, guards=(replace(FIRST, immune=True), SECOND), timers={"1": Timer(2.0, 1.2)}
    )
    assert rewritten(BY_HAND, changed) == BY_HAND.replace(
        "there and back\n", "there and back\nimmune = true\n"
    ).replace("on = 1.6 ", "on = 2 ")
    saved = rewritten(BY_HAND, replace(DRAFT, guards=(SECOND,)))
    assert '# The second guard.\n[[guard]]\nroute = "d"\nfacing = "Up"  # at the beam' in saved
