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


def test_a_clock_that_shares_draws_less_while_its_beats_are_late_and_loses_no_tick():
    async def play(shares):
        now, listener, frames = 0.0, Listener(), []
        clock = Clock(lambda: now)
        clock.shares = shares
        clock.follow(listener)
        for second, lateness in enumerate((0.001, 0.02, 0.02, 0.001, 0.001, 0.001, 0.001), 1):
            before = listener.redraws
            while now < second:
                now = clock._due_at + lateness
                clock.beat()
            frames.append(listener.redraws - before)
        return frames[::2], listener.ticks

    assert asyncio.run(play(shares=False)) == ([30, 30, 30, 30], 210)
    (quiet, busy, _, again), ticks = asyncio.run(play(shares=True))
    assert (quiet, busy, again, ticks) == (30, 10, 30, 210)


def test_a_clock_that_is_held_just_before_a_beat_plays_nothing_and_beats_no_more():
    async def beat():
        now, listener = 0.0, Listener()
        clock = Clock(lambda: now)
        clock.follow(listener)
        clock.before_beat, now = lambda: clock.hold(True), 0.1
        assert clock.will_beat
        clock.beat()
        return listener.ticks, clock.will_beat

    assert asyncio.run(beat()) == (0, False)
