import asyncio

from tui.kit.clock import Clock


class Listener:
    wants_ticks = True
    ticks = redraws = stalls = 0

    def tick(self):
        self.ticks += 1

    def redraw(self):
        self.redraws += 1

    def stalled(self):
        self.stalls += 1


def beaten_at(*moments):
    async def beat():
        now, listener = 0.0, Listener()
        clock = Clock(lambda: now)
        clock.follow(listener)
        for now in moments:  # noqa: B007 (the clock reads it)
            clock.beat()
        return listener.ticks, listener.redraws, listener.stalls

    return asyncio.run(beat())


def test_late_beats_lose_no_ticks_and_draw_once_each():
    assert beaten_at(0.01, 0.04, 0.3, 0.7, 1.001) == (30, 4, 0)


def test_a_stall_is_reported_and_never_caught_up():
    assert beaten_at(0.101, 5.101, 5.201) == (6, 2, 1)
