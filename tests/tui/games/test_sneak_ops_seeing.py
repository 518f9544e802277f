"""The field, the panels round it, and looking ahead."""

from contextlib import suppress
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chunks.chunk import GROUND
from chunks.library import FOLDER, shipped, shipped_paths
from games.engine.codec import copy_of
from games.engine.game import IllegalAction
from games.engine.log import Move
from games.sneak_ops.alert import keep_watch
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.mission import Mission
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.solver import solve_chunk
from saves.profile import open_local_profile
from tests.support.missions import Trial, daily_run, in_chunk, shipped_rooms
from tests.support.playing import TODAY, Played, new_run, resumed
from tui.games.sneak_ops import key_panel
from tui.games.sneak_ops.advice import FIRST_MEETINGS, FREE_PUNCH, PUNCH_TOOLTIP, locker_note
from tui.games.sneak_ops.aids import Aids, Note
from tui.games.sneak_ops.inks import CONE_STRENGTHS, CONES, inks, number_of
from tui.games.sneak_ops.labels import Labels
from tui.games.sneak_ops.layout import layout_of, usual_zoom, zooms_for
from tui.games.sneak_ops.play import Play
from tui.games.sneak_ops.renderer import SHUTTER_TICKS, SneakOpsRenderer
from tui.games.sneak_ops.scene import Scene, rooms_in
from tui.games.sneak_ops.title import even_lines
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.kit.canvas.frame import Frame
from tui.kit.clock import Clock
from tui.kit.look.depth import Look
from tui.screens.context import PlayerContext

pytestmark = pytest.mark.slow

CONE_INKS = {number_of(f"{it}-{n}") for it in CONES for n in range(len(CONE_STRENGTHS))}
SENTRY = '[[guard]]; route = "a"; wait = "a"'


def renderer_of(run, **settings):
    context = PlayerContext(open_local_profile(None), {"COLORTERM": "truecolor"}, settings)
    return SneakOpsRenderer(context, run)


def drawn(renderer, width=80, height=22):
    renderer.draw(frame := Frame.blank(width, height))
    return frame


def text_in(frame, region):
    return "\n".join("".join(map(chr, row)) for row in frame.window(*region).glyphs.tolist())


def room_run(name):
    return at_threshold((FOLDER / "rooms" / f"{name}.toml").read_text(), TODAY)


@given(st.integers(80, 260), st.integers(22, 80), st.integers(0, 3))
def test_at_any_size_and_zoom_every_panel_has_a_place_and_the_field_is_largest(width, height, step):
    zooms = zooms_for(width)
    layout = layout_of(width, height, zooms[min(step, len(zooms) - 1)])
    places = [place for place in layout if place]
    assert all(it.right <= width and it.bottom <= height and min(it.size) >= 3 for it in places)
    assert not any(one.intersection(other).area for one, other in combinations(places, 2))
    usual = layout_of(width, height, usual_zoom(width, height))
    assert usual.field.area == max(place.area for place in usual if place)


def test_no_twists_caption_leaves_a_word_alone():
    for _, words in TWIST_WORDS.values():
        for width in range(30, 60):
            lines = even_lines(words, width)
            assert " ".join(lines) == words and all(" " in it and len(it) <= width for it in lines)


def test_sprites_are_used_from_100_columns_and_offered_at_80():
    sizes = (80, 22), (100, 22), (140, 30), (140, 43), (200, 53)
    assert [usual_zoom(*size) for size in sizes] == [2, 4, 4, 6, 8]
    assert zooms_for(80) == (2, 4)


@pytest.mark.parametrize("size", [(80, 22), (100, 22), (120, 28), (140, 43), (200, 53)])
@pytest.mark.parametrize("steps", [0, 1])
def test_the_calendar_the_checkpoints_and_the_rooms_stay_at_every_size(size, steps):
    renderer = renderer_of(daily_run())
    drawn(renderer, *size)
    renderer.zoom(steps)
    text = text_in(drawn(renderer, *size), (0, 0, *size))
    assert all(words in text for words in ("March 2026", "○" * 12, "▸ The Back Gate", "Room"))


