"""What a server allows. Each can be changed with `--limit NAME=VALUE`."""

from msgspec import Struct


class Limits(Struct, frozen=True):
    connections: int = 200
    connections_per_address: int = 10
    accounts_per_address: int = 5
    """How many new accounts an address may make in a day."""
    requests_per_address: int = 120
    """How many pages and WebSockets an address may ask the web door for in a minute."""
    logins: int = 300
    """How many may be logging in at once. The busiest address's oldest gives way to one more."""
    login_seconds: int = 30
    silent_seconds: int = 90
    """How long a client may leave the server's keepalives unanswered."""
    warning_seconds: int = 5
    idle_seconds: int = 30 * 60
    columns: int = 300
    rows: int = 100
    input_bytes: int = 8_000
    """The input allowed in a second, with bursts of four seconds' worth."""
    solver_percent: int = 20
    """How much of a core an editor may spend on checking a player's work in the background."""
    chat_length: int = 120
    chat_messages: int = 5
    """How many messages a player may send in ten seconds."""
    stored_bytes: int = 20_000_000
    upload_bytes: int = 40_000_000
    transfer_seconds: int = 300
    """How long a file may take to come or go."""
    transfer_cpu_seconds: int = 30
    """The CPU that checking or writing one file may take."""
    rooms: int = 20
    """How many rooms an account may have in the Workshop."""
    rooms_a_day: int = 5
    proof_cpu_seconds: int = 30
    """The CPU that proving one room for the Workshop may take."""
    database_connections: int = 8
    """How many connections to PostgreSQL a machine's players share."""
    turn_seconds: int = 120
    grace_seconds: int = 60
    absence_seconds: int = 5 * 60
    """How long a rated game of minutes waits when all its players have gone."""
