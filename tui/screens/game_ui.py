"""What a game registers in order to be shown. Each game's `ui.py` has one, as `UI`."""

import datetime
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from textual.screen import Screen

from games.engine.game import GameInfo, Options
from games.engine.run import AnyRun
from games.engine.spec import GameSpec, Reference
from saves.profile import Profile
from saves.scores import Leaderboard
from tui.kit.keys import Control
from tui.kit.look.picture import Painter
from tui.kit.widgets.footer import Hint
from tui.screens.context import PlayerContext
from tui.screens.match import Match
from tui.screens.standing import today_words

if TYPE_CHECKING:
    from saves.workshop.rooms import Room  # A launch does without it.
    from tui.screens.renderer import Renderer  # It needs NumPy, which the home screen does not.

ZOOM_KEYS = Hint("zoom_out zoom_in", "Zoom")
LAST_KEYS = Hint("pause back", "Pause"), "mute", "quit"

SetReader: TypeAlias = Callable[
    [Path, Sequence[str], Callable[[str], object]], Callable[[Profile], str]
]
"""Reads an uploaded file, given the command's arguments and a way to remark on it. It returns a
function that keeps the set in a profile and says so. Either may raise BadFile or Refused."""


class Lesson(NamedTuple):
    """One rule, as the help explains it."""

    icon: Painter
    heading: str
    text: str


class SettingRow(NamedTuple):
    """How the Settings screen offers one setting."""

    name: str
    label: str
    about: str
    values: Mapping[Any, str] | None = None
    """Each value and its words. Without them it is a switch."""


class OptionRow(NamedTuple):
    """One of a game's options, as a form offers it."""

    name: str
    label: str
    values: Mapping[Any, str]
    default: object


class TableSetup(NamedTuple):
    """How a game is played at a shared table."""

    about: str
    rows: Sequence[OptionRow]
    seat_name: Callable[[int], str]
    about_seats: str
    bots_fill_seats: bool
    fixed_options: Options = MappingProxyType({})
    duel_options: Options = MappingProxyType({})
    """What makes it a game for two, for a quick match or a challenge."""
    about_duel: str = "Play anything else while you wait."
    """A line for a quick match's form, about anything in such a game that might surprise."""
    solo_controls: Sequence[str] = ()
    """The controls of the actions that a table refuses."""

    @property
    def usual_options(self) -> Options:
        return {**self.fixed_options, **{row.name: row.default for row in self.rows}}


class GameUi(NamedTuple):
    """A game's art, words, keys and screens. The home screen loads it, so it may not need NumPy."""

    spec: GameSpec
    tagline: str
    logo: Painter
    poster: Painter
    lessons: Sequence[Lesson]
    key_help: Sequence[str | Hint]
    """The controls that the help lists. A Hint explains several in one line."""
    credit: str
    """Whose game it is after."""
    play: Reference
    """Its `PlayScreen`, or a function that makes one from this and a match."""
    renderer: Reference
    title: Reference = "tui.screens.title:TitleScreen"
    more_lessons: Mapping[str, Sequence[Lesson]] = {}
    """Further pages of the help, by title."""
    controls: Mapping[str, Control] = {}
    """Those that it has besides the common ones."""
    touch_keys: Sequence[Hint] = ()
    """What a phone needs on-screen keys for, besides the arrows, Enter, Esc and zooming. Each
    names a control, or one character to type."""
    more_controls: Mapping[str, Mapping[str, Control]] = {}
    """Those of its other places, such as an editor, by title."""
    settings: Sequence[SettingRow] = ()
    table: TableSetup | None = None
    leaderboards: Callable[[datetime.date], Mapping[str, Leaderboard]] | None = None
    """Those to show for a day, by title, if not simply all that have been played."""
    ranking: str = "A chosen seed, a past date or a practice level is not ranked."
    first_tries_order: str = ""
    """What ranks a daily's first tries, in a few words, if it is not their score."""
    sample_cue: str = "won"
    """The sound effect by which to judge the volume."""
    task_items: Mapping[str, str] = {}
    """The label on the title screen of each of the day's tasks, unless it is the first item."""
    today_words: Callable[[Profile, str], str] = today_words
    read_flags: Callable[[Mapping[str, str], Profile], Options] = lambda flags, profile: flags
    """Turns what was given with `--option` into the game's own options."""
    starts_daily: Callable[[Options], bool] = lambda options: False
    """Tells whether these options, with no seed or date, mean today's game."""
    set_reader: Reference | None = None
    """The `SetReader` behind a server's `add-set`, in the one game that has sets."""
    room_page: Reference | None = None
    """Makes the page of a Workshop room from its `Room`, in a game that has rooms."""

    @property
    def info(self) -> GameInfo:
        return self.spec.info

    @property
    def is_loaded(self) -> bool:
        """Whether its title screen can open with no wait for imports."""
        return self.title.partition(":")[0] in sys.modules

    def new_title_screen(self, marked: str = "") -> Screen[None]:
        screen = resolve_name(self.title)(self)
        if marked:
            screen.mark(marked)
        return cast(Screen[None], screen)

    def new_play_screen(self, match: Match) -> Screen[None]:
        screen: Screen[None] = resolve_name(self.play)(self, match)
        return screen

    def new_room_page(self, room: "Room") -> Screen[None]:
        assert self.room_page, "only a game with this page publishes rooms"
        screen: Screen[None] = resolve_name(self.room_page)(room)
        return screen

    def new_renderer(self, context: PlayerContext, run: AnyRun) -> "Renderer[Any]":
        renderer: Renderer[Any] = resolve_name(self.renderer)(context, run)
        return renderer