@settings(max_examples=12)
@given(st.sampled_from(shipped_rooms()), st.integers(0, 600), st.sampled_from([1, 2, 4, 6]))
def test_the_cone_that_is_drawn_is_exactly_the_cone_that_detects(path, ticks, zoom):
    run = at_threshold(path.read_text(), TODAY)
    run.advance_to(run.tick + ticks)
    state, level = mission = run.view()
    rows = range(level.height)
    sheet = Scene(Look(), zoom).ground(mission, rooms_in(mission, rows), rows)
    ground = sheet.cells[2].repeat(2, axis=0) if zoom == 2 else sheet.pixels
    for x, y in (level.place(1, point) for point in level.chunks[1].find(GROUND)):
        if level.mark((x, y)) in "STU-=" or (zoom == 1 and level.mark((x, y)) in ":$"):
            continue  # Something is drawn over the floor here.
        probe = copy_of(state)
        probe.player.at = x, y
        under = set(ground[y * zoom : (y + 1) * zoom, x * zoom : (x + 1) * zoom].flat)
        is_seen = bool(keep_watch(Mission(probe, level)))
        assert bool(under & CONE_INKS) == is_seen, (x, y)
        assert not is_seen or min(under) >= min(CONE_INKS), "a watched tile is lit all over"


def test_a_cone_fades_from_its_guard():
    trial = Trial("....a . . . . . . ....@", SENTRY)
    rows, palette = range(trial.level.height), inks(Look())
    sheet = Scene(Look(), 1).ground(trial.mission, rooms_in(trial.mission, rows), rows)
    _, top = trial.level.place(1, (5, 2))
    reds = [palette.colors[ink] >> 16 for ink in sheet.pixels[top : top + 5, 5]]
    assert reds == sorted(set(reds), reverse=True)


@pytest.mark.parametrize(("reduced_motion", "pictures"), [(False, 3), (True, 1)])
def test_the_walls_pulse_red_in_an_alert_unless_motion_is_reduced(reduced_motion, pictures):
    run = daily_run()
    renderer = renderer_of(run, reduced_motion=reduced_motion)

    def field():
        return drawn(renderer).window(*renderer.hud.layout.field).cells.tobytes()

    calm, run.state.alert = field(), 99
    in_alert = {field() for run.state.ticks in range(40)}
    assert (len(in_alert), calm in in_alert) == (pictures, False)


@pytest.mark.parametrize("name", ["armoury", "control-room"])
@pytest.mark.parametrize("size", [(80, 22), (140, 43)])
def test_the_room_panel_shows_the_whole_room_and_moves_with_its_guards(name, size):
    run = room_run(name)
    renderer, level = renderer_of(run), run.view().level
    pictures = set()
    for _ in range(4):
        run.advance_to(run.tick + 20)
        panel = drawn(renderer, *size).window(*(place := renderer.hud.layout.room))
        pictures.add(panel.cells.tobytes())
    first, last = (renderer.hud.room.row_at(row) for row in (0, place.height))
    assert first <= level.tops[1] < level.tops[1] + level.chunks[1].height - 2 <= last
    colors = set(panel.cells[1:].flat)
    assert len(pictures) > 1
    assert {renderer.field.palette(run.view(), Look())[it] for it in ("disk", "suit")} <= colors


def test_a_room_taller_than_the_panel_is_squashed_and_loses_no_guard():
    tallest = max(shipped_rooms(), key=lambda path: shipped("rooms", path.stem).height)
    run = at_threshold(tallest.read_text(), TODAY)
    renderer = renderer_of(run)
    panel = drawn(renderer).window(*renderer.hud.layout.room)
    palette = renderer.field.palette(run.view(), Look())
    uniforms = "guard-1", "armour", "dozer", "guard-0", "marksman"  # Asleep, a dozer is guard-0.
    guards = sum((panel.cells[1:] == palette[ink]).any(axis=0).sum() for ink in uniforms)
    assert (renderer.hud.room.row_at(0), guards) == (
        run.view().level.tops[1],
        len(run.view().room(1).guards),
    )


@pytest.mark.parametrize("path", shipped_rooms()[::9], ids=lambda path: path.stem)
def test_the_key_explains_every_mark_in_view_on_one_page_or_another(path):
    mission = at_threshold(path.read_text(), TODAY).view()
    top, chunk = mission.level.tops[1], mission.level.chunks[1]
    rows, size = range(top, top + chunk.height), layout_of(80, 22, 2).key.size
    names = {
        it
        for page in range(3)
        for it in key_panel.page_of(mission.level, 1, rows, (), size, 2, page).names
    }
    needed = {name for name, marks in key_panel.MARKS.items() if chunk.find(marks)}
    needed |= {"Gas"} if chunk.gas else set()
    needed |= {"Sight"} if chunk.patrols else set()
    needed |= {"Camera", "Filmed"} if chunk.cameras else set()
    assert needed <= names


