"""Opening what a link leads to, by the ways that the menus take, so that it shows no more."""

from games import GAME_IDS
from saves.database import Refused
from tui.online.services import OnlineServices
from tui.online.watching import watch_live
from tui.screens.base import ArcadeScreen
from tui.screens.links import Link
from tui.screens.replays.listing import watch

NOT_SHOWN = "That game is not being played, or takes no spectators."


def open_link(services: OnlineServices, home: ArcadeScreen, link: Link) -> None:
    """Open it over the home screen, or raise Refused."""
    match link.kind:
        case "play" if link.name in GAME_IDS:
            home.arcade.go_to_title(link.name)
        case "replay":
            watch(home, link.name)
        case "game":
            _open_game(services, home, link.name)
        case "table":
            _open_table(services, home, link.name)
        case "room":
            room = services.workshop.room(link.name)
            home.arcade.go(home.arcade.ui_of(room.game).new_room_page(home.context, room.id))


def _open_game(services: OnlineServices, home: ArcadeScreen, uid: str) -> None:
    """Its player goes on with it and others watch. Once it is over, it is a replay."""
    profile, table = services.profile, services.tables.with_uid(uid)
    if table and table.status().seat_of(profile.id) is not None:
        services.open_table(table)
    elif own := next((it for it in profile.suspended.all() if it.uid == uid), None):
        home.arcade.resume(own)
    elif playing := next((it for it in services.presence.others() if it.uid == uid), None):
        watch_live(home, services.presence, services.tables, playing)
    elif profile.replays.text_of(uid):
        watch(home, uid)
    else:
        raise Refused(NOT_SHOWN)


def _open_table(services: OnlineServices, home: ArcadeScreen, code: str) -> None:
    if not (table := services.tables.with_code(code)):
        raise Refused("That table has closed.")
    status = table.status()
    if status.started:
        _open_game(services, home, table.uid)
        return
    if status.seat_of(services.profile.id) is None:
        services.matchmaking.join(table)
    services.open_table(table)
