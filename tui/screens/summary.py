"""A few lines about a finished game, to paste to a friend."""

from collections.abc import Callable, Sequence

from games import daily_of, game_info
from saves.sharing import file_name
from saves.suspended import SaveSlot
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen
from tui.screens.context import PlayerContext
from tui.screens.copying import copy_text
from tui.screens.links import Link
from tui.screens.standing import games_streak, is_todays_daily


def summary_item(
    screen: ArcadeScreen,
    slot: SaveSlot,
    name: str,
    lines: Callable[[], Sequence[str]],
    *,
    keeps_streak: bool = False,
    link: Link | None = None,
) -> Item:
    """Offer to copy `lines` under the game's title and `name`. They should give nothing away.

    The streak follows if this is today's daily or `keeps_streak`, and then any address.
    """
    context, setup = screen.context, slot.run.setup

    def copy() -> None:
        is_todays = keeps_streak or is_todays_daily(setup)
        parts = (
            f"Glyphcade {game_info(setup.game).title}: {name}{_later_try_words(slot, context)}",
            *lines(),
            games_streak(context.profile, setup.game) if is_todays else "",
            context.address_of(link or _link_to(slot, context)),
        )
        summary = "\n".join(filter(None, parts))
        path = file_name("summaries", f"{setup.game} {name}", ".txt")
        copy_text(screen, summary, summary, path)

    return Item("Copy summary", copy)


def _later_try_words(slot: SaveSlot, context: PlayerContext) -> str:
    daily = daily_of(slot.run.setup)
    first = context.profile.first_tries.at(daily) if daily else None
    return " (a later try)" if first and first.uid != slot.uid else ""


def _link_to(slot: SaveSlot, context: PlayerContext) -> Link:
    """Lead to the replay or, since a guest's will go, to the game."""
    is_kept = context.online and not context.online.is_guest
    return Link("replay", slot.uid) if is_kept else Link("play", slot.run.setup.game)