@pytest.mark.parametrize("steps", [0, 1])
def test_every_hint_fits_its_panel_at_80_columns(steps):
    hints = [Note("Hint", shipped(path.parent.name, path.stem).hint) for path in shipped_paths()]
    renderer = renderer_of(daily_run())
    drawn(renderer)
    renderer.zoom(steps)
    others = PUNCH_TOOLTIP, FREE_PUNCH, locker_note(True), locker_note(False)
    for note in (*filter(lambda it: it.words, hints), *FIRST_MEETINGS.values(), *others):
        renderer.aids = lambda note=note: Aids([note])
        text = text_in(drawn(renderer), renderer.hud.layout.route)
        assert note.words in " ".join(text.replace("│", " ").split())


@pytest.mark.parametrize("name", ["sculpture-court", "control-room", "broken-flasks", "armoury"])
def test_a_frame_made_from_kept_parts_equals_one_drawn_afresh(name):
    run = room_run(name)
    ghost = run.copy()
    solve_chunk(ghost)
    moves = {move.tick: move.action for move in ghost.log if isinstance(move, Move)}
    kept, fresh = renderer_of(run), renderer_of(run)
    for tick in range(run.tick, run.tick + 500):
        if action := "go 5 0" if tick == 400 else moves.get(tick) if tick < 400 else None:
            with suppress(IllegalAction):
                run.act(action)
        happened = run.advance()
        fresh.hud, fresh.field._scene = None, Scene(Look(), 0)
        for renderer in kept, fresh:
            renderer.show(happened)
            renderer.animate_one_tick()
        frame = drawn(kept, 120, 38)
        if run.state.ticks == kept.hud.drawn_at:
            assert (frame.cells == drawn(fresh, 120, 38).cells).all(), tick


@pytest.mark.parametrize("level", ["generated", "gauntlet"])
def test_no_resize_zoom_or_look_leaves_a_band_or_a_stale_part_in_the_field(level):
    run, chance, size = new_run("sneak-ops", level=level), Random(1), (80, 22)
    kept, fresh = renderer_of(run), renderer_of(run)
    kept.has_shutter, fresh.field.viewport = True, kept.field.viewport
    for _ in range(SHUTTER_TICKS):
        kept.animate_one_tick()
    changes = [
        kept.look_further,
        kept.look_back,
        lambda: kept.zoom(chance.choice((-1, 1))),
        lambda: kept.field.viewport.drag(kept.mission, chance.randint(-30, 30)),
    ]
    for step in range(120):
        drawn(kept, *size)
        chance.choice(changes)()
        if step % 4 == 0:
            size = chance.randint(80, 200), chance.randint(22, 60)
        if step % 30 == 29:
            solve_chunk(run)
        kept.animate_one_tick()
        fresh.field._scene = Scene(Look(), 0)
        frames = [drawn(it, *size).window(*it.hud.layout.field) for it in (kept, fresh)]
        palette = kept.field.palette(kept.mission, Look())
        is_black = np.isin(frames[0].background, (0, palette["void"], palette["night"]))
        assert (frames[0].cells == frames[1].cells).all() and not is_black.all(axis=1).any(), step


@pytest.mark.parametrize("size", [(80, 22), (120, 38)])
def test_no_sign_hides_a_guard_or_the_agent(size, monkeypatch):
    """A sign is text, so on a person's cells it would change the picture that has no signs."""
    patrols = '[[guard]]; route = "ab"; [[guard]]; route = "cd"; [[guard]]; route = "ef"'
    trial = Trial("...aec . . . . ...bfd . . ....@", patrols)
    renderer, signs_seen = renderer_of(trial.run), 0
    for tick in range(150):
        if tick % 20 == 0:
            trial.play((tick % 7 + 1, tick % 9 + 1))
        trial.state.alert = 99
        for guard in trial.room.guards:
            guard.timer = max(guard.timer, 5)
        renderer.show(trial.run.advance())
        signed = drawn(renderer, *size).window(*renderer.hud.layout.field)
        with monkeypatch.context() as patch:
            patch.setattr(Labels, "_put", lambda *_: None)
            bare = drawn(renderer, *size).window(*renderer.hud.layout.field)
        palette = renderer.field.palette(trial.mission, Look())
        is_body = np.isin(bare.cells[1:], (palette["guard-1"], palette["face"])).any(axis=0)
        is_sign = (signed.cells != bare.cells).any(axis=0)
        assert not (is_sign & is_body).any(), tick
        signs_seen += is_sign.any()
    assert signs_seen > 100


