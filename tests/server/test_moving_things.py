"""`export`, `import` and `add-set`, mostly through OpenSSH's own client."""

import shutil
import subprocess
import tomllib

import msgspec
import pytest

from games.engine.log import MAX_TICKS, Move
from games.nichimoto.progress import LearningStore
from saves.accounts import Accounts
from saves.profile import Profile, open_local_profile
from saves.recordings import encode_entries
from saves.suspended import StoredGame
from saves.transfer.exporting import export_profile
from tests.support.dailies import begin, give_up
from tests.support.decks import new_apkg, xlsx
from tests.support.missions import daily_run
from tests.support.playing import let_bot_play, new_run
from tests.support.ssh import Server, finish, new_key, until
from tui.server.ssh_address import SshAddress

pytestmark = pytest.mark.slow
needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")
PAIRS = [["犬", "dog"], ["猫", "cat"], ["鳥", "bird"], ["魚", "fish"], ["馬", "horse"]]
WORDS = "".join(f"{a},{b}\n" for a, b in PAIRS).encode()


class Player:
    def __init__(self, server, folder, name):
        self.server, self.name, self.key, self.folder = server, name, new_key(), folder
        self.key.write_private_key(folder / name)
        (folder / name).chmod(0o600)

    @property
    def profile(self):
        database = self.server.database
        return Profile(database, Accounts(database).profile_of(self.key.get_fingerprint()))

    def ssh(self, command, sending=b""):
        options = (
            "StrictHostKeyChecking=no",
            "IdentityAgent=none",
            "LogLevel=error",
            f"UserKnownHostsFile={self.folder / 'hosts'}",
        )
        line = ["ssh", "-F", "none", "-p", str(self.server.port), *(f"-o{it}" for it in options)]
        line += ["-i", self.folder / self.name, f"{self.name}@127.0.0.1", command]
        done = subprocess.run(line, input=sending, capture_output=True, timeout=60, check=False)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def begin(self, command, **options):
        connection = self.server.connect(self.key, self.name)
        return connection, finish(connection.create_process(command, encoding=None, **options))


def exported(profile, folder):
    export_profile(profile, folder / "profile.toml")
    return (folder / "profile.toml").read_bytes()


@pytest.mark.exhaustive
@needs_openssh
def test_a_profile_goes_in_and_out_and_a_table_stays(server, tmp_path, glyphcade, monkeypatch):
    laptop, tove = open_local_profile(None), Player(server, tmp_path, "tove")
    give_up(begin(laptop), 4321)
    laptop.suspended.begin(let_bot_play(new_run(), 40)).save()
    assert tove.ssh("export") == (
        1,
        "",
        "You have no account here yet, so there is nothing to export.\r\n",
    )
    code, out, _ = tove.ssh("import", exported(laptop, tmp_path))
    assert code == 0 and "into tove (scores: 1, suspended games: 1)" in out
    assert "4321" not in glyphcade("scores", "--json").out

    tove.profile.suspended.begin(new_run("espionage")).save()
    client = server.client(tove.key, "tove").expect("Tables").choose("Tables")
    client.expect("New Espionage table").choose("New Espionage table")
    client.expect("Who can join").choose("Open the table")
    until(lambda: server.database.execute("SELECT 1 FROM seats WHERE profile = ?", tove.profile.id))
    code, out, err = tove.ssh("export")
    assert code == 0 and "1 unfinished game" in err and "shared table" not in out
    assert [len(tomllib.loads(out)[it]) for it in ("scores", "suspended")] == [1, 2]
    assert not client.closed
    client.drop()

    (tmp_path / "back.toml").write_text(out, "utf-8")
    monkeypatch.setenv("GLYPHCADE_HOME", str(tmp_path / "home"))
    assert "profile of tove" in glyphcade("profile", "import", tmp_path / "back.toml").out


@needs_openssh
@pytest.mark.exhaustive
def test_a_set_comes_from_text_a_spreadsheet_or_a_package(server, tmp_path):
    ulla = Player(server, tmp_path, "ulla")
    xlsx(tmp_path / "a.xlsx", {"One": PAIRS})
    new_apkg(tmp_path / "a.apkg", {"Basic": [["Front", "Back"], *PAIRS]})
    files = {
        "'My Words'": WORDS,
        **{it: (tmp_path / f"a.{it}").read_bytes() for it in ("xlsx", "apkg")},
    }
    for name, content in files.items():
        code, out, err = ulla.ssh(f"add-set {name}", content)
        assert code == 0 and "of 5 cards" in out, err
    assert "Updated" in ulla.ssh("add-set xlsx --symbol 2 --reading 1", b"a,1\nb,2\nc,3\nd,4\n")[1]
    store = LearningStore(ulla.profile)
    assert store.own_set_names() == ["apkg", "my-words", "xlsx"]
    assert store.own_set("apkg") == store.own_set("my-words")
    assert store.own_set("xlsx")[0].symbol == "1"


