"""A few of the kills that `python -m tests.bench killing` makes."""

import sys

import pytest

from tests.support.killing import JOBS, SOURCES, kill_during

pytestmark = [
    pytest.mark.slow,
    pytest.mark.exhaustive,
    pytest.mark.skipif(sys.platform != "linux", reason="it forks"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("job", JOBS)
def test_a_killed_job_did_all_or_nothing(job, source, tmp_path):
    for share in (0.6, 1):
        kill_during(job, source, share, tmp_path / str(share))
