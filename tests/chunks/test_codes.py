import textwrap
import zlib
from random import Random

import pytest
from msgspec.structs import replace

from chunks import codes
from chunks.codes import BadCode, code_of, room_in
from chunks.draft import empty_room, read_draft
from games.sneak_ops.editor.starters import examples
from tests.support.missions import shipped_rooms

ROOM = read_draft(examples()[-1].text)
CODE = code_of(ROOM)
KEPT_CODE = (
    "SNEAK1-03qc25dRV15owxnxTO7nQCfFtrSdG3mVgX2HR8nerkmMtZD15h4CbZPxus6gULVAslPwFgKbF1zneyl5P"
    "2AGYROyw04mlL8kcHJpr1ZjyOUvnpB5i7HjQfaV9rEXDvM6rlN5y2TmTfBqUONYdWbdrrypYDQeSTZPlfQcxmgC7"
    "lR7b1IqOSzwx2kaE0LmlDg6IzUzEqQ6IIrF2KAMaFXYM18q2ljzAFfK2fTjYjenQn7ZJNNPS"
)
"""One that somebody holds. It must always be read."""


def code_holding(content):
    packer = zlib.compressobj(wbits=codes.RAW_DEFLATE)
    return codes.wrap(packer.compress(content) + packer.flush())


def test_a_code_that_was_given_out_is_still_read():
    room = room_in(KEPT_CODE)
    assert (room.name, room.height, room.guards[0].route) == ("Roundabout", 21, "abcd")


@pytest.mark.parametrize("every", [20, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_a_shipped_rooms_code_is_one_short_word_that_holds_all_of_it(every):
    for path in shipped_rooms()[::every]:
        draft = read_draft(path.read_text("utf-8"))
        code = code_of(draft)
        assert (room_in(code), len(code) < 1000, code[7:].isalnum()) == (draft, True, True)


@pytest.mark.parametrize(
    "sent",
    [
        "\r\n".join(textwrap.wrap(CODE, 37)),
        " ".join(CODE),
        textwrap.indent("\n".join(textwrap.wrap(CODE, 60)), "> "),
        f"Try my Sneak Ops room: ```{CODE}``` and tell me what you think",
        f"A sneak 2 you: {CODE}.",
        "\u200b".join(textwrap.wrap(CODE, 9)) + "\xa0",
        "-\n".join(textwrap.wrap(CODE, 50)),
        CODE.replace("SNEAK1-", "Sneak1–"),
    ],
    ids=range(8),
)
def test_a_code_survives_what_a_chat_does_to_it(sent):
    assert room_in(sent) == ROOM


def test_no_slip_in_a_code_goes_unnoticed():
    random = Random(1)
    for at in range(len("SNEAK1-"), len(CODE)):
        other = random.choice(codes.DIGITS.replace(CODE[at], ""))
        for slipped in CODE[:at], CODE[:at] + other + CODE[at + 1 :], CODE[:at] + CODE[at + 1 :]:
            with pytest.raises(BadCode):
                room_in(slipped)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ("", "not a room's code"),
        ("hello", "not a room's code"),
        (CODE[:-20], "cut short"),
        (CODE.lower(), "cut short|damaged"),
        (CODE.replace("SNEAK1", "SNEAK2"), "newer Glyphcade"),
        ("SNEAK1-zzz" + "a" * 9_000, "too long"),
        (CODE * 10_000, "too long"),
        (code_holding(b"#" * 3_000_000), "more than any room"),
        (code_holding(b"\xff\xfe"), "damaged"),
        (code_holding(b'name = "No map"'), "holds no room"),
        (codes.wrap(b"not deflated"), "damaged"),
    ],
    ids=range(11),
)
def test_a_bad_code_is_refused_in_plain_words(sent, cause):
    with pytest.raises(BadCode, match=cause):
        room_in(sent)


def test_a_codes_words_are_only_text():
    text = examples()[0].text.replace('name = "', 'name = "\\u001b[2J\\u202e\\n', 1)
    assert room_in(code_holding(text.encode())).name == f"[2J {examples()[0].name}"
    odd = replace(ROOM, name='"[b]\\ね', idea='"""\' # x = 1')
    assert room_in(code_of(odd)) == odd


def test_a_room_too_large_for_a_code_gets_none():
    random = Random(1)
    huge = replace(empty_room("Huge"), idea=random.randbytes(9_000).hex())
    with pytest.raises(BadCode, match="too large"):
        code_of(huge)


def test_a_name_in_the_chat_that_starts_like_a_code_is_passed_over():
    draft = read_draft(examples()[0].text)
    assert room_in(f"<sneak123> Sneak 1 of 3: {code_of(draft)}") == draft
