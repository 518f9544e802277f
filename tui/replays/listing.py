"""The Replays screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from games import game_info
from games.engine.log import Setup
from maps.textfile import BadFile
from saves.location import data_folder
from saves.recordings import write_recording
from saves.replays import RECENT, Replay
from tui.look.glyphs import printable
from tui.screens.base import BACK_HINT, HELP_HINT, Controls, Page, panel
from tui.screens.choice import Note
from tui.today import today
from tui.visit import Visit
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint
from tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from tui.screens.base import ArcadeScreen

KEEPING = f"★ Each ranked best is kept for good, and so are the last {RECENT} other games."


def watch(screen: "ArcadeScreen", uid: str) -> None:
    from tui.replays.viewer import Viewer, opening

    try:
        recording = screen.visit.profile.replays.recording_of(uid)
    except BadFile as error:
        screen.tell(f"It cannot be shown: {error.cause}")
        return
    if recording and _would_spoil(recording.setup, screen.visit):
        screen.tell("Finish today's game first, or wait for tomorrow.")
    elif recording:
        screen.app.push_screen(Viewer(recording.setup.game, opening(recording)))
    else:
        screen.tell(f"Only bests and the last {RECENT} other games are kept.")


def _would_spoil(setup: Setup, visit: Visit) -> bool:
    """Walking out of a real-time game does not count as finishing it."""
    if not (visit.remote and setup.daily and setup.date >= today()):
        return False
    played = (it for it in visit.profile.replays.all() if it.daily and it.date == setup.date)
    is_turn_based = game_info(setup.game).turn_based
    has_lost = is_turn_based and any(it.game == setup.game for it in played)
    return not (has_lost or visit.profile.scores.best(setup.game, setup.date))


class Replays(Page):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Watch"),
        Hint("share", "Save a copy"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(self) -> None:
        super().__init__("Replays")
        self.replays = self.visit.profile.replays.all()
        self.menu = Menu(self._items)

    def body(self) -> ComposeResult:
        title = "Finished games" if self.replays else "No game has been finished yet"
        yield panel(title, self.menu, classes="floor")
        yield Caption(KEEPING, classes="footnote")

    def controls(self) -> Controls:
        return self.menu.controls() | {"share": self._save_a_copy} | super().controls()

    def _items(self) -> Sequence[Item]:
        return [*map(self._item, self.replays), Item("Back", self.back, after_gap=True)]

    def _item(self, replay: Replay) -> Item:
        info = game_info(replay.game)
        result = "" if info.counts_wins else f"{info.score_words.format(replay.score)}, "
        label = f"{'★' if replay.best else ' '} {replay.date}  {info.title}"
        return Item(
            label,
            partial(watch, self, replay.uid),
            f"{result}{replay.progress}  {replay.outcome:>4}",
        )

    def _save_a_copy(self) -> None:
        replay = next(iter(self.replays[self.menu.index :]), None)
        if replay and self.visit.remote:
            self.app.copy_to_clipboard(self.visit.profile.replays.text_of(replay.uid) or "")
            self.tell("The recording is on your clipboard.", good=True)
        elif replay:
            path = data_folder() / "replays" / f"{replay.game}-{replay.date}-{replay.uid[:6]}.jsonl"
            try:
                write_recording(path, self.visit.profile.replays.text_of(replay.uid) or "")
            except BadFile as error:
                self.tell(f"The copy {error.cause}")
            else:
                self.app.push_screen(
                    Note(
                        "A copy to share",
                        f"glyphcade replay shows it to anyone.\n\n{printable(str(path))}",
                    )
                )
