import asyncio

import pytest

from tui.kit.background import BURST_SECONDS, BackgroundTask, CpuAllowance


def test_an_allowance_lets_short_work_run_at_once_and_holds_long_work_to_its_share():
    now = 0
    allowance, rests = CpuAllowance(0.25, lambda: now), []
    for _ in range(1000):
        now += 0.01
        rests.append(allowance.rest_after(0.01))
        now += rests[-1]
    assert not any(rests[:100])
    assert now == pytest.approx((10 - BURST_SECONDS) / 0.25, abs=0.1)
    now += 3600
    assert allowance.rest_after(BURST_SECONDS + 1) == pytest.approx(4)


def test_a_task_is_charged_at_each_yield():
    charged = []

    class Counting:
        def rest_after(self, cpu_seconds):
            charged.append(cpu_seconds)
            return 0

    async def run():
        return await BackgroundTask(lambda pause: [pause(), pause()] and "done", Counting()).future

    assert (asyncio.run(run()), len(charged), min(charged) >= 0) == ("done", 3, True)
