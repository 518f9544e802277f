import pytest

from saves.tables import directory
from tests.support.playing import new_arcade
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import parse_script
from tui.online.limits import Limits
from tui.online.services import OnlineServices

pytestmark = pytest.mark.slow

SCREENS = {
    "guest_home": "",
    "guest_account": "choose Settings; choose Account",
    "lobby": "choose Tables",
    "waiting": "choose Tables; choose New Espionage table; choose Open the table",
    "watch": "choose Watch",
}


@pytest.mark.parametrize("name", SCREENS)
def test_server(name, snap_compare, monkeypatch):
    monkeypatch.setattr(directory, "new_code", lambda length: "KX7QM")
    arcade = new_arcade()
    arcade.context.online = OnlineServices(arcade.context.profile, None, Limits())
    script = SCREENS[name].replace("; ", "\n")

    async def play(_):
        await ScriptPlayer(arcade).play(parse_script("script", script))

    assert snap_compare(arcade, terminal_size=(80, 24), run_before=play)
