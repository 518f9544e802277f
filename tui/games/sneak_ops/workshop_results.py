"""The end of a game of a Workshop room."""

from collections.abc import Sequence
from contextlib import suppress

from games.engine.log import Setup
from games.sneak_ops.options import MissionUnranked
from saves.database import Refused
from saves.suspended import SaveSlot
from saves.workshop.plays import Plays
from saves.workshop.rooms import GONE, Room, published_room
from tui.games.sneak_ops.editor.workshop.listing import WorkshopPage, page_of_room
from tui.games.sneak_ops.editor.workshop.room_page import like_item, play_published
from tui.games.sneak_ops.facts import seconds_words
from tui.games.sneak_ops.results import Results
from tui.kit.widgets.menu import Item
from tui.screens.base import Page
from tui.screens.fetched_menu import FetchedMenu
from tui.screens.game_ui import GameUi
from tui.screens.links import Link
from tui.screens.replays.listing import watch


def return_to_room(screen: Page, setup: Setup) -> None:
    """Go to the page of the room that was played or, if that has gone, to the Workshop's."""

    def find() -> Room | None:
        with suppress(Refused):
            return screen.context.workshop.room(setup.options["workshop"])
        return None

    screen.wait_for(find, lambda it: screen.arcade.go(page_of_room(it) if it else WorkshopPage()))


class WorkshopResults(Results):
    def __init__(self, ui: GameUi, slot: SaveSlot) -> None:
        super().__init__(ui, slot, achievements=())
        self.room_id = self.setup.options["workshop"]
        self.menu = FetchedMenu(self, self.items)

    def _read_plays(self) -> Plays | None:
        """Find the player's part in the room, unless that has gone."""
        profile = self.context.profile
        room = published_room(profile.database, self.room_id)
        return Plays(profile.database, profile.id, room) if room else None

    def standing(self) -> str:
        if not (plays := self._read_plays()):
            return GONE
        if plays.is_authors:
            return "Its author is not ranked."
        best = plays.best(self.mission.state.pace)
        if not best or self.setup.unranked != MissionUnranked.WORKSHOP:
            return super().standing()
        if best.uid != self.slot.uid:
            return f"Your best is still number {best.rank}, {seconds_words(best.ticks)}."
        place = "The room's record" if best.rank == 1 else f"Number {best.rank} in this room"
        return f"{place}: {seconds_words(best.ticks)}!"

    def items(self) -> Sequence[Item]:
        items = [Item("Play again", self._play_again), Item("Continue", self.back)]
        if (plays := self._read_plays()) and not plays.is_authors:
            items.append(like_item(self, plays, self.menu.restyle))
        replay = Item("Watch the replay", lambda: watch(self, self.slot.uid))
        return [*items, self.summary_item(Link("room", self.room_id)), replay]

    def back(self) -> None:
        return_to_room(self, self.setup)

    def _play_again(self) -> None:
        play_published(self, self.room_id)
