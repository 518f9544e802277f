"""The operator's `--authorized-keys` file, which asyncssh applies, and why it refuses a key."""

import base64
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import asyncssh
from asyncssh.public_key import decode_ssh_public_key

from textfiles.text import BadFile, read_text
from tui.server.log import log

SIZE_LIMIT = 1_000_000
KEY = re.compile(r"AAAA[A-Za-z0-9+/]+=*")
FROM = re.compile(r'(?<![^,])from="[^"]*"', re.IGNORECASE)


class AuthorizedKeys:
    def __init__(self, path: Path) -> None:
        self._path, self._text = path, ""
        self._lines: dict[int, str] = {}
        """Those that can be used, by number."""
        self._keys = asyncssh.SSHAuthorizedKeys()
        self._listed: dict[str, asyncssh.SSHKey] = {}
        """Their keys, by fingerprint."""
        self._read()
        if not self._lines:
            raise BadFile(path, "this is not an authorized_keys file: it has no key")

    def current(self) -> asyncssh.SSHAuthorizedKeys:
        """Read the file again, so that it can change while the server runs."""
        try:
            self._read()
        except BadFile as error:
            log(f"Nobody can log in: {error}")
            self._take("")
        return self._keys

    def admits_any(self, fingerprints: Collection[str], address: str) -> bool:
        """Tell whether the file would now let one of these keys log in from an address."""
        keys = self.current()
        listed = (self._listed[it] for it in fingerprints if it in self._listed)
        return any(keys.validate(it, address, address) is not None for it in listed)

    @property
    def has_authority(self) -> bool:
        """Whether the file admits keys that it does not list, by their certificates."""
        return any("cert-authority" in line.lower() for line in self._lines.values())

    def why_refused(self, key: asyncssh.SSHKey, address: str, is_authority: bool) -> str:
        """Say why the file did not admit a key, or a certificate that this key signed."""
        what = "its certificate authority" if is_authority else "its key"
        encoded = key.export_public_key().split()[1].decode()
        for number, line in self._lines.items():
            if encoded not in line or ("cert-authority" in line.lower()) != is_authority:
                continue
            if _admits(line, key, address, is_authority):
                return f"line {number} of the authorized keys does not name its principal"
            if _admits(FROM.sub('from="*"', line), key, address, is_authority):
                return f"line {number} of the authorized keys does not admit its address"
            return f"line {number} of the authorized keys has expired"
        return f"{what} is not in the authorized keys"

    def _read(self) -> None:
        if (text := read_text(self._path, SIZE_LIMIT)) != self._text:
            self._take(text)

    def _take(self, text: str) -> None:
        self._text, self._lines, self._keys = text, {}, asyncssh.SSHAuthorizedKeys()
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            if line and not line.startswith("#"):
                try:
                    asyncssh.import_authorized_keys(line)
                except ValueError as error:
                    log(f"{self._path}, line {number} is skipped: {error}")
                else:
                    self._keys.load(line)
                    self._lines[number] = line
        self._listed = {key.get_fingerprint(): key for key in _keys_in(self._lines.values())}


def _keys_in(lines: Iterable[str]) -> Iterator[asyncssh.SSHKey]:
    for blob in KEY.findall("\n".join(lines)):
        with suppress(ValueError):
            yield decode_ssh_public_key(base64.b64decode(blob))


def _admits(line: str, key: asyncssh.SSHKey, address: str, is_authority: bool) -> bool:
    keys = asyncssh.import_authorized_keys(line)
    return keys.validate(key, address, address, ca=is_authority) is not None
