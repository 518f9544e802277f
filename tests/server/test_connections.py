import pytest

from tui.server.connections import TOO_MANY, Connections

pytestmark = pytest.mark.own_store


class Caller:
    def __init__(self, address):
        self.address, self.reason = address, None

    def cut_off(self, reason):
        self.reason = reason


def arriving(connections, address, count):
    callers = [Caller(address) for _ in range(count)]
    return callers, [connections.add(caller) for caller in callers]


def test_an_address_is_limited_from_its_first_byte_and_fills_nothing():
    connections = Connections({})
    callers, refusals = arriving(connections, "192.0.2.1", 400)
    assert refusals == [None] * 10 + [TOO_MANY] * 390
    assert sum(caller.reason is None for caller in callers) == len(connections.logging_in) == 12
    assert (connections.is_full, arriving(connections, "192.0.2.2", 1)[1]) == (False, [None])
    for caller in callers:
        connections.remove(caller)
    assert arriving(connections, "192.0.2.1", 10)[1] == [None] * 10


def test_when_too_many_are_logging_in_the_busiest_address_gives_way():
    connections = Connections({"logins": 50})
    (early,), _ = arriving(connections, "192.0.2.1", 1)
    silent, _ = arriving(connections, "127.0.0.1", 400)
    assert early.reason is None
    assert [caller.reason is None for caller in silent] == [False] * 351 + [True] * 49


def test_one_ipv6_subscriber_is_one_address():
    connections = Connections({"connections_per_address": 1})
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"
    assert [connections.add(Caller(it)) for it in addresses] == [None, TOO_MANY, None]
