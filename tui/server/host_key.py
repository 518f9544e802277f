"""The key by which SSH clients know the server."""

from pathlib import Path

import asyncssh

from textfiles.replacing import replacing
from textfiles.text import BadFile, writing

HostKey = asyncssh.SSHKey


def host_key(path: Path) -> HostKey:
    """Read the server's key, making it at the first start."""
    with writing(path):
        if not path.exists():
            with replacing(path) as draft:
                draft.chmod(0o600)
                draft.write_bytes(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        try:
            return asyncssh.read_private_key(path)
        except asyncssh.KeyImportError:
            raise BadFile(path, "is not a private key; move it aside to make a new one") from None
