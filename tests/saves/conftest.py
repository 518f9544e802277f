import pytest


@pytest.fixture
def profile(open_profile, home):
    return open_profile(home)