def test_a_sign_that_would_hide_one_guard_goes_under_the_feet_of_its_own():
    trial = Trial("....a ....b . . @", SENTRY + '; [[guard]]; route = "b"; wait = "b"')
    trial.room.guards[1].immune_sign = 9
    renderer = renderer_of(trial.run)
    rows = text_in(drawn(renderer), renderer.hud.layout.field).split("\n")
    at = next(y for y, row in enumerate(rows) if "IMMUNE" in row)
    assert ["G" in row for row in rows[at - 2 : at]] == [True, True]


def test_looking_ahead_goes_as_far_as_anything_moves_and_then_comes_back():
    run = daily_run()
    renderer, mission = renderer_of(run), run.view()
    view, tops = renderer.field.viewport, []
    drawn(renderer)
    home = view.top
    while len(tops) < 2 or view.is_looking_ahead:
        renderer.look_further()
        for _ in range(20):
            renderer.animate_one_tick()
        tops.append(view.top)
    assert tops[0] < home
    assert tops[-2:] == [mission.level.tops[run.state.rooms[-1].index], home]


@pytest.mark.parametrize("look", ["press v", "drag 30 3 30 15 right", "click 48 3"])
def test_a_key_a_right_drag_or_the_room_panel_looks_ahead_and_a_move_comes_back(look):
    picture = ". " * 30
    assert "Looking ahead" in (looking := in_chunk(look, picture).text)
    assert ("@" in looking, "@" in in_chunk(f"{look}; press .", picture).text) == (False, True)


def test_each_new_thing_gets_a_hint_until_its_room_has_been_left(profile):
    picture = ". W.........W . ....@"
    assert "New: vents" in resumed("", Trial(picture).run, profile).text
    resumed("expect New: vents; press shift+up; wait 1.2", Trial(picture).run, profile)
    assert CareerStore(profile).hints_seen() == {"vent"}
    assert "New: vents" not in resumed("", Trial(picture).run, profile).text


def test_one_who_sneaks_past_a_guard_is_not_told_to_knock_one_out_again(profile):
    run = new_run("sneak-ops", level="training")
    guarded = [at for at, chunk in enumerate(run.view().level.chunks) if chunk.patrols]
    while run.view().here < guarded[0]:
        solve_chunk(run)
    large = {"size": (140, 45)}
    assert "knock him" in resumed("", run, profile, **large).text
    CareerStore(profile).note_hint("sneaked")
    assert "knock him" not in resumed("", run, profile, **large).text


def test_sneaking_past_a_guard_is_remembered(profile):
    resumed("press shift+up; wait 1", Trial("a#. ##. ....@", SENTRY).run, profile)
    assert CareerStore(profile).hints_seen() == {"sneaked"}


def test_a_small_screen_keeps_its_sprites_for_the_next_mission(profile):
    def has_sprites(script):
        return resumed(script, daily_run(), profile).lines[1].index("╭") > 0

    scripts = "", "press plus", "", "press minus", ""
    assert list(map(has_sprites, scripts)) == [False, True, True, False, False]


def test_a_safe_room_counts_its_disks_too():
    assert "In room 4 left" in Played("", new_run("sneak-ops").setup).text


def test_on_a_busy_server_what_a_key_does_waits_for_the_next_frame(monkeypatch, profile):
    redraws = []
    monkeypatch.setattr(Clock, "is_busy", True)
    monkeypatch.setattr(Play, "redraw", lambda screen: redraws.append(screen.run.tick))
    resumed("wait 1; press left; press right; wait 1", room_run("armoury"), profile)
    assert [redraws.count(tick) for tick in sorted(set(redraws))[-2:]] == [1, 1]


@pytest.mark.parametrize(("is_busy", "times"), [(False, 10), (True, 4)])
def test_on_a_busy_server_the_panels_are_drawn_twice_a_second(is_busy, times):
    renderer, drawn_at = renderer_of(run := room_run("armoury")), set()
    renderer.aids = lambda: Aids(is_machine_busy=is_busy)
    for _ in range(60):
        run.advance()
        drawn(renderer)
        drawn_at.add(renderer.hud.drawn_at)
    assert len(drawn_at) == times
