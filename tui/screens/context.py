"""One player's state that all screens share: profile, settings, look and the latest game."""

import datetime
import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

import msgspec
from textual.app import App
from textual.screen import Screen

from games import load_game, open_run
from games.engine.game import Options
from games.engine.log import Setup
from games.engine.setups import against_outside_bot, daily_game, free_game
from games.engine.unranked import Unranked
from saves.profile import Profile
from saves.recordings import Recorder
from saves.settings import Settings, Shape, settings_from
from saves.suspended import SaveSlot
from tui.kit.background import CpuAllowance
from tui.kit.look.depth import TRUE_COLOR_TERMS, Look, detect_depth
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.links import Link
from tui.screens.match import Opponent

if TYPE_CHECKING:
    # A launch does without these.
    from saves.accounts import Player
    from saves.presence import Presence
    from saves.workshop.rooms import Workshop

SAVES_BETWEEN_QUOTA_CHECKS = 20
SEEDS_A_DAY = 1_000_000


class Online(Protocol):
    """What a server adds to the arcade, as the shared screens see it."""

    presence: "Presence"
    workshop: "Workshop"
    solver_allowance: CpuAllowance
    """The CPU for checking the player's work in the background."""
    ssh_command: str
    """How the commands that a screen shows begin: `ssh -p 2222 HOST`."""

    def start(self, app: App[None]) -> None:
        """Begin to watch for challenges and turns."""

    def stop(self) -> None: ...

    @property
    def is_guest(self) -> bool: ...

    @property
    def is_in_browser(self) -> bool: ...

    def address_of(self, link: Link) -> str:
        """Give a link's whole web address, or nothing if the server has none."""

    def name_prompt(self) -> Screen[None]:
        """Ask for a new name. That gives a guest in a browser an account."""

    def check_quota(self) -> None:
        """Make room within the account's share of the store, or raise StoreError."""

    def count_waiting_tables(self) -> int: ...

    def pressing_tables(self) -> list[Item]:
        """List the tables that want something of the player. The subject of each is its game."""

    def is_seeking(self) -> bool:
        """Tell whether the player is waiting for a quick match."""

    def follow(
        self, topic: str, on_change: Callable[[], object], seconds: float
    ) -> Callable[[], None]:
        """Call back now, and within `seconds` of each change to a topic. Return what ends that."""

    def follow_tables(self, on_change: Callable[[], object]) -> Callable[[], None]:
        """Call back whenever any of those three may have changed. Return what ends that."""

    def answer_call(self) -> None:
        """Go to the table that most wants the player."""

    def quick_match(self) -> Screen[None]: ...

    def challenge(self, opponent: "Player", game: str | None) -> Screen[None]: ...

    def lobby(self) -> Screen[None]: ...

    def watch_list(self) -> Screen[None]: ...

    def leaderboards(self, game_id: str, day: datetime.date | None) -> Screen[None]: ...

    def account(self) -> Screen[None]: ...


