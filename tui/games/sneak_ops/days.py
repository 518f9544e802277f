"""The reports of `sneak-ops level` and `sneak-ops solve`."""

import datetime
import sys
from pathlib import Path

import typer

from games.engine.game import TICKS_PER_SECOND, clock_words
from games.engine.run import Run
from games.engine.setups import daily_game
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import MissionRun, Unsolved, solve
from saves.recordings import Recorder
from tui.games.sneak_ops.twists import TWIST_WORDS
from tui.kit.commands.arguments import print_json, progress_bar, refuse_overwriting
from tui.kit.commands.errors import CHECK_FAILED, BadUsage

MOST_DAYS = 3650


def _mission_of(date: datetime.date) -> MissionRun:
    """Open a day's mission as if it were today, since looking is allowed where playing is not."""
    return Run(GAME, daily_game(GAME, date, {}, today=date))


def print_level(date: datetime.date, as_json: bool) -> None:
    level = _mission_of(date).view().level
    plan = level.plan
    if as_json:
        chunks = [
            {
                "id": chunk.id,
                "name": chunk.name,
                "type": chunk.kind,
                "tier": chunk.tier if chunk.kind in ("normal", "final") else None,
            }
            | {"mechanic": chunk.mechanic, "rows": chunk.height, "disks": chunk.disk_count}
            | {"variant": chunk.variant}
            for chunk in plan.chunks
        ]
        day = {"date": date.isoformat(), "generator": plan.generator, "theme": plan.theme}
        print_json(day | {"mechanics": plan.mechanics, "twist": plan.twist, "chunks": chunks})
        return
    contents = f"{plan.theme}, {' and '.join(plan.mechanics)}, {level.disk_count} disks"
    print(f"{date}: generator {plan.generator}, {contents}")
    if plan.twist:
        print(f"Twist: {plan.twist}. {TWIST_WORDS[plan.twist][1]}")
    for index, chunk in reversed(list(enumerate(plan.chunks))):
        about = f"tier {chunk.tier}, {chunk.mechanic}" if chunk.kind == "normal" else chunk.kind
        about += f", variant {chunk.variant}" if chunk.variant else ""
        label = (
            f"Checkpoint {level.checkpoints[index]}"
            if index in level.checkpoints
            else f"{chunk.name} ({about})"
        )
        print(f"{chunk.rows[0]}  {label}", *chunk.rows[1:], sep="\n")


def solve_days(first: datetime.date, days: int, record: Path | None, as_json: bool) -> None:
    if not 1 <= days <= min(MOST_DAYS, (datetime.date.max - first).days + 1):
        raise BadUsage(f"--days must be from 1 to {MOST_DAYS}, and end within the year 9999")
    if record and days > 1:
        raise BadUsage("--record holds one day; leave out --days")
    refuse_overwriting(record)
    recorder, results, lines = Recorder(record) if record else None, [], []
    with progress_bar("Solving", days) as done:
        for offset in range(days):
            date = first + datetime.timedelta(offset)
            run = _mission_of(date)
            state, level = mission = run.view()
            try:
                solve(run)
            except Unsolved as error:
                print(
                    f"glyphcade: {date}: in {level.chunks[mission.here].id}, {error}",
                    file=sys.stderr,
                )
            solved, disks = state.outcome == "won", len(state.taken)
            results.append(
                {
                    "date": date.isoformat(),
                    "solved": solved,
                    "disks": disks,
                    "disks_total": level.disk_count,
                }
                | {"alerts": state.alerts, "seconds": round(state.ticks / TICKS_PER_SECOND, 1)}
            )
            verdict = f"{'solved' if solved else 'UNSOLVED'} in {clock_words(state.ticks)}"
            lines.append(
                f"{date}  {verdict}, {disks}/{level.disk_count} disks, {state.alerts} alerts"
            )
            done(offset + 1)
    if recorder:
        recorder.save(run)
    if as_json:
        print_json(results)
    else:
        print(*lines, sep="\n")
    if not all(result["solved"] for result in results):
        raise typer.Exit(CHECK_FAILED)
