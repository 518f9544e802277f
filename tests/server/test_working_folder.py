import pytest

from tests.support import ssh
from tests.support.ssh import Server, new_key
from tests.support.traps import installed_command, lay_traps

pytestmark = [pytest.mark.slow, pytest.mark.only_on_sqlite]


def test_a_server_imports_nothing_from_its_folder_but_finds_its_files_there(tmp_path, monkeypatch):
    sprung, key = lay_traps(tmp_path), new_key()
    (tmp_path / "keys").write_bytes(key.export_public_key())
    monkeypatch.setattr(ssh, "GLYPHCADE", installed_command(tmp_path))
    monkeypatch.setenv("GLYPHCADE_HOME", "data")
    monkeypatch.chdir(tmp_path)
    with Server(tmp_path, "--authorized-keys", "keys") as server:
        server.client(key, command="parasites").expect("New game")
    assert (tmp_path / "data" / "ssh_host_key").exists()
    assert not sprung.exists()
