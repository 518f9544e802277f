"""One player's stay at the arcade: all that the screens share and that is not a screen."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

import msgspec

from games import load_game
from games.engine.game import Options
from games.engine.log import Setup
from games.engine.run import Run
from games.engine.setups import daily_game, free_game
from saves.profile import Profile
from saves.recordings import Recorder
from saves.suspended import Slot, Suspended
from tui.keys import Keymap
from tui.look.depth import Look, detect_depth
from tui.today import today

if TYPE_CHECKING:
    from tui.together.remote import Remote

SAVES_BETWEEN_WEIGHINGS = 20
SEEDS_A_DAY = 1_000_000


class Visit:
    def __init__(
        self,
        profile: Profile,
        environment: Mapping[str, str],
        overrides: Mapping[str, object] | None = None,
        recorder: Recorder | None = None,
        scripted: bool = False,
        no_sound: str | None = "nobody is listening",
    ) -> None:
        """`overrides` stand in for saved settings, until the player changes those."""
        self.profile = profile
        self.terminal_depth = detect_depth(environment)
        self.on_console = environment.get("TERM") == "linux"
        self.recorder = recorder
        self.scripted = scripted
        self.no_sound = no_sound
        """Why no sound device may be opened, unless one may."""
        self.remote: Remote | None = None
        self._saves = 0
        self.slot: Slot | None = None
        """The game played last."""
        self.flags: Mapping[str, str] = {}
        """What was given with `--option`."""
        self._overrides = dict(overrides or {})
        self._seeds_dealt = 0
        self._read_settings()

    def change_setting(self, name: str, value: object) -> None:
        self.profile.change_settings(**{name: value})
        self._overrides.pop(name, None)
        self._read_settings()

    def _read_settings(self) -> None:
        settings = self.settings = msgspec.structs.replace(self.profile.settings, **self._overrides)
        depth = self.terminal_depth if settings.colors == "auto" else settings.colors
        self.look = Look(depth, settings.ascii, settings.color_blind, settings.reduced_motion)
        self.keymap = Keymap(settings.keys)

    @property
    def chess_letters(self) -> bool:
        """The Linux console's font has no chess glyphs."""
        wanted = self.settings.chess_pieces
        return self.look.ascii or wanted == "letters" or (wanted == "auto" and self.on_console)

    def introduce(self, game_id: str) -> None:
        self.change_setting("introduced", tuple(sorted({*self.settings.introduced, game_id})))

    def fresh_seed(self) -> int:
        """Unforeseeable, except under a key script, which must play the same way each time."""
        if not self.scripted:
            return int.from_bytes(os.urandom(6))
        self._seeds_dealt += 1
        return today().toordinal() * SEEDS_A_DAY + self._seeds_dealt

    def fresh_game(self, game_id: str, options: Options) -> Setup:
        return free_game(load_game(game_id), self.fresh_seed(), options, today(), chosen=False)

    def another_like(self, setup: Setup) -> Setup:
        if setup.daily:
            return daily_game(load_game(setup.game), setup.date, setup.options, today())
        return (
            setup
            if setup.unranked not in (None, "guest")
            else self.fresh_game(setup.game, setup.options)
        )

    def begin(self, setup: Setup) -> Slot:
        if self.remote:
            self.profile.keep_within(self.remote.limits.stored_bytes)
        if self.remote and self.remote.is_guest:
            setup = msgspec.structs.replace(setup, unranked="guest")
        self.slot = self.profile.suspended.begin(Run(load_game(setup.game), setup))
        return self.slot

    def resume(self, game: Suspended) -> Slot | None:
        slot = self.profile.suspended.resume(game)
        self.slot = slot or self.slot
        return slot

    def save(self, slot: Slot, *, trust_state: bool = True) -> None:
        """Try the recording even if the store fails: it may be the only copy that survives."""
        try:
            if self.remote and self._saves % SAVES_BETWEEN_WEIGHINGS == 0 and not slot.run.over:
                self.profile.keep_within(self.remote.limits.stored_bytes)
            self._saves += 1
            slot.save(trust_state=trust_state)
        finally:
            if self.recorder and trust_state:
                self.recorder.save(slot.run)
