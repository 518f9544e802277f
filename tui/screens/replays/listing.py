"""The Replays screen."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from pathlib import Path

from games import game_info
from games.engine.game import clock_words
from saves.database import Refused
from saves.recordings import Recording
from saves.replays import RECENT, Replay
from textfiles.text import BadFile
from tui.kit.keys import Controls
from tui.kit.look.glyphs import sentence
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import BACK_HINT, HELP_HINT, ArcadeScreen
from tui.screens.copying import copy_text, save_file
from tui.screens.links import Link
from tui.screens.listing import Listing
from tui.screens.spoilers import ask_before_watching

KEEPING = f"★ Each ranked best is kept for good, and so are the last {RECENT} other games."


def watch(screen: ArcadeScreen, uid: str) -> None:
    """Open the replay of a finished game over `screen`, or say why not."""
    replays = screen.context.profile.replays

    def read() -> Callable[[], object]:
        try:
            recording = replays.recording_of(uid)
        except BadFile as error:
            raise Refused(f"It cannot be shown: {error.cause}") from None
        if recording is None:
            raise Refused(f"No such replay. Only bests and the last {RECENT} other games are kept.")
        players = replays.players_of(uid) if screen.context.online else []
        proceed = partial(show, recording, ", ".join(players))
        if replays.has(uid):
            return proceed
        return partial(ask_before_watching, screen, recording.setup, proceed)

    def show(recording: Recording, players: str) -> None:
        from tui.screens.replays.viewer import Viewer, opening  # It loads NumPy.

        viewer = Viewer(recording.setup.game, opening(recording), players)
        viewer.link = Link("replay", uid)
        screen.app.push_screen(viewer)

    screen.attempt(partial(screen.wait_for, read, call))


def replay_item(screen: ArcadeScreen, replay: Replay) -> Item:
    info = game_info(replay.game)
    score = "" if info.counts_wins else info.words_for(replay.score)
    length = f"{replay.ticks} actions" if info.turn_based else f"{clock_words(replay.ticks)} long"
    kind = "daily" if replay.daily else replay.leaderboard
    facts = [score, replay.progress], [kind, length]
    about = "\n".join(sentence(", ".join(filter(None, line))) for line in facts if any(line))
    label = f"{'★' if replay.best else ' '} {replay.date}  {info.short_title}"
    # A real-time game mostly ends in a loss, which is no news.
    ending = replay.outcome if info.turn_based or replay.outcome != "lost" else ""
    return Item(label, partial(watch, screen, replay.uid), ending, about, subject=replay.game)


class Replays(Listing):
    HINTS = (
        Hint("up down", "Choose"),
        Hint("select", "Watch"),
        Hint("share", "Save a copy"),
        HELP_HINT,
        BACK_HINT,
    )

    def __init__(self) -> None:
        super().__init__("Finished games", "Replays", footnote=KEEPING)
        self.replays: list[Replay] = []

    def show_current(self) -> None:
        super().show_current()
        if not self.replays:
            self.footer.show_hints((HELP_HINT, BACK_HINT))
        elif self.context.address_of(Link("replay", self.replays[0].uid)):
            linking = Hint("share", "Copy its link")
            self.footer.show_hints([linking if it.controls == "share" else it for it in self.HINTS])

    def controls(self) -> Controls:
        return {"share": self._save_a_copy} | super().controls()

    def items(self) -> Sequence[Item]:
        self.replays = self.context.profile.replays.all()
        none_yet = "" if self.replays else "None yet. Finish a game, and it can be watched here."
        back = Item("Back", self.back, about=none_yet, after_gap=True)
        return [*(replay_item(self, replay) for replay in self.replays), back]

    def _about_link(self, address: str, replay: Replay) -> str:
        words, online = f"Anyone can watch it at:\n\n{address}", self.context.online
        if not online or online.is_guest:
            return f"{words}\n\nA guest's replays go soon after they leave."
        command = f"{online.ssh_command} replay {replay.uid} > game.jsonl"
        return words if online.is_in_browser else f"{words}\n\nFor a file, run:\n\n{command}"

    def _save_a_copy(self) -> None:
        if replay := next(iter(self.replays[self.menu.index :]), None):
            read = partial(self.context.profile.replays.text_of, replay.uid)
            self.wait_for(read, lambda text: self._share(replay, text or ""))

    def _share(self, replay: Replay, text: str) -> None:
        name = f"{replay.game}-{replay.date}.jsonl"
        if address := self.context.address_of(Link("replay", replay.uid)):
            copy_text(self, address, self._about_link(address, replay))
        elif online := self.context.online:
            command = f"For a file, run:\n\n{online.ssh_command} replay {replay.uid} > game.jsonl"
            copy_text(self, text, "" if online.is_guest else command)
        else:
            words = "Anyone can watch it with: glyphcade replay FILE\n\n"
            save_file(self, Path("replays", name), text, "A copy is saved", words)
