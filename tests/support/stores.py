"""Running a test on both databases. Any that uses `engine` runs again on PostgreSQL in --all."""

from contextlib import ExitStack, closing

import pytest

from saves.opening import operators_profile
from saves.profile import open_local_profile
from tests.support.postgres import Postgres, programs


def pytest_generate_tests(metafunc):
    """A test that needs a browser is about the page, and one with `own_store` about neither."""
    marked = metafunc.definition.get_closest_marker
    is_for_both = not (marked("only_on_sqlite") or marked("own_store"))
    if "engine" in metafunc.fixturenames:
        engines = [pytest.param("sqlite", id="own" if marked("own_store") else "sqlite")]
        if is_for_both and "browser" not in metafunc.fixturenames:
            engines.append(pytest.param("postgresql", marks=pytest.mark.exhaustive))
        metafunc.parametrize("engine", engines, indirect=True, scope="module")


class Engine:
    """Makes stores, each of which is known by its data folder."""

    def __init__(self, postgres):
        self.postgres, self._urls = postgres, {}

    def url_of(self, folder):
        """It is empty on SQLite. With no folder, the store is a new one."""
        if not self.postgres:
            return ""
        folder = folder or object()
        if folder not in self._urls:
            self._urls[folder] = self.postgres.new_store()
        return self._urls[folder]

    def open(self, folder, stack):
        if url := self.url_of(folder):
            return stack.enter_context(operators_profile(url))
        profile = open_local_profile(folder)
        stack.enter_context(closing(profile.database))
        return profile

    def drop_all(self):
        while self._urls:
            self.postgres.drop(self._urls.popitem()[1])


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip("there is no PostgreSQL here")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def url(postgres):
    """A new store on PostgreSQL."""
    return postgres.new_store()


@pytest.fixture
def database(url):
    with operators_profile(url) as operator:
        yield operator.database


@pytest.fixture(scope="module")
def engine(request):
    engine = Engine(request.getfixturevalue("postgres") if request.param == "postgresql" else None)
    yield engine
    engine.drop_all()


@pytest.fixture
def open_profile(engine):
    """It is `open_local_profile`, for either database."""
    with ExitStack() as stack:
        yield lambda folder=None: engine.open(folder, stack)
