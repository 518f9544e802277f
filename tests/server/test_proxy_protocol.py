import struct
from ipaddress import ip_address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui.server.proxy_protocol import BINARY_START, header_in

pytestmark = pytest.mark.own_store


def binary(command, family, body):
    return BINARY_START + struct.pack("!BBH", command, family, len(body)) + body


def ends(client, server):
    return ip_address(client).packed + ip_address(server).packed + struct.pack("!HH", 4000, 22)


HEADERS = {
    b"PROXY TCP4 203.0.113.7 192.0.2.1 4000 22\r\n": ("203.0.113.7", 4000),
    b"PROXY TCP6 2001:DB8::7 ::1 4000 22\r\n": ("2001:db8::7", 4000),
    b"PROXY UNKNOWN\r\n": None,
    binary(0x21, 0x11, ends("203.0.113.7", "192.0.2.1") + b"more"): ("203.0.113.7", 4000),
    binary(0x21, 0x21, ends("::ffff:203.0.113.7", "::1")): ("203.0.113.7", 4000),
    binary(0x20, 0x11, ends("203.0.113.7", "192.0.2.1")): None,
    binary(0x20, 0, b""): None,
}


@pytest.mark.parametrize("header", HEADERS)
def test_a_header_is_read_once_it_is_whole_and_what_follows_is_left(header):
    assert not any(header_in(header[:size]) for size in range(len(header)))
    assert header_in(header + b"SSH-2.0-x\r\n") == (len(header), HEADERS[header])


@pytest.mark.parametrize(
    "start",
    [
        b"SSH-2.0-OpenSSH\r\n",
        b"PROXY TCP4 example.org 192.0.2.1 4000 22\r\n",
        b"PROXY TCP4 203.0.113.7\r\n",
        b"PROXY \xff\r\n",
        b"PROXY " + b"x" * 200,
        binary(0x31, 0x11, ends("203.0.113.7", "192.0.2.1")),
        binary(0x21, 0x21, b"short"),
        b"PROXY TCP4 203.0.113.7 192.0.2.1 65536 22\r\n",
    ],
)
def test_anything_else_is_refused(start):
    with pytest.raises(ValueError):
        header_in(start)


@given(st.sampled_from(list(HEADERS)), st.integers(0, 60), st.binary(max_size=4))
def test_a_damaged_header_gives_an_address_or_is_refused(header, at, damage):
    try:
        found = header_in(header[:at] + damage + header[at + 1 :])
    except ValueError:
        return
    assert not (found and found.client) or ip_address(found.client[0])
