import asyncssh
import pytest

from tests.support.ssh import Server, new_key

pytestmark = pytest.mark.slow


def test_a_key_is_admitted_only_until_its_expiry_time(tmp_path, write):
    expired, current = new_key(), new_key()
    keys = b'expiry-time="20200101" %bexpiry-time="29990101" %b' % (
        expired.export_public_key(),
        current.export_public_key(),
    )
    with Server(tmp_path, "--authorized-keys", write("keys", keys)) as server:
        with pytest.raises(asyncssh.PermissionDenied):
            server.connect(expired)
        server.client(current, "ann").expect("ann")


def test_a_key_gets_in_only_from_the_addresses_that_its_line_names(tmp_path, write):
    near, far = new_key(), new_key()
    keys = b'from="127.0.0.0/8" %sfrom="192.0.2.1" %s' % (
        near.export_public_key(),
        far.export_public_key(),
    )
    with Server(tmp_path, "--authorized-keys", write("keys", keys)) as server:
        with pytest.raises(asyncssh.PermissionDenied):
            server.connect(far)
        server.client(near, "ann").expect("ann")
