"""`python -m tests.replays.renew` writes the stored routes, playthroughs and long key scripts.

Run it when a chunk or an unreleased rule changes. For a released version, a difference is a bug.
"""

import os
import textwrap
from pathlib import Path

from chunks.library import shipped, shipped_paths
from games.engine.log import Move
from games.sneak_ops import reckless
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.solver import play_beat, solve, solve_chunk
from maps.grid import COMPASS
from saves.recordings import recording_of
from tests.replays import espionage, nichimoto, once_a_pawn, once_a_pawn_battles
from tests.support.infections import won_infection
from tests.support.missions import daily_run, ghost_until
from tests.support.playing import TODAY, let_bot_play, new_run
from tui.games.sneak_ops.layout import layout_of
from tui.games.sneak_ops.targets import meant_by
from tui.games.sneak_ops.viewport import Viewport

HERE = Path(__file__).parent
ROUTES = HERE / "routes.toml"
BEAT_MARKS = {mark: f"step {way}" for mark, way in zip("89632147", COMPASS, strict=True)}
BEAT_MARKS |= {".": None, "5": "stop"}
KEYS = dict(zip(COMPASS, ["up", "u", "right", "n", "down", "b", "left", "y"], strict=True))
KEYS = {f"step {way}": key for way, key in KEYS.items()} | {"stop": "space", "skip": "escape"}


def moves_of(run, since=0):
    return [entry for entry in run.log if isinstance(entry, Move) and entry.tick >= since]


def routes():
    lines = [
        "# A ghost route through each chunk, a mark to a beat: a numpad direction, or . to wait."
    ]
    marks = {action: mark for mark, action in BEAT_MARKS.items()}
    for path in shipped_paths():
        chunk = shipped(path.parent.name, path.stem)
        if chunk.kind not in ("start", "extraction") and not chunk.route:
            run = at_threshold(path.read_text(), TODAY)
            entered = run.tick
            solve_chunk(run)
            played = {
                move.tick: move.action for move in moves_of(run, entered) if move.action in marks
            }
            beats = "".join(marks[played.get(tick)] for tick in range(entered, run.tick, BEAT))
            lines.append(f'{path.stem} = "{beats}"')
    return "\n".join(lines) + "\n"


def timed(commands, since=0):
    """Script lines for `(tick, command)` pairs."""
    for tick, command in commands:
        yield from [f"wait {round((tick - since) / 30, 4)}"] * (tick > since) + [command]
        since = tick


def by_keyboard(moves, since=0):
    return timed(((move.tick, f"press {KEYS[move.action]}") for move in moves), since)


