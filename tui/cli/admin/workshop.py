"""Looking at the Workshop's rooms, and removing them."""

from typing import Annotated

import typer

from tui.cli.admin.common import Reason, checked_reason, moderating, say
from tui.kit.commands.arguments import AsJson, print_json


def rooms(
    who: Annotated[str | None, typer.Argument(metavar="[WHO]", help="Only this player's.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the rooms in the Workshop, the newest first."""
    from saves.workshop.rooms import all_rooms, rooms_by

    with moderating() as moderation:
        store = moderation.database
        author = None if who is None else moderation.find_player(who)
        found = rooms_by(store, author.profile) if author else all_rooms(store)
    listed = [
        {"id": it.id, "game": it.game, "name": it.name, "author": it.author_name}
        | {"date": it.date.isoformat(), **it.figures._asdict()}
        for it in found
    ]
    if as_json:
        print_json(listed)
        return
    line = "{id}  {date}  likes {likes}, clears {clears}/{tries}  {name}, by {author}"
    say(*map(line.format_map, listed), f"Rooms: {len(listed)}.")


def remove_room(
    ids: Annotated[
        list[str], typer.Argument(metavar="ID...", help="From admin rooms or admin reports.")
    ],
    reason: Reason = "",
) -> None:
    """Take rooms out of the Workshop, with their leaderboards, and tell their authors."""
    reason = checked_reason(reason)
    with moderating() as moderation:
        removed = moderation.remove_rooms(ids, reason)
    say(*(f"Removed {room.id}: {room.name}, by {room.author_name}." for room in removed))
