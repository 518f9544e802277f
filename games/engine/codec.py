"""States as bytes: the same on every platform, so that they can be stored, copied and compared."""

from typing import Any, TypeVar

import msgspec

Decoded = TypeVar("Decoded")

DIGEST_LENGTH = 16


class Record(msgspec.Struct, array_like=True):
    """A part of a game's state. Fields encode by position, which keeps saves small."""


class Bits(int):
    """A set held as an integer's bits. A plain `int` in a state may have only 64."""


def _pack(value: Any) -> bytes | tuple[str, tuple[int, ...], bytes]:
    """Encode what msgspec cannot: Bits, or an array."""
    if isinstance(value, Bits):
        return value.to_bytes((value.bit_length() + 7) // 8, "little")
    portable = value.dtype.newbyteorder("<")
    return portable.str, value.shape, value.astype(portable, copy=False).tobytes()


def _unpack(kind: type, packed: Any) -> Any:
    if kind is Bits:
        return Bits.from_bytes(packed, "little")
    import numpy as np  # The home screen, which holds no state, does without it.

    dtype, shape, content = packed
    return np.frombuffer(content, dtype).reshape(shape).copy()


encode = msgspec.msgpack.Encoder(enc_hook=_pack).encode


def decode(encoded: bytes, state_type: type[Decoded]) -> Decoded:
    """Decode a state, or raise `msgspec.DecodeError` if the bytes are not one of this type."""
    return msgspec.msgpack.decode(encoded, type=state_type, dec_hook=_unpack)


def copy_of(state: Decoded) -> Decoded:
    return decode(encode(state), type(state))


def fingerprint(state: object) -> str:
    """Hash every byte of the state's encoding."""
    import hashlib  # It loads OpenSSL, which the home screen does without.

    return hashlib.sha256(encode(state)).hexdigest()[:DIGEST_LENGTH]