class PlayerContext:
    """All that the screens share about their player and that is not itself a screen."""

    def __init__(
        self,
        profile: Profile,
        environment: Mapping[str, str],
        overrides: Mapping[str, object] | None = None,
        *,
        recorder: Recorder | None = None,
        scripted: bool = False,
        no_sound: str | None = "nobody is listening",
        online: Online | None = None,
    ) -> None:
        """`overrides` stand in for saved settings, until the player changes those."""
        self.profile = profile
        self.environment = environment
        self.terminal_depth = detect_depth(environment)
        self.on_console = environment.get("TERM") == "linux"
        self.recorder = recorder
        self.scripted = scripted
        self.no_sound = no_sound
        """Why no sound device may be opened, unless one may."""
        self.online = online
        self.slot: SaveSlot | None = None
        """The game played last."""
        self.flags: Mapping[str, str] = {}
        """What was given with `--option`."""
        self.opponent: Opponent | None = None
        """What was given with `--opponent`."""
        self.zooms: dict[str, int | None] = {}
        """The zoom last chosen in each game, for its next run."""
        self._overrides = dict(overrides or {})
        self._saves = self._seeds_dealt = 0
        self._saved = profile.stored_settings()
        self._apply_settings()

    def settings_of(self, shape: type[Shape]) -> Shape:
        """Return one game's settings."""
        if shape not in self._settings_by_type:
            self._settings_by_type[shape] = settings_from(self._stored, shape)
        settings: Shape = self._settings_by_type[shape]
        return settings

    def change_setting(self, name: str, value: object) -> None:
        worker = self.profile.database.worker
        worker.run(partial(self.profile.change_settings, **{name: value}))
        self._overrides.pop(name, None)
        if worker.is_background:
            self._saved[name] = msgspec.json.decode(msgspec.json.encode(value))
        else:
            self._saved = self.profile.stored_settings()
        self._apply_settings()

    def fall_back_to_ascii(self) -> None:
        """Draw in ASCII for this terminal's sake, without changing the saved setting."""
        self._overrides["ascii"] = True
        self._apply_settings()

    def _apply_settings(self) -> None:
        self._stored = self._saved | self._overrides
        self._settings_by_type: dict[type, Any] = {}
        settings = self.settings = self.settings_of(Settings)
        depth = self.terminal_depth if settings.colors == "auto" else settings.colors
        self.look = Look(
            depth,
            settings.ascii,
            settings.color_blind,
            settings.reduced_motion,
            glyphs_overflow=self.environment.get("TERM") in TRUE_COLOR_TERMS,
        )

    @property
    def workshop(self) -> "Workshop":
        assert self.online, "only a server has a Workshop"
        return self.online.workshop

    @property
    def account_prompt(self) -> Callable[[], Screen[None]] | None:
        """Makes the dialog that gives a guest an account, where a name is all that one needs."""
        online = self.online
        return online.name_prompt if online and online.is_guest and online.is_in_browser else None

    def address_of(self, link: Link) -> str:
        return self.online.address_of(link) if self.online else ""

    def introduce(self, game_id: str) -> None:
        """Note that the player has been through a game's guided start."""
        self.change_setting("introduced", tuple(sorted({*self.settings.introduced, game_id})))

    def fresh_seed(self) -> int:
        """Deal an unforeseeable seed, except under a key script, which must always play alike."""
        if not self.scripted:
            return int.from_bytes(os.urandom(6))
        self._seeds_dealt += 1
        return today().toordinal() * SEEDS_A_DAY + self._seeds_dealt

    def fresh_game(self, game_id: str, options: Options) -> Setup:
        return free_game(load_game(game_id), self.fresh_seed(), options, today(), chosen=False)

    def another_like(self, setup: Setup) -> Setup:
        """Set up what Play again starts. Only a game that could be ranked needs a new seed."""
        if setup.unranked == Unranked.OUTSIDE_BOT:
            fresh = self.fresh_game(setup.game, setup.options)
            return against_outside_bot(fresh) if self.opponent_in(setup) else fresh
        if setup.daily:
            date = setup.date if setup.unranked == Unranked.PAST_DATE else today()
            generator = setup.options.get("generator") if date == setup.date else None
            return daily_game(load_game(setup.game), date, setup.options, today(), generator)
        if setup.unranked in (None, Unranked.GUEST):
            return self.fresh_game(setup.game, setup.options)
        return setup

    def opponent_in(self, setup: Setup) -> Opponent | None:
        """Return the outside bot that plays in this game, if one does and was given."""
        is_given = self.opponent and self.opponent.game_id == setup.game
        return self.opponent if is_given and setup.unranked == Unranked.OUTSIDE_BOT else None

    def begin(self, setup: Setup) -> SaveSlot:
        if self.online:
            self.online.check_quota()
            if self.online.is_guest:
                setup = msgspec.structs.replace(setup, unranked=Unranked.GUEST)
        return self.profile.suspended.begin(open_run(setup))

    def save(self, slot: SaveSlot, *, trust_state: bool = True) -> None:
        """Save a game, and its recording even if the store fails: that may be all that survives."""
        write, is_over = slot.prepare_save(trust_state), slot.run.over

        def save() -> None:
            if self.online and self._saves % SAVES_BETWEEN_QUOTA_CHECKS == 0 and not is_over:
                self.online.check_quota()
            self._saves += 1
            write()

        try:
            self.profile.database.worker.save(save, key=slot)
            if is_over:
                self.profile.database.read_ahead()
        finally:
            if self.recorder and trust_state:
                self.recorder.save(slot.run)
