"""Moving a profile with years of daily play in it."""

import time

from saves.profile import open_local_profile
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.bench.report import ratio
from tests.support.years import play_daily
from tui.games.registry import find_bad_keys


def moving(folder):
    costs = []
    for years in (1, 10):
        profile = play_daily(open_local_profile(folder / f"from-{years}"), 365 * years)
        path, began = folder / f"{years}.toml", time.process_time()
        export_profile(profile, path)
        exported = time.process_time()
        import_profile(open_local_profile(folder / f"to-{years}"), path, find_bad_keys)
        costs.append((exported - began, time.process_time() - exported, path.stat().st_size / 1e6))
    measures = ("Exporting", "s"), ("Importing", "s"), ("The export of", "MB")
    for (measure, unit), one, ten in zip(measures, *costs, strict=True):
        yield ratio(f"{measure} ten years, beside one", ten, one, unit, 12)
