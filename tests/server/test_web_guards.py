"""What the web door refuses."""

import socket
from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest
from aiohttp.test_utils import make_mocked_request

from saves.moderation import Moderation
from tests.server.test_web_accounts import refusal_of
from tests.support.ssh import PATIENCE, Server, until
from tests.support.web import WEB, Visitor
from tui.server.connections import Connections
from tui.server.web.guards import Guards
from tui.server.web.options import WebOptions, origin_of

pytestmark = pytest.mark.own_store
FLAGS = WEB
HOME, AWAY = "203.0.113.7", "198.51.100.4"


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        (AWAY, HOME, AWAY),
        ("10.0.0.1", HOME, HOME),
        ("::ffff:10.0.0.1", f"{AWAY}, {HOME}", HOME),
        ("10.0.0.1", f"{AWAY}, {HOME}, 10.0.0.2", HOME),
        ("10.0.0.1", f"{HOME}, unknown", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_only_a_named_proxy_is_believed(peer, forwarded, address):
    guards = Guards(WebOptions("127.0.0.1", 0, [ip_network("10.0.0.0/24")]), "", Connections({}))
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert guards.address_of(request) == address


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        (" HTTPS://Example.org:443/ ", "https://example.org"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(url, origin):
    assert origin_of(url) == origin


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        *(("--public-url", it) for it in ("example.org", "https://a.example/b", "http://a:x", "")),
        ("--web-proxy", "nginx"),
        ("--web-port", "70000"),
    ],
)
def test_a_bad_option_is_named(glyphcade, flag, value):
    code, _, words = glyphcade("serve", flag, value)
    assert code == 2 and flag in words


@pytest.mark.exhaustive
class TestAServer:
    def test_binds_to_loopback_and_starts_no_process_for_a_page_or_a_crawler(self, server):
        visitor, crawler = Visitor(server), Visitor(server, User_Agent="Examplebot/2.1")
        before = set(server.players())
        assert server.site.startswith("http://127.0.0.1:")
        for path in ("/", "/scores", "/table/abcde", "/link", "/missing", "/static/play.js", "/ws"):
            policy = visitor.get(path).headers["Content-Security-Policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy
        assert "Disallow: /ws" in crawler.get("/robots.txt").text and refusal_of(crawler) == 403
        assert visitor.cookie is None and set(server.players()) <= before

    @pytest.mark.parametrize("origin", [None, "null", "https://other.example", "http://127.0.0.1"])
    def test_refuses_what_comes_from_another_site(self, server, origin):
        visitor = Visitor(server, Origin=origin)
        assert refusal_of(visitor) == visitor.post("/link", code="A").status == 403

    def test_refuses_a_name_that_is_not_its_own(self, server):
        visitor = Visitor(server, Host="other.example", Origin="http://other.example")
        assert refusal_of(visitor) == visitor.get("/scores").status == 421

    def test_serves_no_other_file_and_takes_no_long_form(self, server):
        visitor = Visitor(server)
        assert visitor.get("/static/..%2Fdoor.py").status == 404
        assert visitor.post("/link", code="A" * 5000).status == 413

    @pytest.mark.parametrize(
        "message",
        [
            "{",
            "[]",
            '["stdin", 1]',
            '["stdin", "\\ud800"]',
            '["resize", {"width": -1}]',
            "[" * 9999,
        ],
        ids=range(6),
    )
    def test_ends_a_socket_that_sends_nonsense(self, server, message):
        client = Visitor(server).play().send_text(message)
        assert "does not understand" in client.last_words()

    def test_ends_a_socket_that_sends_too_much(self, server):
        assert Visitor(server).play().send("x" * 40_000).last_words() is None
        client = Visitor(server).play()
        for _ in range(3):
            client.send("x" * 30_000)
        assert "more input" in client.last_words()
        client = Visitor(server).play()
        for _ in range(20_000):
            client.say("focus")
        client.last_words()
        until(lambda: server.log.count("more input") == 2 and not server.players())


@pytest.mark.exhaustive
def test_limits_and_bans_follow_the_forwarded_address_and_count_both_doors(tmp_path, profile):
    limits = {"connections": 2, "connections_per_address": 1, "login_seconds": 12}
    with Server(tmp_path, *WEB, "--web-proxy", "127.0.0.1", **limits) as server:
        silent = socket.create_connection(("127.0.0.1", urlsplit(server.site).port), PATIENCE)
        home, away = (Visitor(server, X_Forwarded_For=it) for it in (HOME, AWAY))
        client = home.play().expect("Settings")
        assert "too many connections" in home.play().last_words()
        server.client(None).expect("Settings")
        assert "full" in away.play().last_words()
        Moderation(profile.database, "op").ban(HOME, "", None)
        assert "Your address is not welcome" in client.last_words()
        assert 429 in (away.get("/link").status for _ in range(250))
        assert home.get("/link").status == 200
        with silent:
            assert silent.recv(1) == b""
