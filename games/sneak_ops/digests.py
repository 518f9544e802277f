"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.sneak_ops.career import Save
from games.sneak_ops.state import Blueprint, Guard, Player, Room, Signal, State

DIGESTED: dict[int, DigestedFields] = {
    1: {
        State: "blueprint pace free_checkpoints player rooms taken disks save reached offer "
        "briefing alert cause dying ticks alerts deaths last_tip has_moved has_opened "
        "has_punched outcome",
        Blueprint: "kind seed day generator chunk",
        Player: "at came_from facing rest stride steps path running quarry punching oxygen",
        Room: "index guards switches clock camera_lag alerted creaked",
        Guard: "number at came_from facing doing timer rest stride leg route turns signal "
        "immune_sign",
        Signal: "at priority",
        Save: "checkpoint taken disks ticks alerts deaths",
    }
}
DIGESTED[2] = {
    **DIGESTED[1],
    Blueprint: f"{DIGESTED[1][Blueprint]} twist variant",
    Player: f"{DIGESTED[1][Player]} next_knock was_seen_hiding",
    Room: f"{DIGESTED[1][Room]} has_card",
}
