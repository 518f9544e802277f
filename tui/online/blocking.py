"""Muting, blocking and reporting another player."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from saves.blocks import Blocks, Kind
from saves.reports import Reports, Subject
from tui.kit.look.glyphs import printable
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import FetchedDialog, MenuDialog
from tui.screens.fetched_menu import FetchedMenu

REASONS = ("Abuse or threats", "Spam", "Cheating", "An offensive name", "Something else")
ROOM_REASONS = (
    "An offensive picture",
    "Offensive words",
    "A copy of another's room",
    "Spam",
    "Cheating on its leaderboard",
    "Something else",
)


def subject_of_player(profile: int, name: str) -> Subject:
    """With the name in it, so that a new name can be reported anew."""
    return Subject("player", f"{profile} {name}", profile, name)


class MuteOrReport(MenuDialog):
    """What a player can do about another, or about something of theirs such as a message."""

    def __init__(self, subject: Subject) -> None:
        quote = f"“{printable(subject.text)}”" if subject.text else ""
        super().__init__(printable(subject.name), quote)
        self.subject, self.blocks = subject, Blocks(self.context.profile.database)
        self.about = Caption(lambda: Content(self.menu.current.about), classes="remark")
        self.menu = FetchedMenu(self, self.items, self.about.refresh)

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self.about

    def items(self) -> Sequence[Item]:
        now = self.blocks.kind(self.context.profile.id, self.subject.profile)
        mute = "You will not see their chat. They are not told."
        block = "They are muted, and cannot play you or watch you."
        items = [
            Item("Unmute", partial(self._put, None), about="You will see their chat again.")
            if now == "muted"
            else Item("Mute", partial(self._put, "muted"), about=mute),
            Item("Block", partial(self._put, "blocked"), about=block),
        ]
        if now == "blocked":
            about = "You will see their chat, and can play them again."
            items = [Item("Unblock", partial(self._put, None), about=about)]
        about = f"The operator gets a copy of the {self.subject.kind}, with your name."
        if not self.subject.text:
            about = "The operator is told, with your name."
        report = Item(f"Report this {self.subject.kind}", self._report, about=about)
        return [*items, report, Item("Back", self.back, after_gap=True)]

    def _put(self, kind: Kind | None) -> None:
        name = self.subject.name
        notice = f"{name} is {kind}." if kind else f"You will hear {name} again."
        put = partial(self.blocks.put, self.context.profile.id, self.subject.profile, kind)
        self.wait_for(put, lambda _: self.close_with(notice))

    def close_with(self, notice: str) -> None:
        self.back()
        self.arcade.tell(notice, good=True)

    def _report(self) -> None:
        self.app.push_screen(ReportReason(self.subject, self))


class ReportReason(MenuDialog):
    def __init__(self, subject: Subject, opener: MuteOrReport) -> None:
        super().__init__(f"Report this {subject.kind}", "What is wrong?")
        self.subject, self._opener = subject, opener

    def items(self) -> Sequence[Item]:
        words = ROOM_REASONS if self.subject.kind == "room" else REASONS
        reasons = [Item(reason, partial(self._send, reason)) for reason in words]
        return [*reasons, Item("Cancel", self.back, after_gap=True)]

    def _send(self, reason: str) -> None:
        profile = self.context.profile
        send = partial(Reports(profile.database).add, profile.id, self.subject, reason)
        self.wait_for(send, lambda _: self._thank())

    def _thank(self) -> None:
        self.back()
        self._opener.close_with("Reported to the operator. Thank you.")


class BlockList(FetchedDialog):
    def __init__(self) -> None:
        how = "To mute or block a player, choose their message in a chat, or open their page."
        super().__init__("Muted and blocked", how)

    def items(self) -> Sequence[Item]:
        profile = self.context.profile
        items = [
            Item(printable(name), partial(self._open, subject_of_player(other, name)), kind)
            for other, name, kind in Blocks(profile.database).of(profile.id)
        ]
        return [
            *items,
            Item("Back", self.back, "" if items else "There is nobody.", after_gap=True),
        ]

    def _open(self, subject: Subject) -> None:
        self.app.push_screen(MuteOrReport(subject))
