"""Opening the arcade for whoever typed the command."""

import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from saves.location import data_folder
from saves.profile import open_local_profile
from saves.recordings import Recorder
from tui.kit.commands.errors import BadUsage
from tui.kit.terminal.startup import import_textual
from tui.kit.today import today

if TYPE_CHECKING:
    from tui.screens.context import PlayerContext

NO_SOUND = "no_sound"
"""Among the overrides, though it is no setting: nothing in the arcade can undo it."""


def open_arcade() -> None:
    require_terminal()
    with local_context({}) as context:
        from tui.app import Arcade
        from tui.launch import run_in_terminal

        run_in_terminal(Arcade(context))


def require_terminal(instead: str = "play --keys FILE --headless") -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise BadUsage(f"this needs a terminal; without one, use: {instead}")
    if os.environ.get("TERM") == "dumb":
        raise BadUsage(f"TERM is dumb, which cannot move its cursor; here you can use: {instead}")


@contextmanager
def local_context(
    overrides: Mapping[str, object],
    record: Path | None = None,
    *,
    headless: bool = False,
    scripted: bool = False,
) -> Iterator["PlayerContext"]:
    import_textual()
    from tui.screens.context import PlayerContext

    today()  # A bad GLYPHCADE_TODAY is better refused before the screen is taken over.
    recorder = Recorder(record) if record else None
    throwaway = headless and not os.environ.get("GLYPHCADE_HOME")
    # A headless screen must not depend on what terminal happens to be around.
    no_terminal = {"COLORTERM": "truecolor", "NO_COLOR": os.environ.get("NO_COLOR", "")}
    settings = {name: value for name, value in overrides.items() if name != NO_SOUND}
    silencers = {
        "there is no terminal": headless,
        "--no-sound was given": NO_SOUND in overrides,
        "you are playing over SSH": "SSH_CONNECTION" in os.environ,
    }
    no_sound = next((reason for reason, applies in silencers.items() if applies), None)
    profile = open_local_profile(None if throwaway else data_folder())
    with closing(profile.database):
        environment = no_terminal if headless else os.environ
        yield PlayerContext(
            profile, environment, settings, recorder=recorder, scripted=scripted, no_sound=no_sound
        )
