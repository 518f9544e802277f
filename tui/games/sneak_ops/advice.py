"""The words that teach: tooltips, tips after a death, and the briefing's notes."""

from games.sneak_ops.state import Cause, State
from tui.games.sneak_ops.aids import Earshot, Note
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
    "immune": "Guards in armour cannot be knocked out; a punch only turns them round. Slip past.",
    "gas": "You have five seconds of air, which is 25 steps. Plan the way out before you go in, "
    "and remember that doors lock in an alert.",
    "knock": "Your knock brought a guard, and he found you. He comes to the very tile where you "
    "knocked, so leave it at once, by a way that he will not take.",
    "dozer": "A dozer woke and saw you. He stirs for a second first. Set off just as he nods "
    "off, and keep off noisy floor, which wakes him at once.",
    "marksman": "A marksman saw you. He sees twice as far as other guards, but in a narrow line: "
    "one step to the side is often enough to get out of it.",
    "locker": "A guard saw you go into the locker, so it hid nothing. Get round a corner first, "
    "or go in before he turns your way.",
    "retry": "Disks stay collected when you go back to a checkpoint.",
}

MECHANIC_NOTES = {
    "basic": "Faint dots mark a patrol. Nothing can see you in the gap between two rooms.",
    "laser": "Red lasers keep time; watch the pilot light. A fence never goes out.",
    "switch": "A pink line joins a switch to what it opens. Its time starts as you step off.",
    "gas": "Gas leaves you 25 steps. Being seen inside it locks the doors.",
    "vent": "Vents with one number are joined. Stop while crawling to stay hidden inside.",
}


FIRST_MEETINGS = {
    "laser": Note(
        "New: lasers",
        "A lit beam raises the alert. Its pilot light blinks faster just before it goes on or off.",
    ),
    "switch": Note(
        "New: switches",
        "Step on one to open what its pink line leads to. Its time runs once you step off.",
    ),
    "gas": Note(
        "New: gas",
        "You have 5 s of air, or 25 steps. Know the way out first: an alert locks the doors.",
    ),
    "vent": Note(
        "New: vents", "Step in to come out of the one with the same number. Nobody sees you inside."
    ),
    "locker": Note(
        "New: lockers", "Step in, and nobody can see you, unless a guard saw you go in."
    ),
    "card": Note("New: keycards", "Step on one, and it opens the card doors of its room."),
    "carrier": Note(
        "New: his keycard",
        "This guard has the card for this room. Knock him out: it costs no mark here.",
    ),
    "dozer": Note(
        "New: dozers", "He is blind while he sleeps, and stirs before he wakes. Noise wakes him."
    ),
    "marksman": Note(
        "New: marksmen", "He sees twice as far, but in a narrow line. Cross it as he looks away."
    ),
}
FREE_PUNCH = Note(
    "Gloves off", "This room needs a knockout, so a punch will not count against you."
)
PUNCH_TOOLTIP = Note(
    "Try it", "Sneak past a guard, or knock him out from behind: click, tap or step into him."
)


def knock_lesson(keymap: Keymap) -> Note:
    words = f"Beside a wall, press {keymap.label('knock')} twice, or click or tap it. Guards come."
    return Note("New: knocking", words)


def knock_prompt(earshot: Earshot, key: str) -> Note:
    count = len(earshot.hearers)
    who = "Nobody" if not count else "1 guard" if count == 1 else f"{count} guards"
    how = "Click to knock." if earshot.wall else f"Press {key} again to knock."
    return Note("Knock?", f"{who} would hear. {how}", "knock")


def locker_note(was_seen: bool) -> Note:
    if was_seen:
        return Note("Seen going in!", "The locker will not hide you. Get out!")
    return Note("Hidden", "Nobody can see you in here. Step out when it is clear.")


WALK_STOPPED = Note("Stopped", "The next tile on your way is about to be watched.")
ALERT_LESSON = Note("Seen!", "Put a wall between you and every red cone, and stay unseen for 6 s.")


def death_note(cause: Cause, key: str) -> Note:
    how = "Your air ran out." if cause == "gas" else "You were shot."
    return Note("What happened?", f"{how} Press {key} or this note to see it.", "last_moments")


def tooltip(state: State, keymap: Keymap) -> Note | None:
    """Prompt the first of moving and opening that the player has yet to do."""
    key = keymap.label
    if not state.has_moved:
        arrows = " ".join(map(key, ("left", "up", "down", "right")))
        return Note(
            "Try it", f"Move: click or tap, or step with {arrows}. {key('run_up')} runs on."
        )
    if not state.has_opened:
        keys = f"{key('next')} and then {key('select')}"
        return Note("Try it", f"Open a door: walk into it, click or tap it, or press {keys}.")
    return None