def by_turns(moves):
    keys, due = [], 0
    for move in moves:
        if move.action != "skip":
            keys += ["."] * ((move.tick - due) // BEAT)
            due = move.tick + BEAT
        keys.append(KEYS[move.action])
    return [f"press {line}" for line in textwrap.wrap(" ".join(keys), 90)]


def by_mouse(ghost):
    """One click for each straight stretch, aimed through a camera like the screen's."""
    run, view, commands = new_run("sneak-ops", level="tutorial"), Viewport(), []
    mission, moves = run.view(), moves_of(ghost)
    view.fit(mission, 80, 22)
    left = layout_of(80, 22, view.zoom).field.x
    clicked_up_to = 0
    for at, move in enumerate(moves):
        while run.tick < move.tick:
            run.advance()
            view.follow(mission)
        if move.action == "skip":
            commands.append((move.tick, "choose Don't save"))
        elif at >= clicked_up_to:
            (x, y), (dx, dy) = run.state.player.at, COMPASS[move.action.split()[1]]
            length = _straight_steps(moves[at : at + 4])
            while length > 1 and mission.guard_at(
                meant_by(mission, (x + dx * length, y + dy * length))
            ):
                length -= 1  # That click would be an attack.
            clicked_up_to = at + length
            column, row = view.cell_of(x + dx * length, y + dy * length)
            commands.append((move.tick, f"click {left + column} {row + 1}"))
        run.act(move.action)
    return timed(commands)


def _straight_steps(moves):
    broken = (at for at, move in enumerate(moves) if not _carries_on(moves[0], move, at))
    return next(broken, len(moves))


def _carries_on(first, later, beats):
    return later.action == first.action and later.tick == first.tick + beats * BEAT


def first_day(tutorial):
    run = ghost_until(daily_run(), lambda chunk, number: number == 12)
    while not run.state.offer:
        run.act("step n")
        run.advance()
        if not run.state.offer:
            run.advance_to(run.tick + BEAT - 1)
    to_checkpoint, asked = moves_of(run), run.tick
    run.act("save briefing")
    run.advance_to(asked + 450 + BEAT - 1)
    saved = run.tick
    solve_chunk(run)
    while not (rush := reckless.rush(run.copy())).state.deaths:
        play_beat(run, None)
    return [
        "# A first day: the tutorial, its prize, then today's level, a checkpoint and a death.",
        *["choose Sneak Ops", "expect START", "choose Start", *by_keyboard(tutorial), "wait 2"],
        *[
            "expect Tutorial Complete!",
            "choose Continue",
            "wait 0.6",
            "expect Rookie badge +8",
            "wait 0.6",
        ],
        *[
            "expect A prize!",
            "choose Open the box",
            "expect New skin",
            "choose Wear it",
            "expect 2/12",
        ],
        *["press enter", "expect Play", "choose Play", "expect Daily 2026-03-14"],
        *by_keyboard(to_checkpoint),
        *["wait 0.0333", "expect Save here?", "choose Briefing", "wait 5", "expect Stolen plans"],
        *[f"wait {round((saved - asked) / 30 - 5, 4)}", "expect saved"],
        *by_keyboard(moves_of(run, saved) + moves_of(rush), saved),
        *["wait 3", "expect Deaths 1", "press ctrl+q"],
    ]


def parasites_playthrough():
    run = new_run(seed=5)
    while run.state.level < 4 and not run.over:
        let_bot_play(run, 30)
    return run


def main():
    os.environ["GLYPHCADE_TODAY"] = TODAY.isoformat()
    ghost = solve(new_run("sneak-ops", level="tutorial"))
    start, moves = ["choose Sneak Ops", "expect START"], moves_of(ghost)
    end = ["wait 2", "expect Tutorial Complete!", "expect 100%"]
    scripts = {
        "sneak_ops_tutorial_by_keyboard": [
            *start,
            "choose Start",
            "expect Move:",
            *by_keyboard(moves),
            *end,
        ],
        "sneak_ops_tutorial_by_mouse": [
            *start,
            "click 50 12",
            *by_mouse(ghost),
            "wait 2",
            *end,
        ],
        "sneak_ops_tutorial_by_turns": [
            *start,
            "choose Pace",
            "choose Start",
            *by_turns(moves),
            *end,
        ],
        **once_a_pawn.scripts(),
        **espionage.scripts(),
        **{f"nichimoto_by_{way}": nichimoto.script(way) for way in nichimoto.WAYS},
        "career/first_day": first_day(moves),
    }
    for name, lines in scripts.items():
        (HERE / f"{name}.keys").write_text(
            "\n".join([f"# Written by renew.py, for GLYPHCADE_TODAY={TODAY}.", *lines, ""])
        )
    once_a_pawn_battles.renew()
    ROUTES.write_text(routes())
    (HERE / "sneak-ops.jsonl").write_bytes(recording_of(solve(daily_run())))
    (HERE / "parasites.jsonl").write_bytes(recording_of(parasites_playthrough()))
    (HERE / "parasites-infection.jsonl").write_bytes(recording_of(won_infection()))
    (HERE / "once-a-pawn.jsonl").write_bytes(recording_of(once_a_pawn.won_match()))
    (HERE / "espionage.jsonl").write_bytes(recording_of(espionage.played_game()))
    (HERE / "nichimoto.jsonl").write_bytes(recording_of(nichimoto.playthrough()))


if __name__ == "__main__":
    main()
