"""What a connected player may do: their one seat, their input, their window and their idling."""

import asyncio
import time
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from typing import Protocol

from maps.grid import Point
from saves.database import Refused, StoreError
from tui.kit.terminal import codes
from tui.online.visit import Visit
from tui.server.admission import DELETED, SIGNED_OUT, Admission, Identity, Ticket
from tui.server.launch_arguments import ANNOUNCING, CLOSING, NOT_SAVED, LaunchArguments
from tui.server.leases import PlayerLeases
from tui.server.process import SECONDS_TO_SAVE, PlayerProcess

CLIENTS_VARIABLES = ("TERM", "COLORTERM", "NO_COLOR")
"""The only part of a client's environment that is read."""
BURST_SECONDS = 4
RESIZES_A_SECOND = 40
"""A resize costs a whole repaint, so it uses up this share of a second's input."""
RETRY_SECONDS = 0.02
BYTES_BETWEEN_CHECKS = 1000
"""Asking whether a client is behind costs a system call, and most frames are far smaller."""
GUEST_FAREWELL = "Nothing was saved. For an account, run ssh-keygen once and connect again."
CLOSED = "The arcade is closing for a while."
ELSEWHERE = "You have connected from somewhere else, and can continue there."
UNSAVED = "Your latest play could not be saved."
PERHAPS_UNSAVED = "Your last few seconds of play may be lost."


class Transport(Protocol):
    """The way to a player's terminal."""

    def send(self, output: bytes) -> None: ...

    def is_backed_up(self) -> bool:
        """Tell whether the terminal is so far behind that frames should be skipped."""


class Session:
    """One player's stay: a process, with keys going to it and frames coming back."""

    def __init__(self, sessions: "Sessions", who: Identity, transport: Transport) -> None:
        self.who = who
        self.ticket: Ticket | None = None
        self.farewell = ""
        """What the player is told as the connection closes."""
        self.last_input = time.monotonic()
        self.has_left = asyncio.Event()
        self._sessions, self._transport = sessions, transport
        self._limits = sessions.admission.limits
        self._process: PlayerProcess | None = None
        self._size: Point = (0, 0)
        self._allowance = float(self._limits.input_bytes * BURST_SECONDS)
        self._is_ending = self._is_dismissed = False
        self._unchecked_bytes = 0

    async def play(
        self,
        game: str | None,
        environment: Mapping[str, str],
        size: Point,
        visit: Visit | None = None,
    ) -> bool:
        """Run the arcade to its end, and return whether it ended well. It may raise Refused."""
        if environment.get("TERM") == "dumb":
            raise Refused("Your TERM is dumb, which cannot move its cursor.")
        who, self._size = self.who, size
        self.ticket = await self._sessions.admission.admit(who)
        profile = self.ticket.profile
        try:
            await self._sessions.seat(profile, self)
            if self._is_ending:
                return True
            allowed = {name: environment[name] for name in CLIENTS_VARIABLES if name in environment}
            arguments = LaunchArguments(
                profile,
                who.key,
                who.is_guest,
                allowed,
                game,
                self._limits,
                self._sessions.ssh_command,
                self._sessions.public_url,
                visit,
                web_door=self._sessions.web_door,
            )
            with self._sessions.admission.store.access() as access:
                arguments = arguments._replace(store=access)
                self._process = PlayerProcess(arguments, self._fitted_size(), self._send)
            exit_code = await self._process.exit_code
        finally:
            self._sessions.unseat(profile, self)
            self.has_left.set()
        if exit_code:  # It may have been killed before it could do this itself.
            self._transport.send((codes.CANCEL + codes.GIVE_BACK).encode())
            await self._look_for_dismissal(self.ticket)
        self._say_how_it_ended(exit_code)
        return not exit_code

    async def _look_for_dismissal(self, ticket: Ticket) -> None:
        """A process may fail for want of its account before the server has seen that it is gone."""
        with suppress(StoreError):
            reasons = await self._sessions.admission.reasons_to_leave([ticket])
            if reasons == [DELETED]:
                self.dismiss(DELETED)

    def _say_how_it_ended(self, exit_code: int) -> None:
        if exit_code not in (0, NOT_SAVED) and not self._is_ending:
            self._sessions.crashes += 1
            self.farewell = "Sorry, that crashed."
        if self._is_dismissed and (self.who.is_guest or self.farewell in (DELETED, SIGNED_OUT)):
            about_saving = ""
        elif self.who.is_guest and not self.who.browser:
            about_saving = GUEST_FAREWELL
        elif exit_code:
            self._sessions.unsaved += 1
            about_saving = UNSAVED if exit_code == NOT_SAVED else PERHAPS_UNSAVED
        else:
            about_saving = "Your game is saved." if self.farewell else ""
        self.farewell = f"{self.farewell} {about_saving}".strip()

    def send_signal(self, number: int) -> None:
        if self._process:
            self._process.send_signal(number)

    def end(self, farewell: str = "") -> None:
        """Save the game and close, with these last words."""
        if not self._is_ending:
            self._is_ending, self.farewell = True, farewell or self.farewell
        if self._process:
            self._process.close()
            self._process.listen(True)

    def dismiss(self, farewell: str) -> None:
        """End it because the player is no longer welcome, or no longer has an account."""
        self._is_dismissed = True
        self.end(farewell)

    def type(self, keys: bytes) -> None:
        if self._spend(len(keys)) and self._process:
            self._process.type(keys)

    def resize(self, size: Point) -> None:
        self._size = size
        if self._spend(self._limits.input_bytes / RESIZES_A_SECOND) and self._process:
            self._process.resize(self._fitted_size())

    def _spend(self, cost: float) -> bool:
        """Take from the allowance of input, a token bucket. Running out ends the session."""
        now, rate = time.monotonic(), self._limits.input_bytes
        refilled = self._allowance + (now - self.last_input) * rate
        self._allowance, self.last_input = min(refilled, rate * BURST_SECONDS) - cost, now
        if self._allowance < 0:
            self.end("That was more input than the arcade takes.")
        return self._allowance >= 0

    def _fitted_size(self) -> Point:
        (columns, rows), limits = self._size, self._limits
        if (columns > limits.columns or rows > limits.rows) and not self._is_ending:
            self.farewell = (
                f"This arcade draws at most {limits.columns}x{limits.rows}, "
                "so part of your window was left empty."
            )
        return min(columns or 80, limits.columns), min(rows or 24, limits.rows)

    def _send(self, output: bytes) -> None:
        self._transport.send(output)
        self._unchecked_bytes += len(output)
        if self._unchecked_bytes < BYTES_BETWEEN_CHECKS:
            return
        self._unchecked_bytes = 0
        if self._process and not self._is_ending and self._transport.is_backed_up():
            self._process.listen(False)
            self._listen_when_drained()

    def _listen_when_drained(self) -> None:
        if self._is_ending or not self._process:
            return
        if self._transport.is_backed_up():
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._listen_when_drained)
        else:
            self._process.listen(True)


