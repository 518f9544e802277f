"""What the editor says of a room: its faults, or its proof and how hard it is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chunks import chunk as marks
from chunks.draft import Draft
from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.editor.proof import Fault, Proof, Unproved
from games.sneak_ops.editor.trial import Trial
from games.sneak_ops.reckless import tier_for, tier_warning
from textfiles.text import counted
from tui.games.sneak_ops.editor.checker import Findings
from tui.kit.look.glyphs import sentence

TIER_WORDS = "very easy", "easy", "medium", "hard"
WITHOUT_MARKS = {
    r"no keycard opens.*": "this door needs a keycard, on the floor or on a guard",
    r"this keycard has no.*": "this keycard needs a card door",
    r"no switch opens.*": "this needs a switch, wired to it",
    r"this switch (must open|opens).*": "wire this switch to a power door or a pink beam",
    r"vents come in pairs.*": "vents come in pairs, and this one does not",
    r"a guard cannot walk.*": "the guard cannot walk to this waypoint",
    r"the common cycle of the timers.*": "the timers take over 48 s to repeat: even them up",
    r"at move \d+, \S+, the route (.*)": r"your run now \1 here",
    r"the route (.*)": r"your run now \1",
    r"(.*) unseen without noise or a punch": r"\1 by stealth alone",
    r"each disk can be reached.*": "the solver cannot take every disk and get out",
}
"""The review's causes name a file's marks and moves, which the editor does not show."""


class Verdict(NamedTuple):
    title: str
    edge: str
    lines: Sequence[tuple[str, str]]
    """Sentences, each with its ink."""
    faults: Sequence[Fault] = ()


def in_words(fault: Fault) -> str:
    for pattern, plain in WITHOUT_MARKS.items():
        if found := re.fullmatch(pattern, fault.cause):
            return sentence(found.expand(plain).replace("now is", "is now"))
    return sentence(fault.cause)


def verdict_of(
    draft: Draft,
    faults: Sequence[Fault],
    findings: Findings | None,
    at_cursor: Fault | None,
    key: str,
) -> Verdict:
    """A change still in the making has no `findings`. `key` plays from the entrance."""
    verdict = findings.verdict if findings else None
    if faults:
        words = in_words(at_cursor or faults[0])
        return Verdict(counted(len(faults), "fault"), "alarm", [(words, "alarm")], faults)
    if not (draft.guards or draft.cameras or draft.find(marks.DISK + marks.RECEIVER)):
        words = "Lay walls, drop disks and post guards. The solver checks the room as you go."
        if not isinstance(verdict, Unproved):
            return Verdict("A new room", "rule", [(words, "paper")])
    if findings is None:
        return Verdict("Editing", "rule", [("The solver checks the room after this.", "muted")])
    if verdict is None:
        return Verdict("Checking", "rule", [("The solver is at work…", "muted")])
    if isinstance(verdict, Unproved):
        advice = [(f"Press {key} and beat it yourself.", "gold")] if verdict.needs_a_run else []
        lines = [(in_words(verdict.fault), "alarm"), *advice]
        return Verdict("Not proved", "alarm", lines, [verdict.fault])
    lapsed = [verdict.route_fault] if verdict.route_fault else []
    return Verdict("Proved ✓", "mint", _of_proof(draft, verdict, findings.deaths), lapsed)


def _of_proof(draft: Draft, proof: Proof, deaths: float | None) -> list[tuple[str, str]]:
    who = "Your run" if proof.draft.route else "The solver"
    disks, seconds = len(draft.find(marks.DISK)), proof.ticks // TICKS_PER_SECOND
    feat = f"takes {counted(disks, 'disk')}" if disks else "gets out"
    lines = [(f"{who} {feat} unseen in {seconds} s.", "mint")]
    if proof.route_fault:
        return [*lines, (in_words(proof.route_fault), "gold")]
    if deaths is None:
        return lines
    tier = tier_for(deaths)
    bots = f"bots that never hide survive {1 - deaths:.0%}"
    if draft.type == "normal" and draft.tier is not None and tier_warning(draft.tier, deaths):
        return [*lines, (f"Marked tier {draft.tier}, but {bots}: tier {tier}.", "alarm")]
    return [*lines, (f"Tier {tier}, {TIER_WORDS[tier]}: {bots} of runs.", "paper")]


def why_no_proof(trial: Trial, key: str) -> str:
    """Say why a run that got out did not become the route. `key` plays from the entrance."""
    if trial.is_a_proof:
        return "A clean run, but too long to keep, or only good without knocking."
    if not trial.is_from_entrance:
        return f"Out! To prove it, press {key}."
    left = f"you left {counted(trial.disks_left, 'disk')}"
    return f"Out, but no proof: {left if trial.is_clean else 'you were seen'}."
