"""The room editor, through real SSH."""

import pytest

from chunks.codes import code_of
from chunks.draft import read_draft
from games.sneak_ops.editor.starters import examples
from games.sneak_ops.progress import CareerStore
from saves.accounts import Accounts
from saves.profile import Profile
from tests.support.ssh import new_key, until
from tests.support.terminal import ENTER, LEFT

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]


def in_my_rooms(server, name):
    key = new_key()
    client = server.client(key, name, "sneak-ops").expect("Calendar")
    profile_id = Accounts(server.database).profile_of(key.get_fingerprint())
    client.choose("More").expect("one life").choose("My rooms").expect("Examples")
    return client, CareerStore(Profile(server.database, profile_id)).my_rooms


def test_a_room_is_proved_in_the_background_and_outlives_a_dropped_connection(server):
    client, store = in_my_rooms(server, "ann")
    client.send(ENTER).expect("A new room").send(f"]]{ENTER}").expect("that never hide")
    client.send("@").expect("SNEAK1-").send(ENTER).expect("Palette")
    client.send(LEFT + ENTER).expect("takes 2 disks").drop()
    until(lambda: [len(read_draft(it.text).find("$")) for it in store.rooms()] == [2])


def test_a_pasted_code_is_proved_and_played_and_no_file_is_offered(server):
    client, store = in_my_rooms(server, "bob")
    code = code_of(draft := read_draft(examples()[2].text))
    client.send(f"\x1b[200~{code[:70]}\r{code[70:]}\x1b[201~").expect("▸ Play")
    assert "Save as a file" not in client.text
    until(lambda: [read_draft(it.text) for it in store.rooms()] == [draft])
    client.send(ENTER).expect("Unranked")
