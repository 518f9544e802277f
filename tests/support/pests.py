"""A player with a pest at their table, and the screens on which they deal with one."""

from textual.containers import Vertical

from saves.accounts import Accounts
from saves.profile import Profile
from saves.tables import Tables
from tests.support.playing import new_arcade, new_run
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import parse_script
from tui.kit.terminal.internals import screen_lines, settle
from tui.launch import run_headless
from tui.online.chat import Chat, Inbox
from tui.online.limits import Limits
from tui.online.player_page import PlayerScreen
from tui.online.services import OnlineServices
from tui.screens.base import Page

KEYS = [f"SHA256:{it * 11}"[:50] for it in ("Mk8q", "Zw2p")]
SPAM = "CHEAP GOLD " * 9 + "ask me"
ERRANDS = {
    "chat": ("chat", "press up up"),
    "message": ("chat", "press up up enter; press down"),
    "reasons": ("chat", "press up up enter; choose Report this message"),
    "reported": (
        "page",
        "choose Mute, block or report; choose Report this player; choose Cheating",
    ),
    "page": ("page", "choose Mute, block or report; choose Block"),
    "blocks": ("account", "choose Muted and blocked"),
    "account": ("account", ""),
    "deleting": ("account", "choose Delete this account"),
    "deleted": (
        "account",
        "choose Delete this account; choose Delete it; choose Delete it for good",
    ),
}
"""Key scripts, each after the screen that it opens on."""


class Backdrop(Page):
    def body(self):
        yield Vertical(classes="floor")


class Pestered:
    def __init__(self, database, keys=KEYS):
        accounts, self.key = Accounts(database), keys[0]
        self.own, self.pest, self.friend = (
            accounts.sign_up(key, name, self.key, 99)
            for key, name in ((keys[0], "ann"), (None, "[/]pest"), (None, "Cressida"))
        )
        accounts.add_key(self.own, keys[1])
        self.profile = Profile(database, self.own)
        self.table = Tables(database).open(self.own, new_run("espionage").setup, 4, True)
        for player, text in ((self.friend, "hello"), (self.pest, SPAM), (self.friend, "stop it")):
            self.table.chat.say(player, text, None, 99)
        self.table.chat.say(self.own, "yes, do", None, 99)

    def opened(self, screen, script):
        """Returns an arcade, and what plays the script, in which `click on WORDS` is a step."""
        arcade = new_arcade(profile=self.profile)
        online = arcade.context.online = OnlineServices(self.profile, self.key, Limits())
        screens = {
            "chat": lambda: Chat(online, self.table, None, Inbox(self.table, None, self.own)),
            "page": lambda: PlayerScreen(self.pest, "[/]pest"),
            "account": online.account,
        }

        async def play(_):
            await settle(arcade)
            await arcade.push_screen(Backdrop())
            await arcade.push_screen(screens[screen]())
            for step in script.split("; "):
                if words := step.partition("click on ")[2]:
                    lines = enumerate(screen_lines(arcade))
                    step = next(
                        f"click {it.index(words) + 1} {y}" for y, it in lines if words in it
                    )
                await ScriptPlayer(arcade).play(parse_script("script", step))

        return arcade, play

    def play(self, screen, script):
        arcade, play = self.opened(screen, script)
        lines = run_headless(arcade, play, (80, 24)).lines
        if arcade.failure:
            raise arcade.failure
        return "\n".join(lines)
