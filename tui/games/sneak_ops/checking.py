"""The report of `sneak-ops check`."""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

import typer

from chunks.library import FOLDER, shipped, shipped_paths
from chunks.likeness import pairs_too_alike
from chunks.reader import read_source
from chunks.variants import VARIANTS
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.inspection import Inspection, inspect
from games.sneak_ops.proofs import faults_in_variants
from games.sneak_ops.reckless import tier_for, tier_warning
from saves.recordings import write_recording
from textfiles.text import BadFile
from tui.kit.commands.arguments import print_json, progress_bar, refuse_overwriting
from tui.kit.commands.errors import CHECK_FAILED, BadUsage
from tui.kit.look.glyphs import printable
from tui.kit.today import today

RATED_KINDS = ("normal", "final")
HEADINGS = f"{'chunk':25} tier mechanic rows disks period  ghost  runner brawler    seen  greedy"


def check_chunks(files: list[Path], record: Path | None, as_json: bool) -> None:
    if record and len(files) != 1:
        raise BadUsage("--record needs exactly one chunk file")
    refuse_overwriting(record, *files)
    paths = list({path.resolve(): path for path in files}.values()) or shipped_paths()
    sources = [read_source(path) for path in paths]
    inspections: list[Inspection] = []
    with progress_bar("Checking", len(sources)) as done:
        for path, source in zip(paths, sources, strict=True):
            inspections.append(inspection := inspect(source, today()))
            if path.resolve().parent == (FOLDER / "rooms").resolve():
                overlays = VARIANTS / path.name
                inspection.faults.extend(
                    BadFile(overlays, it) for it in faults_in_variants(path.stem)
                )
            done(len(inspections))
    _fault_those_too_alike(paths, inspections)
    faults = [str(fault) for each in inspections for fault in each.faults]

    if as_json:
        print_json([_figures(each) for each in inspections])
    else:
        print(HEADINGS, *map(_line, inspections), *_summary(inspections), sep="\n")
    if record and (proof := inspections[0].proof):
        write_recording(record, proof.run)
    elif record:
        faults.append(f"{record} was not written: this chunk has no ghost route to record")
    # The tiers of shipped rooms are locked, so only a file that was named is warned of.
    for path, inspection in zip(paths, inspections, strict=True) if files else ():
        for warning in _warnings(inspection):
            print(f"glyphcade: {printable(str(path))}: warning: {warning}", file=sys.stderr)
    for fault in faults:
        print(f"glyphcade: {printable(fault)}", file=sys.stderr)
    if faults:
        raise typer.Exit(CHECK_FAILED)


def _fault_those_too_alike(paths: list[Path], inspections: list[Inspection]) -> None:
    """Add a fault for each near-duplicate.

    A file is not held against the shipped chunk of its own name, which it may be a draft of.
    """
    checked = {
        each.chunk: (path, each.faults) for each, path in zip(inspections, paths, strict=True)
    }
    rated = [chunk for chunk in checked if chunk.kind in RATED_KINDS]
    names = {chunk.id for chunk in checked}
    others = [
        path for path in shipped_paths() if path.parent.name == "rooms" and path.stem not in names
    ]
    pairs = pairs_too_alike(rated, [shipped("rooms", path.stem) for path in others])
    for one, other, score in pairs:
        path, faults = checked[one]
        faults.append(BadFile(path, f"too like {other.id} ({score:.0%})"))


def _warnings(inspection: Inspection) -> list[str]:
    chunk, _, proof = inspection
    warning = proof and chunk.kind == "normal" and tier_warning(chunk.tier, proof.rating.deaths)
    return [warning] if warning else []


def _figures(inspection: Inspection) -> dict[str, object]:
    chunk, faults, proof = inspection
    figures: dict[str, object] = {
        "id": chunk.id,
        "type": chunk.kind,
        "tier": chunk.tier,
        "mechanic": chunk.mechanic,
        "rows": chunk.height,
        "disks": chunk.disk_count,
        "faults": list(map(str, faults)),
        "warnings": _warnings(inspection),
    }
    if proof:
        figures |= {
            "period": proof.period / TICKS_PER_SECOND,
            "ghost": proof.ticks / TICKS_PER_SECOND,
            "suggested_tier": tier_for(proof.rating.deaths),
        }
        figures |= proof.rating._asdict()
    return figures


def _line(inspection: Inspection) -> str:
    chunk, faults, proof = inspection
    tier = chunk.tier if chunk.kind in RATED_KINDS else "-"
    line = f"{printable(chunk.id):25} {tier:>4} {chunk.mechanic:8}"
    line += f" {chunk.height:4} {chunk.disk_count:5}"
    if proof:
        times = (f"{ticks / TICKS_PER_SECOND:5.1f}s" for ticks in (proof.period, proof.ticks))
        line += " " + " ".join([*times, *(f"{share:7.0%}" for share in proof.rating)])
    return line + ("  FAILED" if faults else "")


def _summary(inspections: list[Inspection]) -> list[str]:
    deaths = defaultdict(list)
    for chunk, _, proof in inspections:
        if proof and chunk.kind in RATED_KINDS:
            deaths[chunk.tier].append(proof.rating.deaths)
    tiers = ", ".join(f"tier {tier} {mean(deaths[tier]):.0%}" for tier in sorted(deaths))
    passed = sum(not each.faults for each in inspections)
    rates = [f"The reckless bots die in: {tiers}"] if deaths else []
    return ["", *rates, f"{passed} of {len(inspections)} chunks pass."]
