import hashlib
import shutil

import pytest

from tests.released.lock import CHECKOUT, LOCK, append_new, changed, locked

pytestmark = pytest.mark.slow

RECEPTION = "chunks/rooms/reception.toml"


@pytest.fixture
def with_one_more_prop(tmp_path):
    for package in ("chunks", "maps", "games/once_a_pawn"):
        shutil.copytree(CHECKOUT / package, tmp_path / package)
    room = tmp_path / RECEPTION
    room.write_text(room.read_text().replace("#...", "#%..", 1))
    return tmp_path


def test_nothing_that_was_released_has_changed():
    assert changed() == []


@pytest.mark.parametrize(
    ("lines", "hashed"),
    [(118, "b7cd9ee613567cf4"), (674, "95d36d60b084aa18")],
    ids=["0.1.0", "0.2.0"],
)
def test_the_lines_of_each_release_are_as_they_were(lines, hashed):
    first = "".join(f"{digest} {name}" for name, digest in locked()[:lines])
    assert hashlib.sha256(first.encode()).hexdigest()[:16] == hashed


def test_one_more_prop_in_a_room_is_caught(with_one_more_prop):
    assert changed(with_one_more_prop) == [RECEPTION]


def test_locking_adds_what_is_new_and_rewrites_nothing(with_one_more_prop):
    lock = shutil.copy(LOCK, with_one_more_prop / "lock")
    shutil.copy(CHECKOUT / RECEPTION, with_one_more_prop / "chunks/rooms/new.toml")
    append_new(lock, with_one_more_prop)
    assert lock.read_text().startswith(LOCK.read_text())
    assert "chunks/rooms/new.toml" in dict(locked(lock))
    assert dict(locked(lock))[RECEPTION] == dict(locked())[RECEPTION]
