"""How long a case file takes to deal."""

import time

from games.espionage import GRADES
from games.espionage.cases.generator import deal_case
from tests.bench.report import Row

CASES = 200


def dealing(folder):
    for grade in GRADES:
        seconds = []
        for seed in range(CASES):
            began = time.process_time()
            deal_case(seed, grade)
            seconds.append(time.process_time() - began)
        mean, slowest = sum(seconds) / CASES, max(seconds)
        figures = f"{mean * 1000:.0f} ms each", "", f"{slowest * 1000:.0f} ms at most"
        yield Row(f"Dealing and proving {CASES} {grade} cases", *figures, "< 1 s", slowest < 1)
