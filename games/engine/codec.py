"""States as bytes: the same on every platform, so that they can be stored, copied and compared."""

from typing import Any, TypeVar

import msgspec

Decoded = TypeVar("Decoded")

DIGEST_LENGTH = 16


class Record(msgspec.Struct, array_like=True):
    """A part of a game's state. Fields encode by position, which keeps saves small."""


def _pack_array(array: Any) -> tuple[str, tuple[int, ...], bytes]:
    portable = array.dtype.newbyteorder("<")
    return portable.str, array.shape, array.astype(portable, copy=False).tobytes()


def _unpack_array(_: type, packed: Any) -> Any:
    import numpy as np  # The home screen, which holds no state, does without it.

    dtype, shape, content = packed
    return np.frombuffer(content, dtype).reshape(shape).copy()


encode = msgspec.msgpack.Encoder(enc_hook=_pack_array).encode


def decode(encoded: bytes, state_type: type[Decoded]) -> Decoded:
    """Decode a state, or raise `msgspec.DecodeError` if the bytes are not one of this type."""
    return msgspec.msgpack.decode(encoded, type=state_type, dec_hook=_unpack_array)


def copy_of(state: Decoded) -> Decoded:
    return decode(encode(state), type(state))


def fingerprint(state: object) -> str:
    """Hash every byte of the state's encoding."""
    import hashlib  # It loads OpenSSL, which the home screen does without.

    return hashlib.sha256(encode(state)).hexdigest()[:DIGEST_LENGTH]
