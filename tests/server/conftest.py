from contextlib import ExitStack

import pytest

from tests.support.browser import Tab, chromium
from tests.support.playing import TODAY
from tests.support.ssh import Server


@pytest.fixture(autouse=True)
def store_for_servers(request, engine, home, monkeypatch):
    """A server that a test starts is on the same database as its `profile`."""
    if "running" not in request.fixturenames:
        monkeypatch.setenv("GLYPHCADE_DATABASE", engine.url_of(home))


@pytest.fixture
def profile(open_profile, home):
    return open_profile(home)


@pytest.fixture(scope="module")
def running(request, engine, tmp_path_factory):
    """One server for the tests of a file that need nothing of it but the file's `FLAGS`."""
    folder = tmp_path_factory.mktemp("server")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GLYPHCADE_HOME", str(folder))
        patch.setenv("GLYPHCADE_TODAY", TODAY.isoformat())
        patch.setenv("GLYPHCADE_DATABASE", engine.url_of(folder))
        patch.setenv("COLORTERM", "truecolor")
        server = Server(folder, *getattr(request.module, "FLAGS", ()))
    with server, ExitStack() as stack:
        server.profile = engine.open(folder, stack)
        server.home, server.database = folder, server.profile.database
        yield server


@pytest.fixture
def server(running, engine, monkeypatch):
    monkeypatch.setenv("GLYPHCADE_DATABASE", engine.url_of(running.home))
    monkeypatch.setenv("GLYPHCADE_HOME", str(running.home))
    return running


@pytest.fixture(scope="module")
def browser():
    """For a file at a time, since Playwright holds its thread's event loop."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_tab(browser):
    tabs = []

    def new_tab(site, **device):
        tabs.append(Tab(browser, site, **device))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
