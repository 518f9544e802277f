"""Opening what a link leads to, by the ways that the menus take, so that it shows no more."""

from functools import partial
from operator import call

from games import GAME_IDS
from saves.database import Refused
from saves.workshop.rooms import Room
from tui.online.services import OnlineServices
from tui.online.table_services import Opening
from tui.online.watching import watch_live
from tui.screens.base import ArcadeScreen
from tui.screens.links import Link
from tui.screens.replays.listing import watch

NOT_SHOWN = "That game is not being played, or takes no spectators."


def open_link(services: OnlineServices, home: ArcadeScreen, link: Link) -> None:
    """Open it over the home screen, or say there why not."""
    match link.kind:
        case "play" if link.name in GAME_IDS:
            home.arcade.go_to_title(link.name)
        case "replay":
            watch(home, link.name)
        case "game":
            home.wait_for(partial(_opening_of_game, services, home, link.name), call)
        case "table":
            home.wait_for(partial(_opening_of_table, services, home, link.name), call)
        case "room":
            home.wait_for(partial(services.workshop.room, link.name), partial(_open_room, home))


def _open_room(home: ArcadeScreen, room: Room) -> None:
    home.arcade.go(home.arcade.ui_of(room.game).new_room_page(room))


def _opening_of_game(services: OnlineServices, home: ArcadeScreen, uid: str) -> Opening:
    """Its player goes on with it and others watch. Once it is over, it is a replay."""
    profile, table = services.profile, services.tables.with_uid(uid)
    if table and table.status().seat_of(profile.id) is not None:
        return services.opening_of(table)
    if own := next((it for it in profile.suspended.all() if it.uid == uid), None):
        return partial(home.arcade.resume, own)
    if playing := next((it for it in services.presence.others() if it.uid == uid), None):
        return partial(watch_live, home, services.presence, services.tables, playing)
    if profile.replays.text_of(uid):
        return partial(watch, home, uid)
    raise Refused(NOT_SHOWN)


def _opening_of_table(services: OnlineServices, home: ArcadeScreen, code: str) -> Opening:
    if not (table := services.tables.with_code(code)):
        raise Refused("That table has closed.")
    status = table.status()
    if status.started:
        return _opening_of_game(services, home, table.uid)
    if status.seat_of(services.profile.id) is None:
        services.matchmaking.join(table)
    return services.opening_of(table)
