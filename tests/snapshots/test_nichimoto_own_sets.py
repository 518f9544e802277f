import unicodedata

import pytest

from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from saves.profile import open_local_profile

pytestmark = pytest.mark.slow

ARMENIAN = "աբգդեզէըթժիլխծկհձղճմյնշո"
SMALL, LARGE = (80, 24), (140, 45)
PAGE = "choose Nichimoto Sorcerer's Cat; choose More; choose Your sets"
WORDS = "No,Hanzi,Pinyin,English 1,马,mǎ,horse 2,鱼,yú,fish 3,鸟,,bird 4,猫,māo,cat 5,山,shān,hill"
WORDS += " 6,长,cháng,long 7,长,zhǎng,grow"
UNCLEAR = "马,馬,horse,mǎ 鱼,魚,fish,yú 鸟,鳥,bird,niǎo 山,山,hill,shān"


def pasting(rows):
    return f"{PAGE}; choose Paste a list" + "".join(f"; paste {row}" for row in rows.split())


SCREENS = {
    "sets": (PAGE, SMALL, {}),
    "remove": (f"{PAGE}; choose letters; choose Remove", SMALL, {}),
    "paste": (pasting(WORDS), SMALL, {}),
    "preview": (f"{pasting(WORDS)}; choose Preview", SMALL, {}),
    "preview_large": (f"{pasting(WORDS)}; choose Preview; press down", LARGE, {}),
    "unclear_ascii": (f"{pasting(UNCLEAR)}; choose Preview", SMALL, {"ascii": True}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_own_sets(name, compare):
    script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    letters = [Item(it, unicodedata.name(it).split()[-1].lower()) for it in ARMENIAN]
    LearningStore(profile).keep_set("letters", letters)
    assert compare(script, size, profile, settings)
