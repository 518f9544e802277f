import time

import asyncssh
import pytest

from tests.support.playing import TODAY
from tests.support.ssh import Server, new_key, until

pytestmark = pytest.mark.slow

AUTHORITY, CLASS_AUTHORITY = new_key(), new_key()
OPTIONS = {
    "plain": "",
    "near": 'from="127.0.0.0/8"',
    "far": 'from="192.0.2.1"',
    "current": 'expiry-time="29990101"',
    "expired": 'from="127.0.0.1",expiry-time="20200101"',
    "bound": 'command="parasites"',
    "restricted": "restrict",
    "misspelt": 'expiry-time="soon"',
}
KEYS = {name: new_key() for name in OPTIONS}


def line(options, key):
    return f"{options} {key.export_public_key().decode()}".lstrip()


@pytest.fixture(scope="module")
def private(engine, tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    lines = [
        *(line(options, KEYS[name]) for name, options in OPTIONS.items()),
        line("cert-authority", AUTHORITY),
        line('cert-authority,principals="pupils"', CLASS_AUTHORITY),
        "this is no key\n",
    ]
    (folder / "keys").write_text("".join(lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GLYPHCADE_HOME", str(folder))
        patch.setenv("GLYPHCADE_DATABASE", engine.url_of(folder))
        patch.setenv("GLYPHCADE_TODAY", TODAY.isoformat())
        server = Server(folder, "--authorized-keys", folder / "keys")
    server.keys = folder / "keys"
    with server:
        yield server


def signed(authority, principals, **options):
    key = new_key()
    return key, authority.generate_user_certificate(key, "id", principals=principals, **options)


def assert_refused(server, key, cause):
    before = len(server.log)
    pair = asyncssh.load_keypairs([key])[:1]  # With a certificate, not the bare key as well.
    with pytest.raises(asyncssh.PermissionDenied):
        server.connect(pair[0])
    until(lambda: cause in server.log[before:], lambda: server.log)


@pytest.mark.parametrize("name", ["plain", "near", "current"])
def test_a_key_gets_in_whatever_other_lines_are_bad(private, name):
    private.client(KEYS[name], name).expect(f"{name} ·").drop()
    assert all(f"line {number} is skipped" in private.log for number in (8, 11))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("far", "line 3 of the authorized keys does not admit its address"),
        ("expired", "line 5 of the authorized keys has expired"),
        ("misspelt", "its key is not in the authorized keys"),
    ],
)
def test_each_refusal_is_logged_with_its_cause(private, name, cause):
    assert_refused(private, KEYS[name], cause)


def test_a_lines_other_options_hold(private):
    private.client(KEYS["bound"], command="espionage").expect("Daily cave").drop()
    with pytest.raises(asyncssh.ChannelOpenError, match="PTY"):
        private.client(KEYS["restricted"])


def test_each_key_that_an_authority_signs_is_an_account_of_its_own(private):
    for name, pair in (
        ("ada", signed(AUTHORITY, ["ada"])),
        ("bo", signed(CLASS_AUTHORITY, ["pupils"])),
    ):
        private.client(pair, name).expect(f"{name} ·").drop()
        until(lambda: f"'{name}' {pair[0].get_fingerprint()}" in private.log)  # noqa: B023


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        (signed(new_key(), ["ann"]), "its certificate authority is not in"),
        (signed(AUTHORITY, ["another"]), "its certificate is not valid"),
        (
            signed(AUTHORITY, ["ann"], valid_before=int(time.time()) - 60),
            "certificate is not valid",
        ),
        (signed(CLASS_AUTHORITY, ["ann"]), "does not name its principal"),
    ],
)
def test_a_certificate_is_refused_as_openssh_would(private, pair, cause):
    assert_refused(private, pair, cause)


def test_the_file_is_read_at_each_login(private):
    key = new_key()
    assert_refused(private, key, "its key is not in")
    with private.keys.open("a") as keys:
        keys.write(line("", key))
    private.client(key, "late").expect("late ·").drop()
