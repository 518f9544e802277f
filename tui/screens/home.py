"""The first screen: the games, and today's tasks. It imports the others as they are opened."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from games import GAME_IDS, game_info
from saves.agenda import agenda_of
from saves.settings import DEFAULT_NAME
from tui.kit.keys import Controls
from tui.kit.look.lettering import arcade_logo
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.screens.base import HELP_HINT, MENU_HINTS, Page, panel
from tui.screens.context import Online
from tui.screens.game_ui import GameUi
from tui.screens.standing import best_words, result_words
from tui.screens.today_panel import TodayPanel

News: TypeAlias = tuple[list[Item], int, int]
"""The tables that want the player, how many others wait, and how many games may be watched."""


def _news(online: Online) -> News:
    return online.pressing_tables(), online.count_waiting_tables(), online.presence.count_others()


class Home(Page):
    IS_FIRST_SEEN = True
    HINTS = (*MENU_HINTS, Hint("next", "Today"), HELP_HINT, Hint("quit", "Quit"))

    def __init__(self, game_id: str | None = None) -> None:
        """The menu starts on `game_id`, if the player has just come from there."""
        super().__init__()
        self.latest = next(iter(self.context.profile.suspended.all()), None)
        online = self.context.online
        self.set_class(bool(online), "-online")
        self.tables: list[Item] = []
        self._waiting = self._playing = 0
        self._came_from = game_id
        self._facts: dict[str, list[Content]] = {}
        """The player's results in each game that the marker has been on."""
        self.menu = Menu(self._items, self._on_menu_move)
        self.menu.index = self.row_games.index(game_id) if game_id else 0
        self._ui: GameUi | None = None
        """That of the game on the card. None is imported until the menu has been painted."""
        self.poster = Art()
        self.blurb = Caption(self._blurb, classes="blurb")
        self.card = panel(game_info(self.shown).title, self.poster, self.blurb, classes="card")
        self.today = TodayPanel(lambda: self.shown, self._show_game, self.arcade.go_to_task)

    @property
    def shown(self) -> str:
        """The game on the card."""
        return self._ui.info.id if self._ui else self.row_games[self.menu.index]

    @property
    def row_games(self) -> list[str]:
        """The game that each row at the top of the menu is about."""
        latest = [self.latest.setup.game] if self.latest else []
        return [*(it.subject for it in self.tables), *latest, *GAME_IDS]

    def body(self) -> ComposeResult:
        yield Art(arcade_logo("Glyphcade"), classes="logo")
        stage = Widget(self.card, self.today, classes="stage")
        yield Widget(panel("Play", self.menu, classes="side"), stage, classes="floor")

    def controls(self) -> Controls:
        onward, leave = partial(self.today.step, +1), partial(self.today.move_to, None)
        controls = super().controls() | self.menu.controls()
        controls |= {"next": onward, "right": onward, "back": leave}
        if self.today.marked:
            backward = partial(self.today.step, -1)
            controls |= {"up": leave, "down": leave, "left": backward, "previous": backward}
            controls["select"] = self.today.open_marked
        return controls

    def _items(self) -> Sequence[Item]:
        items = [
            Item(game_info(each).title, partial(self.arcade.go_to_title, each), after_gap=not at)
            for at, each in enumerate(GAME_IDS)
        ]
        if self.latest:
            resume = partial(self.arcade.resume, self.latest)
            items.insert(0, Item("Continue", resume, game_info(self.latest.setup.game).short_title))
        if online := self.context.online:
            items = [*self.tables, *items, *self._online_items(online)]
        return [
            *items,
            Item("Replays", self._open_replays, after_gap=not online),
            Item("Scores", self._open_scores),
            Item("Settings", self._open_settings),
            self._last_item(),
        ]

    def _last_item(self) -> Item:
        """A visitor leaves by closing the page, and has more use for an account."""
        if not (prompt := self.context.account_prompt):
            return Item("Quit", self.app.exit)

        def choose_name() -> None:
            self.menu.move_to(0)  # Or it would be left on Quit, which takes this item's place.
            self.app.push_screen(prompt())

        about = "A guest is not ranked, and is forgotten. A name is all that an account needs."
        return Item("Choose a name", choose_name, "", about)

    def _on_menu_move(self) -> None:
        self.today.move_to(None)
        self._show_game()

    def _marked_game(self) -> str | None:
        if self.today.marked:
            return self.today.marked[0]
        return next(iter(self.row_games[self.menu.index :]), None)

    def _show_game(self) -> None:
        self.menu.active = not self.today.marked
        game_id = self._marked_game()
        self._ui = ui = self.arcade.ui_of(game_id or self.shown)
        self.poster.show(ui.poster)
        self._fetch_facts(ui)
        is_own_topic = not game_id and self.menu.current.about
        self.card.border_title = self.menu.current.label if is_own_topic else ui.info.title
        for widget in (self.menu, self.blurb, self.today):
            widget.refresh()

    def _blurb(self) -> Content:
        if self.menu.active and self.menu.items and self.menu.current.about:
            return Content(self.menu.current.about)
        heading = Content.styled(self._ui.tagline if self._ui else "", "$paper")
        if self.menu.active and self.latest and self.menu.index == len(self.tables):
            heading = _fact("Suspended at", result_words(self.latest))
        return Content("\n").join((heading, *self._facts.get(self.shown, [])))

    def _facts_of(self, ui: GameUi) -> list[Content]:
        profile, game_id = self.context.profile, ui.info.id
        best, daily = best_words(profile, game_id), ui.today_words(profile, game_id)
        label = f"Daily {ui.spec.daily_names[''].lower()}:" if ui.info.has_daily else "Today:"
        return [_fact("Best:", best), *([_fact(label, daily)] if daily else [])]

    def _fetch_facts(self, ui: GameUi) -> None:
        def show(facts: list[Content]) -> None:
            self._facts[ui.info.id] = facts
            self.blurb.restyle()

        self.fetch(partial(self._facts_of, ui), show, key=self._facts_of)

    def on_screen_resume(self) -> None:
        """Read the day again, which a page over this may have changed, as by spoiling a daily."""
        self.arcade.once_painted(self.begin_new_day)

    def begin_new_day(self) -> None:
        self._show_game()
        self.fetch(partial(agenda_of, self.context.profile, today()), self.today.show)

    def on_mount(self) -> None:
        if online := self.context.online:
            if online.is_in_browser:  # There, Ctrl+Q may close the browser itself.
                self.footer.show_hints(self.HINTS[:-1])
            elif online.is_guest:
                self.tell(
                    "A guest is unsaved. For an account: ssh-keygen, and reconnect.", good=True
                )
            if not online.is_guest and self.context.profile.name.partition("-")[0] == DEFAULT_NAME:
                self.tell("Settings can give you a name of your own.", good=True)
            read = partial(_news, online)
            self.fill_in(read, self._take_first_news)
            fetch = partial(self.fetch, read, self._take_news, key=self)
            self.endings.append(online.follow_tables(fetch))

    def _take_first_news(self, news: News) -> None:
        self._take_news(news)
        self.menu.move_to(self.row_games.index(self._came_from) if self._came_from else 0)

    def _take_news(self, news: News) -> None:
        self.tables, self._waiting, self._playing = news
        before = [(it.label, it.value, it.about) for it in self.menu.items]
        if before != [(it.label, it.value, it.about) for it in self._items()]:
            self.menu.update()
            self._show_game()

    def _online_items(self, online: Online) -> list[Item]:
        waiting, playing = self._waiting, self._playing
        push = self.app.push_screen
        return [
            Item(
                "Quick match",
                lambda: push(online.quick_match()),
                "looking…" if online.is_seeking() else "",
                "Play whoever comes next, for a rating. You can play anything else while you wait.",
                after_gap=True,
            ),
            Item(
                "Tables",
                lambda: push(online.lobby()),
                f"{waiting} waiting" if waiting else "",
                "Your games with other people, challenges, open tables and the ladders.",
            ),
            Item(
                "Watch", lambda: push(online.watch_list()), f"{playing} playing" if playing else ""
            ),
        ]

    def _open_replays(self) -> None:
        from tui.screens.replays.listing import Replays

        self.app.push_screen(Replays())

    def _open_scores(self) -> None:
        from tui.screens.scores import open_scores

        played = self.context.slot.run if self.context.slot else self.latest
        open_scores(self, self.arcade.ui_of(played.setup.game if played else GAME_IDS[0]))

    def _open_settings(self) -> None:
        from tui.screens.settings import Settings

        self.app.push_screen(Settings())


def _fact(name: str, value: str) -> Content:
    return Content.assemble((f"{name} ", "$muted"), (value, "$mint"))
