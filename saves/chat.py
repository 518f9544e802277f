"""What is said at a table."""

import time
from typing import NamedTuple

from saves.changes import announce, table_topic
from saves.database import Database, Refused
from saves.reports import Subject

MOST_MESSAGES = 200
CHAT_SECONDS = 10
MESSAGES_OF_CONTEXT = 4


class Message(NamedTuple):
    id: int
    profile: int
    name: str
    text: str
    is_for_team: bool


class ChatLog:
    """The latest messages at the table that has this code."""

    def __init__(self, database: Database, code: str) -> None:
        self._database, self._code = database, code

    def say(self, profile: int, text: str, team: int | None, most_in_a_while: int) -> None:
        # With the table's lock, its messages are committed in the order of their ids.
        with self._database.transaction(f"chat at {self._code}", f"chat by {profile}"):
            sql, now = self._database.execute, time.time()
            query = "SELECT count(*) FROM chat WHERE profile = ? AND at > ?"
            if sql(query, profile, now - CHAT_SECONDS)[0][0] >= most_in_a_while:
                raise Refused("You are writing too fast. Wait a moment.")
            query = """INSERT INTO chat (code, profile, audience, at, text)
                       SELECT code, ?, ?, ?, ? FROM tables WHERE code = ?"""
            if not self._database.change(query, profile, team, now, text, self._code):
                raise Refused("That table has closed.")
            announce(self._database, table_topic(self._code))
            sql(
                """DELETE FROM chat WHERE code = ? AND id <= (
                       SELECT id FROM chat WHERE code = ? ORDER BY id DESC LIMIT 1 OFFSET ?)""",
                *(self._code, self._code, MOST_MESSAGES),
            )

    def heard_by(self, team: int | None, listener: int | None = None) -> list[Message]:
        """List what a team may hear, but for those whom the listener has muted or blocked."""
        query = """SELECT chat.id, chat.profile, name, text, audience IS NOT NULL
                   FROM chat JOIN profiles ON profiles.id = chat.profile
                   WHERE code = ? AND (audience IS NULL OR audience = ?) AND NOT EXISTS (
                       SELECT 1 FROM blocks WHERE blocks.profile = ? AND other = chat.profile)
                   ORDER BY chat.id"""
        return [Message(*row) for row in self._database.execute(query, self._code, team, listener)]

    def subject_of(self, message: Message, team: int | None) -> Subject:
        """Make ready to report a message, with those that its hearer's team heard before it."""
        before = [it for it in self.heard_by(team) if it.id < message.id][-MESSAGES_OF_CONTEXT:]
        context = "\n".join(f"{it.name}: {it.text}" for it in before)
        who = message.profile, message.name
        return Subject("message", str(message.id), *who, message.text, context)
