"""The page in real Chromium: its fit, its connection, its sound, and the ways into it."""

import re

import pytest

from saves.tables import Tables
from tests.server.test_together import PAWN, play
from tests.server.test_web_accounts import link_code
from tests.support.browser import PHONE, needs_chromium
from tests.support.dailies import YESTERDAY, begin, give_up, rival
from tests.support.ssh import new_key
from tests.support.terminal import ENTER, LEFT, RIGHT
from tests.support.web import WEB
from tests.support.workshop import corridor, publish

pytestmark = [pytest.mark.exhaustive, needs_chromium]
FLAGS = WEB
WINDOWS = (700, 400), (1366, 650), (500, 900)
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
};"""
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""
NOTE_DEPTH = """void terminal.parser.registerOscHandler(7700, (message) => {
    window.depth = JSON.parse(message)[1].depth ?? window.depth;
    return false;
});"""
LISTEN = """window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.buffer.getChannelData(0).some(Boolean)) heard.push(this.loop ? "music" : "effect");
    start.apply(this, when);
};"""
FIT = """() => {
    const [room, canvas] = ["#window", "canvas"].map((it) => document.querySelector(it));
    const [outer, inner] = [room, canvas].map((it) => it.getBoundingClientRect());
    return {
        shares: [inner.width / outer.width, inner.height / outer.height],
        cell: [canvas.width / terminal.cols, canvas.height / terminal.rows],
        pixels: canvas.width / inner.width,
    };
}"""


def fits(tab, pixels):
    fit, (columns, rows) = tab.page.evaluate(FIT), tab.size
    (width, height), lines = fit["cell"], tab.text.split("\n")
    return (
        columns >= 80
        and rows >= 24
        and all(0.94 < share < 1.01 for share in fit["shares"])
        and width == int(width) == height / 2
        and fit["pixels"] == pytest.approx(pixels, 0.01)
        and lines[0].endswith("2026 ")
        and "Choose" in lines[-1]
    )


def test_the_type_fills_any_window_with_cells_of_whole_pixels(server, new_tab):
    tab = new_tab(server.site).open().expect("Settings")
    for width, height in WINDOWS:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.until(lambda: fits(tab, 1))
    phone = new_tab(server.site, **PHONE, device_scale_factor=2).open().expect("Settings")
    phone.until(lambda: fits(phone, 2))


def test_sound_begins_with_a_key_and_kana_take_two_cells(server, new_tab):
    tab = new_tab(server.site)
    tab.page.add_init_script(LISTEN)
    tab.open("/play/nichimoto").expect("Credits")
    assert not any(".wav" in it for it in tab.requests)
    x, y = tab.send(ENTER).find("あさ")
    assert tab.cells[y][x : x + 6] == ["あ", "", "さ", "", " ", "a"]
    tab.until(lambda: "music" in tab.page.evaluate("heard"))
    tab.open().click("Settings").click("Sound").expect("Effects").point_at("Effects volume")
    tab.until(lambda: "effect" in tab.send(LEFT).send(RIGHT).page.evaluate("heard"))


def test_a_lost_connection_comes_back_paused_and_a_hidden_tab_pauses(server, new_tab):
    tab = new_tab(server.site)
    tab.page.add_init_script(KEEP_SOCKETS)
    game = tab.open("/play/espionage").click("Guided game").expect("Assassinate").link("game")
    tab.page.evaluate("sockets[0].close()")
    assert tab.expect("▸ Resume").link("game") == game
    tab.send("Escape").until(lambda: "Resume" not in tab.text)
    tab.page.evaluate(HIDE)
    tab.expect("▸ Resume")


def test_a_browser_invites_by_link_and_plays_a_table_against_ssh(server, new_tab):
    tab = new_tab(server.site, permissions=["clipboard-read", "clipboard-write"]).open()
    tab.click("Tables").click(PAWN).expect("Who can join").choose("Open the table").click(
        "Invite by link"
    )
    address = tab.until(lambda: tab.page.evaluate("navigator.clipboard.readText()"))
    code = address.removeprefix(f"{server.site}/table/")
    friend = server.client(new_key(), "friend").expect("Tables").choose("Tables").expect("Join by")
    friend.choose("Join by code").expect("its code").send(code + ENTER).expect("Leave")
    tab.send("Escape").expect("friend").choose("Start").expect("· / Chat")
    table = Tables(server.database).with_code(code)

    def move():
        return next(it for it in table.run().legal_actions(table.status().to_act) if "-" in it)

    tab.type(f":{(first := move())}\n")
    friend.expect(first)
    play(friend, table, reply := move())
    tab.expect(reply).page.reload()
    tab.expect("· / Chat").expect(reply)
    onlooker = new_tab(server.site).open("/scores")
    onlooker.page.get_by_role("link", name="Watch friend play").click()
    onlooker.expect("Watching")
    friend.drop()


def test_an_invitation_opens_straight_into_its_seat(server, new_tab):
    host = server.client(new_key(), "host").expect("Tables").choose("Tables").expect("Join by")
    host.choose(PAWN).expect("Who can join").choose("Open the table").expect("with the code")
    code = re.search(r"Table (\w{5})", host.text)[1]
    tab = new_tab(server.site, **PHONE).open(f"/table/{code}").expect("Leave")
    host.expect("Guest").choose("Start")
    tab.expect("· / Chat")
    host.drop()


def test_a_workshop_rooms_address_opens_its_page(server, new_tab):
    room = publish(rival(server.profile, "builder"), corridor("Long Way"))
    tab = new_tab(server.site).open(f"/room/{room.id.lower()}").expect(f"ID {room.id}")
    tab.send(ENTER).expect("Extraction").expect("Long Way").link("game")


def test_plain_pages_need_no_script_and_lead_to_a_replay(server, new_tab):
    uid = give_up(begin(rival(server.profile, "star"), date=YESTERDAY)).uid
    plain = new_tab(server.site, java_script_enabled=False).open("/ladders").page
    for name in ("Scores", "All time", "star"):
        plain.get_by_role("link", name=name, exact=True).first.click()
    path = plain.get_by_label("Watch the replay").first.get_attribute("href")
    assert new_tab(server.site).open(path).expect("1×").link("replay") == f"/replay/{uid}"


def test_a_link_code_from_ssh_is_typed_into_the_page(server, new_tab):
    code = link_code(server.client(new_key(), "coder").expect("Settings"))
    tab = new_tab(server.site).open().click("Choose a name")
    tab.page.get_by_role("link", name="I have an account").click()
    tab.page.get_by_label("Link code").fill(code)
    tab.page.get_by_role("button", name="Sign in").click()
    tab.page.wait_for_url(f"{server.site}/")
    assert tab.expect("coder ·").page.evaluate("document.cookie") == ""
    tab.send("Control+c").page.get_by_role("button", name="Play").click()
    tab.expect("coder ·")


def test_back_closes_one_screen_at_a_time_and_then_leaves(server, new_tab):
    tab = new_tab(server.site).open("/ladders").open().click("Espionage").expect("Guided game")
    tab.page.evaluate(NOTE_DEPTH)
    tab.send("?").until(lambda: tab.page.evaluate("window.depth") == 2)
    tab.until(lambda: "Guided game" not in tab.text)
    tab.go_back().expect("Guided game").go_back().expect("Quick match")
    tab.until(lambda: tab.path == "/")
    tab.go_back().page.wait_for_url("**/ladders")


def test_back_pauses_a_game_and_then_goes_home_instead_of_round_in_a_circle(server, new_tab):
    tab = new_tab(server.site).open("/ladders").open("/play/espionage")
    tab.click("Guided game").expect("Assassinate").link("game")
    tab.go_back().expect("▸ Resume")
    with tab.page.expect_event("load"):
        tab.go_back()
    tab.expect("Continue").page.evaluate("history.back()")
    tab.page.wait_for_url("**/ladders")


def test_a_thumb_works_a_menu_by_the_keys_or_by_sliding_to_the_row(server, new_tab):
    tab = new_tab(server.site, **PHONE).open().expect("▸ Sneak Ops")
    tab.tap_key("down").expect("▸ Parasites").tap_key("select").expect("Daily cave")
    tab.tap_key("help").until(lambda: "Daily cave" not in tab.text)
    tab.tap_key("back").expect("Daily cave").tap_key("back").expect("Quick match")
    tab.slide("Once A Pawn", "Espionage").expect("Guided game")


def test_typing_in_a_game_covers_none_of_it(server, new_tab):
    tab = new_tab(server.site, **PHONE).open("/play/nichimoto").tap("Play  ")
    tab.link("game")
    tab.page.tap("#keyboard")
    game, field = (tab.page.locator(it).bounding_box() for it in (".xterm-screen", "#typing"))
    assert field["x"] >= game["x"] + game["width"] - 1


def test_the_home_screen_links_an_account_to_its_page(server, new_tab):
    tab = new_tab(server.site).open().expect("Choose a name")
    tab.page.locator("#scores").wait_for()
    assert tab.page.locator("#own-page").is_hidden()
    tab.click("Choose a name").expect("This browser").type("paige\n").expect("paige ·")
    with tab.context.expect_page() as opened:
        tab.page.click("#own-page")
    opened.value.wait_for_url("**/players/paige")
