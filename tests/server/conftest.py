import pytest

from saves.profile import open_local_profile
from tests.support.playing import TODAY
from tests.support.ssh import Server


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """One server for the tests of a file that need nothing special of it."""
    folder = tmp_path_factory.mktemp("server")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GLYPHCADE_HOME", str(folder))
        patch.setenv("GLYPHCADE_TODAY", TODAY.isoformat())
        patch.setenv("COLORTERM", "truecolor")
        server = Server(folder)
    server.home, server.database = folder, open_local_profile(folder).database
    with server:
        yield server
    server.database.close()


@pytest.fixture
def server(running, monkeypatch):
    monkeypatch.setenv("GLYPHCADE_HOME", str(running.home))
    return running
