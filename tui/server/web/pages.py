"""The pages that need no script. They show what the arcade's own screens show to anyone."""

from collections.abc import Sequence
from typing import NamedTuple

from aiohttp import hdrs, web

from games import GAME_IDS
from saves.accounts import Accounts
from saves.boards import Board, Row, arcade_boards, boards_of
from saves.database import Database
from saves.periods import ALL_TIME, Period, month_of
from saves.player_page import page_of
from saves.presence import Presence
from saves.ratings import PROVISIONAL_GAMES, Ratings, rated_games
from tui.kit.look.glyphs import printable
from tui.kit.today import minutes_until_tomorrow, today
from tui.server.store import StoreThreads
from tui.server.web.rendering import page, path_of_player
from tui.server.web.signing_in import SigningIn

ROWS, RUNGS = 10, 50
NOBODY = 0
"""The profile of one who has not come in."""
NO_PAGE = "A guest has no page. Choose a name in the arcade, or sign in."


class Ranking(NamedTuple):
    title: str
    heading: str
    rows: list[Row]


class Pages:
    def __init__(self, store: StoreThreads, signing_in: SigningIn) -> None:
        self._store, self._signing_in = store, signing_in

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/scores", self._scores),
            web.get("/scores/{period:month|all}", self._scores),
            web.get("/ladders", self._ladders),
            web.get("/players/{name:.+}", self._player),
            web.get("/me", self._own_page),
        ]

    async def _scores(self, request: web.Request) -> web.Response:
        day, tab = today(), request.match_info.get("period", "")
        period: Period = {"": day.isoformat(), "month": month_of(day), "all": ALL_TIME}[tab]

        def read(database: Database) -> dict[str, object]:
            return {
                "arcade": _rankings(arcade_boards(database, period)[:1]),
                "games": {it: _rankings(boards_of(database, it, period)) for it in GAME_IDS},
                "playing": Presence(database, NOBODY).others()[:ROWS],
            }

        left = divmod(minutes_until_tomorrow(), 60)
        return page("scores", 200, day=day, tab=tab, left=left, **await self._store.read(read))

    async def _ladders(self, request: web.Request) -> web.Response:
        ladders = await self._store.read(
            lambda database: {it: Ratings(database).ladder(it, RUNGS) for it in rated_games()}
        )
        return page("ladders", ladders=ladders, provisional_games=PROVISIONAL_GAMES)

    async def _own_page(self, request: web.Request) -> web.Response:
        """Lead to the player's page by its own address, which can be sent to others."""
        account = (await self._signing_in.identify(request)).who.account
        if not (player := await self._store.read(lambda it: Accounts(it).player(account))):
            return self._signing_in.form(request.path, 403, trouble=NO_PAGE)
        return web.Response(status=303, headers={hdrs.LOCATION: path_of_player(player.name)})

    async def _player(self, request: web.Request) -> web.Response:
        name = printable(request.match_info["name"])

        def read(database: Database) -> dict[str, object]:
            alike = [it for it in Accounts(database).named_like(name) if not it.is_guest]
            if not alike:
                raise web.HTTPNotFound(reason="Nobody here has that name.")
            profile = min(alike, key=lambda it: it.name != name).profile
            playing = [it for it in Presence(database, NOBODY).others() if it.profile == profile]
            return {"player": page_of(database, profile, today()), "playing": playing}

        return page("player", 200, day=today(), **await self._store.read(read))


def _rankings(boards: Sequence[Board]) -> list[Ranking]:
    return [Ranking(it.title, it.heading, rows) for it in boards if (rows := it.leaders(ROWS))]