class Sessions:
    """Everyone who is playing, one session for each profile."""

    def __init__(self, admission: Admission) -> None:
        self.admission, self.leases = admission, PlayerLeases(admission.store)
        self.ssh_command = ""
        """How a player reaches this server, once it is listening."""
        self.public_url = self.web_door = ""
        self.crashes = self.unsaved = 0
        self._seated: dict[int, Session] = {}
        self._notes: set[asyncio.Task[None]] = set()
        self._is_closing = False

    @property
    def profiles(self) -> list[int]:
        return list(self._seated)

    async def seat(self, profile: int, session: Session) -> None:
        """Give a profile to its newest session, so that its progress can never fork.

        The older one gives way, since it is so often a connection that has died unnoticed.
        """
        while earlier := self._seated.get(profile):
            earlier.end(ELSEWHERE)
            await earlier.has_left.wait()
        if self._is_closing:
            raise Refused(CLOSED)
        self._seated[profile] = session
        taking = self.leases.take(profile, session.who.address)
        if self.admission.store.is_shared:
            await taking
        else:
            self._note(taking)

    def unseat(self, profile: int, session: Session) -> None:
        if self._seated.get(profile) is session:
            del self._seated[profile]
            self._note(self.leases.release(profile))

    def _note(self, writing: Coroutine[None, None, None]) -> None:
        """Write in the background, in order, so that no player waits for a locked store."""

        async def write() -> None:
            with suppress(StoreError):  # They may play though it fails, as on a full disk.
                await writing

        self._notes.add(task := asyncio.create_task(write()))
        task.add_done_callback(self._notes.discard)

    async def renew_leases(self) -> None:
        """Keep all who are here, and end the session of any whom another machine has taken."""
        lost = await self.leases.renew()
        sessions = [(self._seated.get(it), is_elsewhere) for it, is_elsewhere in lost.items()]
        for session, is_elsewhere in sessions:
            if session and is_elsewhere:
                session.end(ELSEWHERE)
            elif session and session.ticket:
                for reason in filter(None, await self.admission.reasons_to_leave([session.ticket])):
                    session.dismiss(reason)

    async def end_unwelcome(self, log_length: int) -> None:
        """Look again at each player who has not been checked since the operator last acted."""
        unchecked = {
            session: session.ticket
            for session in self._seated.values()
            if session.ticket and session.ticket.checked < log_length
        }
        if not unchecked:
            return
        reasons = await self.admission.reasons_to_leave(list(unchecked.values()))
        for (session, ticket), reason in zip(unchecked.items(), reasons, strict=True):
            session.ticket = ticket._replace(checked=log_length)
            if reason:
                session.dismiss(reason)

    def end_idle(self) -> None:
        for session in self._seated.values():
            if time.monotonic() - session.last_input > self.admission.limits.idle_seconds:
                session.end("You have been idle for a long time.")

    def announce(self) -> None:
        for session in self._seated.values():
            session.send_signal(ANNOUNCING)

    def warn_of_closing(self) -> None:
        self._is_closing = True
        for session in self._seated.values():
            session.send_signal(CLOSING)

    async def end_all(self) -> None:
        sessions = list(self._seated.values())
        for session in sessions:
            session.end(CLOSED)
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SAVE + 1):
                for session in sessions:
                    await session.has_left.wait()
                await asyncio.gather(*self._notes)
