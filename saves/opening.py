"""Opening a server's store, which is in its data folder unless it has a database's URL."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from saves.database import StoreError
from saves.location import data_folder
from saves.profile import Profile, open_local_profile, owners_profile

if TYPE_CHECKING:
    from saves.postgres.pool import Pool

DATABASE_VARIABLE = "GLYPHCADE_DATABASE"
NO_DRIVER = "needs Linux, and its driver: pip install 'glyphcade[postgres]'"
BEFORE_SECRET = r"(?:(?<=:/)|(?<=://)|(?<=password=))"
"""An argument that was taken for a path has lost one of its slashes."""
SECRETS = re.compile(r"(?<=://).+(?=@)|(?<=password=).+", re.DOTALL)


def database_url() -> str:
    """Return the URL of the server's database. It is empty for the store in the data folder."""
    return os.environ.get(DATABASE_VARIABLE, "")


def without_passwords(text: str, arguments: Sequence[str]) -> str:
    """Blank out what an error may have quoted of a URL's user and password, even in part."""
    for secret in (found[0] for it in arguments for found in SECRETS.finditer(it)):
        user, colon, password = secret.partition(":")
        for length in range(len(secret), len(user + colon) if password else 0, -1):
            text = re.sub(f"{BEFORE_SECRET}{re.escape(secret[:length])}", "***", text)
    return text


def open_pool(url: str, size: int = 1) -> "Pool":
    try:
        from saves.postgres.pool import Pool
    except ImportError:
        raise StoreError("PostgreSQL", NO_DRIVER) from None
    return Pool(url, size)


@contextmanager
def operators_profile(url: str) -> Iterator[Profile]:
    """Open the store, making it or bringing it up to date."""
    if not url:
        own = open_local_profile(data_folder())
        with closing(own.database):
            yield own
        return
    from saves.postgres.database import PostgresDatabase

    with closing(open_pool(url)) as pool, closing(PostgresDatabase(pool.link())) as database:
        database.prepare()
        yield owners_profile(database)
