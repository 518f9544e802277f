"""Whether importing a Nichimoto set costs in proportion to its items, and not to its media."""

import time
import zipfile

from games.nichimoto.importing.files import read_set
from games.nichimoto.progress import LearningStore
from saves.profile import open_local_profile
from tests.bench.report import ratio
from tests.support.decks import new_apkg, ods, old_apkg, xlsx
from textfiles.text import MEGABYTE


def text(path, sheets):
    path.write_text("".join("\t".join(map(str, row)) + "\n" for row in sheets["Words"]), "utf-8")
    return path


FORMATS = {
    "text": (text, "a.txt"),
    ".xlsx": (xlsx, "a.xlsx"),
    ".ods": (ods, "a.ods"),
    "an old .apkg": (old_apkg, "old.apkg"),
    "a new .apkg": (new_apkg, "new.apkg"),
}


def words(count):
    def row(at):
        letters = "".join(chr(ord("a") + int(digit)) for digit in f"{at:05}")
        return at, f"{chr(0x4E00 + at)}[かな]", f"<b>{letters}</b> [sound:{at}.mp3]", f"a {letters}"

    return {"Words": [("No", "Kanji", "Reading", "Meaning"), *map(row, range(count))]}


def milliseconds(path, count):
    """The least of three tries at reading a file and storing its set."""
    tries = []
    for _ in range(3):
        store, began = LearningStore(open_local_profile(None)), time.process_time()
        store.keep_set("words", read_set(path).cards.items)
        tries.append(time.process_time() - began)
        assert len(store.own_set("words")) == count
    return min(tries) * 1000


def imports(folder):
    for kind, (write, name) in FORMATS.items():
        small, large = (milliseconds(write(folder / name, words(n)), n) for n in (1000, 10_000))
        yield ratio(f"Importing 10,000 items from {kind}, beside 1,000", large, small, "ms", 15)
    with zipfile.ZipFile(folder / name, "a") as package:
        for number in range(4900):
            package.writestr(str(number), bytes(MEGABYTE // 10))
    with_media = milliseconds(folder / name, 10_000)
    yield ratio("The same with 490 MB of media, beside none", with_media, large, "ms", 1.5)
