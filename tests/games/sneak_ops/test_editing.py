"""The editor's model, with no screen."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from chunks.draft import empty_room, read_draft
from chunks.rewriter import rewritten
from chunks.writer import text_of
from games.sneak_ops.editor import gestures, tools
from games.sneak_ops.editor.grid import Refusal
from games.sneak_ops.editor.history import KEPT_STEPS, History
from games.sneak_ops.editor.preview import Preview, ghost_timeline, in_earshot, never_watched
from games.sneak_ops.editor.proof import prove
from games.sneak_ops.editor.session import Session
from games.sneak_ops.editor.settings import settings_at_cursor, turn
from games.sneak_ops.editor.starters import examples
from games.sneak_ops.tiles import points_of
from maps.grid import COMPASS
from tests.support.missions import chunk_text, shipped_rooms

BY_NAME = {tool.name: tool for tool in tools.TOOLS}


class Maker(Session):
    def __init__(self, picture=". . . . .", tables=""):
        super().__init__(read_draft(chunk_text(picture, tables)))

    def drag(self, tool, start, *tiles):
        self.take(BY_NAME[tool]) if BY_NAME[tool] != self.tool else None
        self.move_to(start)
        if not self.gesture:
            self.press()
        for tile in tiles:
            self.move_to(tile)
        self.finish()
        return self

    def set(self, at, label, by=1):
        self.cancel()
        self.move_to(at)
        next(row for row in settings_at_cursor(self).rows if row.label == label).step(by)
        return self

    @property
    def picture(self):
        return " ".join(row[1:-1].rstrip(".") or "." for row in self.draft.rows[1:-1])

    @property
    def faults(self):
        return Preview(self.draft).faults


def test_a_stroke_has_no_gaps_goes_round_a_guard_and_is_one_step_to_undo():
    maker = Maker(". ...a . . .", "[[guard]]; route = 'a'").drag("Wall", (1, 2), (6, 2), (6, 4))
    assert maker.picture == ". ###a## .....# .....# ."
    maker.undo()
    assert (maker.picture, maker.history.can_undo) == (". ...a . . .", False)


def test_boxes_and_the_mirror_leave_the_outer_wall_and_the_doorways_whole():
    maker = Maker()
    maker.is_box = maker.is_mirrored = True
    assert maker.drag("Hole", (0, 0), (2, 2)).picture == "OO.....OO OO.....OO . . ."
    assert maker.drag("Erase", (0, 0), (10, 6)).draft == Maker().draft
    maker.is_box = False
    for tool, at in ("Wall", (5, 0)), ("Disk", (0, 3)):
        with pytest.raises(Refusal):
            maker.drag(tool, at)


def test_a_guard_takes_waypoints_until_one_adds_nothing_and_any_tool_moves_them():
    maker = Maker().drag("Guard", (1, 1), (4, 1)).drag("Guard", (4, 3)).drag("Guard", (4, 3))
    assert (maker.picture, maker.gesture) == ("a..b . ...c . .", None)
    assert maker.drag("Disk", (4, 3), (2, 5), (0, 5)).picture == "a..b . . . .c"
    assert maker.drag("Erase", (4, 1)).draft.guards[0].route == "ac"
    assert (maker.set((1, 1), "Remove him").picture, maker.draft.guards) == (". . . . .", ())


def test_a_rail_keeps_to_a_row_or_column_and_moves_with_its_camera():
    maker = Maker().drag("Camera", (1, 1), (5, 2))
    assert maker.picture == "a...b . . . ."
    assert maker.drag("Move", (1, 1), (2, 3)).picture == ". . .a...b . ."
    maker.drag("Move", (6, 3), (3, 5))
    assert (maker.picture, maker.draft.cameras[0].rail_to) == (". . .a . .c", "c")


def test_a_laser_runs_from_wall_to_wall_and_its_timer_and_kind_can_be_set():
    maker = Maker(". ...# . . .").drag("Laser", (2, 2))
    assert (maker.draft.rows[2], maker.draft.mechanic) == ("1---<.....#", "laser")
    assert maker.set((2, 2), "On", -20).set((2, 2), "Delay", 3).draft.timers["1"].on == 0.2
    assert maker.draft.timers["1"].delay == 0.6
    assert maker.set((2, 2), "Kind").draft.rows[2] == "1===<.....#"
    assert maker.drag("Move", (4, 2), (10, 4)).draft.rows[2:5:2] == ("#.........#", "1=========<")
    assert maker.drag("Erase", (5, 4)).draft == Maker().draft


def test_switches_wire_themselves_and_can_be_wired_otherwise():
    maker = Maker(". ####.#### . . .").drag("Power", (5, 2)).drag("Switch", (1, 4))
    assert (maker.draft.switches["S"].opens, maker.faults) == ("P", [])
    maker.drag("Pink beam", (5, 1))
    assert [fault.at for fault in maker.faults] == [(1, 1)]
    maker.set((1, 4), "Change its wires").drag("Pink beam", (7, 1))
    assert (maker.draft.switches["S"].opens, maker.faults) == ("P1", [])
    assert maker.drag("Erase", (5, 2)).draft.switches["S"].opens == "1"


def test_vents_pair_up_and_a_lone_one_is_a_fault_that_can_still_be_drawn():
    maker = Maker().drag("Vent", (0, 1))
    assert (Preview(maker.draft).left_out, maker.faults[0].at) == ([(0, 1)], (0, 1))
    assert maker.drag("Vent", (10, 4)).faults == []


def test_gas_stays_under_what_is_moved_or_erased():
    maker = Maker("####+#### ~~~~~~~~~ ~%~~~~$~~ ####+####").drag("Camera", (4, 2))
    maker.drag("Move", (4, 2), (5, 3)).drag("Erase", (2, 3)).drag("Erase", (7, 3))
    assert (maker.picture.split()[1:3], maker.faults) == (["~~~~~~~~~", "~~~~a~~~~"], [])


def test_a_copy_has_its_own_guard_and_timer_and_a_flip_twice_changes_nothing():
    tables = "[[guard]]; route = 'a b'; [laser.1]; on = 2; off = 1"
    maker = Maker("a.b$ 1--< . . .", tables).drag("Select", (1, 1), (4, 2))
    maker.copy()
    maker.paste()
    maker.drag("Select", (6, 4))
    draft = maker.draft
    assert maker.picture == "a.b$ 1--< . .....c.d$ .....2--<"
    assert ([it.route for it in draft.guards], draft.timers["2"].on) == (["ab", "cd"], 2)
    maker.flip()
    assert maker.picture == ".....$b.a .....1--< . $d.c 2--<"
    maker.flip()
    assert maker.draft == draft


def test_a_selection_is_dragged_with_its_patrol_still_joined():
    maker = Maker("a% . . . b", "[[guard]]; route = 'a b'").drag("Select", (1, 1), (2, 1))
    maker.drag("Select", (1, 1), (4, 2))
    assert (maker.picture, maker.draft.guards[0].route) == (". ...a% . . b", "ab")


def test_a_new_row_carries_walls_on():
    maker = Maker("..#$ ..#.%")
    maker.move_to((1, 2))
    maker.add_row()
    assert maker.picture == "..#$ ..# ..#.%"
    maker.delete_row()
    assert maker.picture == "..#$ ..#.%"


def test_a_room_goes_over_to_rules_2_only_when_it_needs_them():
    maker = Maker().drag("Guard", (1, 1))
    assert (maker.draft.rules, maker.set((1, 1), "Kind").draft.rules) == (1, 2)


def test_the_preview_is_the_same_at_a_moment_however_it_is_reached():
    draft = read_draft(examples()[1].text)
    forwards, jumping = Preview(draft).timeline, Preview(draft).timeline
    places = [forwards.at(tick)[1].guards[0].at for tick in range(forwards.length)]
    assert all(jumping.at(it)[1].guards[0].at == places[it] for it in (500, 70, 301, 0, 300))
    ghost = ghost_timeline(prove(draft))
    mission, _ = ghost.at(ghost.length - 1)
    assert (len(mission.state.taken), mission.state.alerts) == (8, 0)


def test_the_overlays_are_the_rules_own_sight_and_hearing():
    draft = Maker("a . . . . . .", "[[guard]]; route = 'a'; wait = 'a'").draft
    preview = Preview(draft)
    unwatched = points_of(never_watched(preview.stage))
    heard = in_earshot(preview.stage, preview.timeline.at(0)[1])
    assert [(1, y) in unwatched for y in (5, 6)] == [False, True]
    assert [(1, y) in heard for y in (6, 7)] == [True, False]


def test_timers_with_no_common_period_are_a_fault_on_a_tile():
    tables = "[laser.1]; on = 7; off = 0.4; [laser.2]; on = 8; off = 0.2"
    assert [fault.at for fault in Maker("1--< 2--<", tables).faults] == [(2, 2)]


def random_step(session, random):
    def anywhere():
        marked = session.shown.find("abcdef123-=<SPW")
        tile = random.randrange(-1, 12), random.randrange(-1, session.shown.height + 1)
        session.move_to(random.choice(marked) if marked and random.random() < 0.3 else tile)

    def drag():
        anywhere()
        session.press()
        anywhere()
        session.finish()

    def change_a_setting():
        session.cancel()
        if settings := settings_at_cursor(session):
            random.choice(settings.rows).step(random.choice([-1, 1]))

    steps = {
        lambda: session.take(random.choice(tools.TOOLS)): 14,
        lambda: session.take(tools.SELECT): 2,
        lambda: session.take(gestures.tool_for(session.draft, session.cursor)): 1,
        anywhere: 20,
        drag: 14,
        session.use: 16,
        lambda: session.draw_towards(random.choice(list(COMPASS.values()))): 3,
        change_a_setting: 12,
        lambda: setattr(session, "is_box", random.random() < 0.3): 1,
        lambda: setattr(session, "is_mirrored", random.random() < 0.3): 1,
        lambda: turn(session): 1,
        session.copy: 3,
        session.paste: 3,
        **dict.fromkeys([session.erase, session.flip, session.add_row, session.delete_row], 2),
        **dict.fromkeys([session.undo, session.redo, session.cancel], 2),
    }
    with suppress(Refusal):
        random.choices(list(steps), list(steps.values()))[0]()


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(it, marks=pytest.mark.exhaustive) for it in range(1, 12))]
)
def test_after_any_edits_the_draft_can_be_saved_and_drawn_and_undo_restores_each_step(seed):
    random = Random(seed)
    text = random.choice(shipped_rooms()).read_text("utf-8") if seed % 2 else None
    text = f"# Mine.\n{text or text_of(empty_room('Random'))}"
    session = Session(read_draft(text))
    drafts = [session.draft]
    for _ in range(300):
        could_redo, depth = session.history.can_redo, len(session.history._past)
        random_step(session, random)
        draft, now = session.draft, len(session.history._past)
        if now < depth or (now == depth and could_redo):
            assert draft == drafts[now]
        elif now > depth:
            drafts[now:] = [draft]
            assert read_draft(rewritten(text, draft)) == draft
            Preview(draft).timeline.at(random.randrange(60))
    session.cancel()
    assert len(drafts) > 30
    for earlier in reversed(drafts[: len(session.history._past)]):
        session.undo()
        assert session.draft == earlier
    assert rewritten(text, session.draft) == text
    for later in drafts[1:]:
        session.redo()
        assert session.draft == later


def test_a_change_that_changes_nothing_is_no_step():
    maker = Maker("z").drag("Wall", (0, 0))
    maker.change(replace(maker.draft))
    assert (maker.picture, maker.history.can_undo) == ("z", False)


def painted_history(strokes):
    session = Session(empty_room("Test"))
    for number in range(strokes):
        session.move_to((1 + number % 9, 1 + number // 9))
        session.use()
    return session


def test_the_last_steps_each_way_outlast_the_sitting():
    session = painted_history(KEPT_STEPS + 10)
    session.undo()
    again = Session(session.draft, History.unpacked(session.draft, session.history.packed()))
    for step in [Session.redo] + [Session.undo] * (KEPT_STEPS + 1):
        step(session), step(again)
        assert (again.draft, again.cursor) == (session.draft, session.cursor)
    assert not again.history.can_undo


def test_kept_steps_are_dropped_if_damaged_or_of_another_draft():
    session = painted_history(3)
    draft, packed = session.draft, session.history.packed()
    spoiled = History(replace(draft, rows=("nonsense",)))
    spoiled.record(draft, (1, 1))
    damaged = [packed[:at] + b"?" + packed[at + 1 :] for at in range(0, len(packed) - 4, 7)]
    for bad in b"", packed[:20], spoiled.packed(), *set(damaged) - {packed}:
        assert not History.unpacked(draft, bad).can_undo
    assert not History.unpacked(replace(draft, name="Other"), packed).can_undo
