"""A room as one line of letters and digits, to send in a chat.

After `SNEAK1-` come three digits that count the rest, and then a checksum and the room's deflated
text, all in base 62. Reading skips every other character, and whatever is before and after.
"""

import re
import string
import zlib

from chunks.draft import Draft, read_draft
from chunks.writer import text_of
from textfiles.text import BadFile

VERSION = "1"
LONGEST_CODE = 6_000
LONGEST_MESSAGE = 4 * LONGEST_CODE
"""The most that is searched for a code."""
LONGEST_TEXT = 30_000
"""The most bytes that a code may unpack to."""
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
COUNT_DIGITS, CHECKSUM_BYTES, RAW_DEFLATE = 3, 4, -15
DAMAGED = "this code is damaged: some of it has been changed or lost"

# Deflate starts from these words. Every code of this version needs them, so they never change.
_DICTIONARY = (
    b'type = "final"\nkind = "marksman"\nkind = "dozer"\nasleep = 3\nawake = 2\ncard = true\n'
    b'mechanic = "vent"\nmechanic = "gas"\nmechanic = "switch"\nmechanic = "laser"\n'
    b'\n[switch.S]\nseconds = 4\nopens = "P 1"\n\n[laser.1]\non = 1.6\noff = 1.2\ndelay = 0.\n'
    b'\n[[camera]]\nat = "c"\nfacing = "left"\nrotation = -1\nrail_to = "d"\nfacing = "right"\n'
    b'\n[[guard]]\nroute = "a b c d"\nwait = "a b"\nfacing = "up"\nimmune = true\n'
    b" through the guards and cameras with a door behind the laser, then each disk of the room "
    b'name = "The "\nidea = "A "\nhint = ""\ntier = 1\nrules = 2\n'
    b'route = """\nn2 ne nw se sw wait tick knock punch-n stop\n"""\n'
    b'map = """\n#####.#####\n#~~~~~~~~~#\n1---------<\n#####+#####\n#.........#\n'
    b'#.........#\n#####.#####\n"""\n'
)


class BadCode(Exception):
    """A code that cannot be read or made. Its text says why, and quotes nothing unsafe."""


class ShortCode(BadCode):
    """The start of a code, whose rest may yet come."""


def code_of(draft: Draft) -> str:
    """Make a room's code. It is for the caller to have proved the room."""
    text = text_of(draft).encode()
    packer = zlib.compressobj(9, wbits=RAW_DEFLATE, zdict=_DICTIONARY)
    code = wrap(packer.compress(text) + packer.flush())
    if len(code) > LONGEST_CODE or len(text) > LONGEST_TEXT:
        raise BadCode(f"this room is too large for a code of {LONGEST_CODE:,} characters")
    return code


def wrap(packed: bytes) -> str:
    # The leading 1 keeps the zeros that the checksum may begin with.
    body = _in_digits(int.from_bytes(b"\1" + _checksum(packed) + packed))
    return f"SNEAK{VERSION}-{_in_digits(len(body)).rjust(COUNT_DIGITS, '0')}{body}"


def room_in(message: str) -> Draft:
    """Read the first code in some text, or raise BadCode. The room is not yet proved."""
    packed, unpacker = _unwrap(message), zlib.decompressobj(RAW_DEFLATE, zdict=_DICTIONARY)
    try:
        text = unpacker.decompress(packed, LONGEST_TEXT + 1)
        if len(text) > LONGEST_TEXT:
            raise BadCode("this code holds more than any room")
        if not unpacker.eof:
            raise BadCode(DAMAGED)
        return read_draft(text.decode())
    except (zlib.error, UnicodeDecodeError):
        raise BadCode(DAMAGED) from None
    except BadFile as error:
        raise BadCode(f"this code holds no room: {error.cause}") from None


def _unwrap(message: str) -> bytes:
    too_long = BadCode(f"this is too long: a code has at most {LONGEST_CODE:,} characters")
    if len(message) > LONGEST_MESSAGE:
        raise too_long
    letters = re.sub(r"[^0-9A-Za-z]+", "", message)
    # Capitals come first, since the words before a code may well include a name like "sneak1".
    pattern = f"SNEAK{VERSION}(.*)"
    if not (found := re.search(pattern, letters) or re.search(pattern, letters, re.IGNORECASE)):
        if re.search(r"SNEAK[0-9]", letters):
            raise BadCode("this code is damaged, or needs a newer Glyphcade")
        raise BadCode(f"this is not a room's code, which starts with SNEAK{VERSION}-")
    count, body = _from_digits(found[1][:COUNT_DIGITS]), found[1][COUNT_DIGITS:]
    if count > LONGEST_CODE:
        raise too_long
    if not body or len(body) < count:
        raise ShortCode("this code is cut short: copy all of it")
    number = _from_digits(body[:count])
    content = number.to_bytes((number.bit_length() + 7) // 8)[1:]
    checksum, packed = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
    if checksum != _checksum(packed):
        raise BadCode(DAMAGED)
    return packed


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(CHECKSUM_BYTES)


def _in_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number