@needs_openssh
@pytest.mark.exhaustive
def test_each_mistake_is_named_and_adds_nothing(server, tmp_path):
    vera, secret = Player(server, tmp_path, "vera"), tmp_path / "words.csv"
    secret.write_bytes(WORDS)
    whole = exported(open_local_profile(None), tmp_path)
    for command, sending, words in (
        ("import", WORDS, "your file, line 1"),
        ("import", whole.replace(b"[end]", b""), "cut short"),
        (f"import {secret}", b"", "import < profile.toml"),
        (f"add-set {secret}", b"", "Nothing came"),
        ("add-set hiragana", WORDS, "a set that ships"),
        ("add-set a --colour red", WORDS, "--symbol COLUMN"),
        ("add-set 'a", WORDS, "not closed"),
    ):
        code, out, err = vera.ssh(command, sending)
        assert (code, out) == (1, "") and words in err and str(server.home) not in err
    assert vera.profile.stored_bytes() == 0
    assert "A guest keeps nothing" in finish(server.connect(None).run("import")).stderr


@pytest.mark.exhaustive
def test_a_file_cut_off_adds_nothing_and_an_account_moves_one_at_a_time(server, tmp_path):
    wim = Player(server, tmp_path, "wim")
    _, terminal = wim.begin("import", term_type="xterm")
    assert b"ssh -T" in finish(terminal.wait()).stdout
    connection, process = wim.begin("add-set half")
    finish(_write(process, WORDS))

    def another():
        return finish(wim.begin("export")[1].wait()).stderr

    until(lambda: b"moving another file" in another())
    finish(_drop(connection))
    until(lambda: b"Exported" in another())
    assert LearningStore(wim.profile).own_set_names() == []


async def _write(process, data):
    process.stdin.write(data)


async def _drop(connection):
    connection.abort()


@pytest.mark.exhaustive
def test_the_commands_on_screen_carry_the_real_port(server):
    client = server.client(new_key(), "xia").expect("Settings").choose("Settings")
    client.expect("Account").choose("Account").expect("Export or import").choose("Export or import")
    client.expect(f"ssh -p {server.port} HOST export > profile.toml").drop()


def test_an_operator_may_name_the_address_that_players_use(glyphcade):
    commands = [SshAddress.parse(it).command(2222) for it in ("a.org", "a.org:22", "[::1]:23")]
    assert commands == ["ssh -p 2222 a.org", "ssh a.org", "ssh -p 23 ::1"]
    for bad in ("", "a.org:x", "a.org:70000", "a b", "ssh://a.org"):
        assert "HOST:PORT" in glyphcade("serve", "--public-ssh", bad).err


@needs_openssh
@pytest.mark.exhaustive
def test_the_limits_on_size_storage_time_and_cpu_hold_while_others_play(tmp_path, profile):
    limits = {"upload_bytes": 500_000, "stored_bytes": 100, "transfer_seconds": 3}
    endless = open_local_profile(None)
    header = msgspec.json.encode(daily_run().setup)
    log = encode_entries([Move(MAX_TICKS - 1, 0, "stop")])
    for uid in range(30):
        endless.suspended.add_stored(StoredGame(f"{uid:x}", header, log, 0, "", 0))
    endless.suspended.all = list  # So that it is written out without being played.
    with Server(tmp_path, transfer_cpu_seconds=1, **limits) as server:
        server.database = profile.database
        yan, other = Player(server, tmp_path, "yan"), server.client(new_key()).expect("Settings")
        assert "limit of 0.5 MB" in yan.ssh("import", b"#" * 5_000_000)[2]
        assert "it may hold" in yan.ssh("add-set words", WORDS)[2]
        _, stalled = yan.begin("import")
        assert b"within 3 seconds" in finish(stalled.wait()).stderr
        _, heavy = yan.begin("import", input=exported(endless, tmp_path))
        other.choose("Scores").expect("Nobody yet").drop()
        assert b"more work than" in finish(heavy.wait()).stderr
        assert yan.profile.stored_bytes() == 0
        until(lambda: not server.players())
