"""What a server allows. Each can be changed with `--limit NAME=VALUE`."""

from msgspec import Struct


class Limits(Struct, frozen=True):
    connections: int = 200
    connections_per_address: int = 10
    accounts_per_address: int = 5
    """New ones in a day."""
    login_seconds: int = 30
    idle_seconds: int = 30 * 60
    columns: int = 300
    rows: int = 100
    input_bytes: int = 8_000
    """In a second, with four seconds' worth allowed at once."""
    chat_length: int = 120
    chat_messages: int = 5
    """In ten seconds."""
    stored_bytes: int = 20_000_000
    turn_seconds: int = 120
    grace_seconds: int = 60
