import pytest

from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.playing import new_arcade
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import parse_script


@pytest.fixture
def compare(snap_compare):
    """Whether the screen after a script is the one that was last accepted."""

    def compare(script, size, profile, settings):
        arcade = new_arcade(profile=profile, **settings)

        async def play(_):
            await ScriptPlayer(arcade).play(parse_script("script", script.replace("; ", "\n")))

        return snap_compare(arcade, terminal_size=size, run_before=play)

    return compare
