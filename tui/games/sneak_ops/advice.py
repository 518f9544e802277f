"""The words that teach: tooltips, tips after a death, and the briefing's notes."""

from games.sneak_ops.state import Cause, State
from tui.kit.keys import Keymap

DEATH_TIPS: dict[Cause, str] = {
    "guard": "A guard saw you. At each stop they look right, then left, but never straight behind: "
    "follow at their back. Once seen, put a wall between you at once.",
    "camera": "A camera raised the alert. It is blind to the tiles right beneath it, and it pauses "
    "at each end of its sweep.",
    "laser": "A laser raised the alert. Its pilot light blinks faster just before it changes. "
    "Cross as the beam goes out, not as it is about to come back.",
    "noise": "Your footsteps brought a guard. Noisy floor is heard five tiles away, even through "
    "walls. Go round it, or step on it and hide, to draw a guard off his post.",
    "immune": "Guards in steel cannot be knocked out; a punch only turns them round. Slip past.",
    "gas": "You have five seconds of air, which is 25 steps. Plan the way out before you go in, "
    "and remember that doors lock in an alert.",
    "retry": "Disks stay collected when you go back to a checkpoint.",
}

MECHANIC_NOTES = {
    "basic": "Faint dots mark a patrol. Nothing can see you in the gap between two rooms.",
    "laser": "Red lasers keep time; watch the pilot light. The crossed kind never goes out.",
    "switch": "A pink line joins a switch to what it opens. Its time starts as you step off.",
    "gas": "Gas leaves you 25 steps. Being seen inside it locks the doors.",
    "vent": "Vents with one number are joined. Stop while crawling to stay hidden inside.",
}


def tooltip(state: State, keymap: Keymap, guard_in_view: bool) -> str | None:
    """Prompt the first of moving, opening and punching that the player has yet to do."""
    key = keymap.label
    if not state.has_moved:
        arrows = " ".join(map(key, ("left", "up", "down", "right")))
        return f"Move: click a tile, or step with {arrows}. {key('run_up')} runs on."
    if not state.has_opened:
        return (
            f"Open a door: walk into it, click it, or press {key('next')} and then {key('select')}."
        )
    if not state.has_punched and guard_in_view:
        return "Knock out a guard: come from behind, then click him or step into him."
    return None
