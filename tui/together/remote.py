"""What a visit has besides, when it comes over SSH."""

from saves.accounts import Accounts
from saves.presence import Presence
from saves.profile import Profile
from saves.tables import Tables
from tui.server.ticket import Ticket


class Remote:
    def __init__(self, profile: Profile, ticket: Ticket) -> None:
        self.key, self.limits = ticket.key, ticket.limits
        self.accounts = Accounts(profile.database)
        self.presence = Presence(profile.database, profile.id)
        self.tables = Tables(profile.database)

    @property
    def is_guest(self) -> bool:
        return self.key is None
