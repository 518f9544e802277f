"""Where an explorer begins: on a store that is well used, at moments that chance would not find."""

import time
from contextlib import closing, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from shutil import copytree
from tempfile import mkdtemp
from unittest.mock import patch

from msgspec.structs import replace

from games import GAME_IDS, open_run
from games.engine.game import GIVE_UP, IllegalAction
from games.engine.log import Move
from games.engine.setups import against_outside_bot
from games.nichimoto.course import Course
from games.nichimoto.importing.text import table_in_text
from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from games.sneak_ops.career import POINTS_PER_PRIZE
from games.sneak_ops.events import Died
from games.sneak_ops.solver import solve
from saves.browsers import Browsers
from saves.database import Refused, StoreError
from saves.presence import Presence
from saves.profile import Profile, open_local_profile
from saves.suspended import SaveSlot
from saves.tables import Tables
from saves.tables.status import DAY, Terms
from tests.support.careers import fill_career, nearly_finished, room_run, solved_day
from tests.support.crowd import fill_crowd
from tests.support.dailies import begin, give_up
from tests.support.explorer import ANSWERS, Explorer, Routes
from tests.support.missions import daily_run
from tests.support.monkey import playthrough
from tests.support.opponents import arrive, beat, challenge, shared, started
from tests.support.playing import TODAY, new_arcade, new_run
from tests.support.readers import Reader, play_level
from tests.support.spies import let_bots_play
from tests.support.workshop import TO_THE_HELICOPTER, corridor, fill_workshop, keep, publish
from tui.cli.scripts.reader import parse_script
from tui.games.nichimoto.import_preview import ImportPreview
from tui.games.nichimoto.import_sources import FilePrompt, PasteDialog
from tui.games.registry import ui_of
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.calendar import Calendar
from tui.games.sneak_ops.editor.my_rooms import MyRoomsPage
from tui.games.sneak_ops.editor.workshop.listing import WorkshopPage
from tui.kit.terminal.internals import settle
from tui.online.limits import Limits
from tui.online.services import OnlineServices
from tui.online.visit import Visit
from tui.screens.loading import Loading

WALLED = "#####.#####", "#....$....#", "###########", "#.........#", "#####.#####"
MOST_STEPS, MOST_BEGINNINGS = 5000, 15
"""For one opening."""


def furnish(folder):
    """Make the store that each opening has a copy of. Return the id of its player."""
    owner = open_local_profile(folder)
    with closing(owner.database) as store:
        player = Profile(store, *arrive(store, "ann"))
        fill_workshop(player, fill_crowd(player))
        with fill_career(player).changing_career() as career:
            career.points = POINTS_PER_PRIZE
        keep(player, corridor("Own", 3))
        give_up(player.suspended.begin(late_in("once-a-pawn")))
        learning = LearningStore(player)
        learning.keep_set("letters", [Item(it, it.upper()) for it in "abcdefgh"])
        with learning.changing_learner("hiragana") as learner:
            learner.cleared = 6
        return player.id


def up_to(run, has_come):
    """Play a game again, and stop at the first entry of its log by which something holds."""
    again = open_run(run.setup)
    for entry in run.log:
        again.advance_to(entry.tick)
        if has_come(again):
            return again
        again.follow(entry)
    raise AssertionError("that moment never came")


def about_to_die():
    run, chance = daily_run(), Random(0)
    run.advance_to(10_000)  # No tip comes sooner.
    while not any(isinstance(it, Died) for it in run.advance()):
        if run.tick % 10 == 0:
            with suppress(IllegalAction):
                run.act(f"run {chance.choice(['n', 'n', 'ne', 'nw', 'e', 'w'])}")
    before = up_to(run, lambda it: len(it.log) == len(run.log) - 1)
    before.follow(run.log[-1])
    return before


def about_to_be_assassinated():
    for seed in range(99):
        run = new_run("espionage", seed, spies=3, command="spy")
        while not run.over and run.state.spies[0].alive:
            let_bots_play(run, "normal", actions=1)
        if not run.over:
            return up_to(run, lambda it, last=run.tick - 1: it.tick == last)
    raise AssertionError("no game went on without its first spy")


def late_in(game_id):
    run = playthrough(game_id).play()
    return up_to(run, lambda it: len(it.log) >= len(run.log) - 5)


def placement_test():
    course = Course(LearningStore(open_local_profile(None)), "hiragana")
    return new_run("nichimoto", **course.placement_options(TODAY))


async def script(explorer, text):
    await settle(explorer.arcade)
    await explorer.player.play(parse_script("opening", text.replace("; ", "\n")))


def in_game(new_game, then="", gives_up=False):
    async def opening(explorer):
        explorer.profile.suspended.begin(new_game()).save()
        explorer.arcade.resume(explorer.profile.suspended.all()[0])
        await settle(explorer.arcade)
        if gives_up:
            explorer.arcade.front.options.give_up()
        await script(explorer, then)

    return opening


def resumed(new_game, seconds=0):
    return in_game(new_game, f"press escape; wait {seconds}")


def given_up(new_game):
    return in_game(new_game, "wait 3", gives_up=True)


def shown(show, then=""):
    async def opening(explorer):
        show(explorer.arcade)
        await script(explorer, then)

    return opening


def title(game_id):
    return shown(lambda arcade: arcade.go_to_title(game_id))


def page(new_page, then=""):
    return shown(lambda arcade: arcade.go(new_page()), then)


def calendar(days_ago, then):
    return page(lambda: Calendar(ui_of("sneak-ops"), TODAY - timedelta(days_ago)), then)


def online_screen(name, *arguments, then=""):
    return shown(
        lambda arcade: arcade.push_screen(getattr(arcade.context.online, name)(*arguments)), then
    )


async def level_learned(explorer):
    play_level(run := new_run("nichimoto", course="on"), Reader(accuracy=1, pace=1))
    last = max(at for at, entry in enumerate(run.log) if isinstance(entry, Move))
    await resumed(lambda: up_to(run, lambda it: len(it.log) == last))(explorer)
    explorer.arcade.front.act(run.log[last].action)
    await script(explorer, "wait 9")


async def walled_room(explorer):
    room = keep(explorer.profile, replace(corridor("Walled"), rows=WALLED), is_proved=False)
    explorer.arcade.go(MyRoomsPage(room.id))
    await script(explorer, "choose Share")


async def pasted_list(explorer):
    table = table_in_text("the list", ANSWERS["a list"])
    explorer.arcade.push_screen(ImportPreview([table], "words", lambda *_: None))
    await settle(explorer.arcade)


async def loading(explorer):
    """Its input must be on its way before it is painted, since it then closes."""
    explorer.arcade.go(Loading(ui_of("parasites")))


async def in_published_room(explorer):
    room = publish(explorer.profile, corridor("Short"))
    explorer.arcade.play(starting.published_room(explorer.arcade.context, room.id))
    await script(explorer, TO_THE_HELICOPTER)


def while_the_store_refuses(then):
    async def opening(explorer):
        await in_game(new_run, "press escape right; wait 0.5")(explorer)
        with patch.object(SaveSlot, "prepare_save", side_effect=StoreError("store", "is full")):
            await script(explorer, f"press escape; {then}")
        explorer.arcade.failure = None  # Or the explorer would take it for a crash.

    return opening


def at_table(index):
    def show(arcade):
        online = arcade.context.online
        online.open_table(online.tables.with_uid(arcade.tables[index].uid))

    return shown(show)


ALONE = {
    "loading": loading,
    "home": shown(lambda arcade: arcade.go_home()),
    **{f"the title of {it}": title(it) for it in GAME_IDS},
    "a small window": partial(script, text="resize 30 8"),
    "an outside bot's game": in_game(
        lambda: open_run(against_outside_bot(new_run("once-a-pawn").setup))
    ),
    "two at one board": in_game(lambda: new_run("once-a-pawn", players=2, draws="on")),
    "a match given up": given_up(lambda: late_in("once-a-pawn")),
    "a game left unsaved": while_the_store_refuses("choose Save and leave"),
    "a game ended unsaved": while_the_store_refuses("choose Give up; choose Give up"),
    "a spy dead": resumed(about_to_be_assassinated, 1),
    "a placement test given up": given_up(placement_test),
    "a case given up": given_up(lambda: new_run("espionage", case="easy")),
    "a puzzle given up": given_up(lambda: new_run("once-a-pawn", puzzle=1)),
    "a mission given up": given_up(daily_run),
    "a room with no way through": walled_room,
    "a list to paste": shown(lambda arcade: arcade.push_screen(PasteDialog(lambda *_: None))),
    "a file to import": shown(lambda arcade: arcade.push_screen(FilePrompt(lambda *_: None))),
    "a pasted list": pasted_list,
    "a level learned": level_learned,
    "a day that was played": calendar(1, "press enter"),
    "a day that was missed": calendar(9, "press enter"),
    "a prize": calendar(0, "wait 4"),
    "a checkpoint": resumed(lambda: up_to(solved_day(), lambda it: it.state.offer), 0.1),
    "a death": resumed(about_to_die, 6),
    "a day nearly won": resumed(lambda: nearly_finished(solved_day()), 3),
    "a room nearly crossed": resumed(lambda: nearly_finished(solve(room_run("airlock"))), 3),
    "a Gauntlet given up": given_up(lambda: new_run("sneak-ops", level="gauntlet")),
}
ON_A_SERVER = {
    "a busy evening": shown(lambda arcade: arcade.go_home()),
    "a match at a table": at_table(0),
    "a hunt at a table": at_table(1),
    "a table of one's own": at_table(2),
    "a challenge": at_table(3),
    "the Workshop": page(WorkshopPage),
    "a search of the Workshop": page(WorkshopPage, "choose Find a room; type the; press enter"),
    "a room to publish": page(WorkshopPage, "choose Publish a room; choose Own"),
    "a published room": in_published_room,
    "the leaderboards": online_screen("leaderboards", "parasites", None),
    "a row of theirs": online_screen("leaderboards", "parasites", None, then="press enter enter"),
    "games to watch": online_screen("watch_list"),
    "an account": online_screen("account"),
}
IN_A_BROWSER = {"a guest in a browser": shown(lambda arcade: arcade.go_home())}
OPENINGS = ALONE | ON_A_SERVER | IN_A_BROWSER


class OtherPlayers:
    """They share tables with the player, and now and then they chat, move or give up."""

    def __init__(self, online, seed):
        self.online, self.random = online, Random(seed)
        store, own = online.profile.database, online.profile.id
        online.presence.arrive("")
        self.bob, cat, dan = arrive(store, "bob", "Cressida", "dmitri")
        beat(store, own, cat)
        waiting = Tables(store).open(own, shared("espionage", spies=2), 4, True, Terms("open", 120))
        waiting.sit(dan)
        self.tables = [
            started(store, [own, self.bob], turn_seconds=DAY),
            started(store, [own, self.bob], shared("espionage"), turn_seconds=DAY),
            waiting,
            challenge(store, cat, own),
        ]
        for table in self.tables[:2]:
            table.chat.say(self.bob, "[b]hello", None, 99)
        Presence(store, cat).play("parasites", begin(Profile(store, cat)).uid)

    def act(self):
        self.online.profile.database.execute("UPDATE presence SET seen = ?", time.time())
        if (chance := self.random.random()) < 0.05:
            table = self.random.choice(self.tables[:2])
            with suppress(IllegalAction, Refused):
                if chance < 0.001:
                    table.act(self.bob, GIVE_UP)
                elif chance < 0.01:
                    table.chat.say(self.bob, "ね" * 60, None, 99)
                elif actions := table.run().legal_actions(table.status().seat_of(self.bob) or 0):
                    table.act(self.bob, self.random.choice(actions))
        self.online.subscriptions.check()


class Expedition:
    """Explores from one opening after another, each with its own copy of the store."""

    def __init__(self, folder, seed, share):
        self.folder, self.seed, self.share = folder, seed, share
        self.player, self.routes = furnish(folder / "furnished"), Routes()

    def explore(self, name, most_steps=MOST_STEPS):
        for _ in range(MOST_BEGINNINGS):
            if not self._explore(name, most_steps).has_more_to_try:
                break

    def _explore(self, name, most_steps):
        copy = copytree(self.folder / "furnished", mkdtemp(dir=self.folder), dirs_exist_ok=True)
        store = open_local_profile(Path(copy)).database
        visit = Visit("b", "", 9, True, "http://localhost", None) if name in IN_A_BROWSER else None
        player = Browsers(store).visit("b", "Chromium", "") if visit else self.player
        arcade = new_arcade(profile=Profile(store, player))
        arcade.context.scripted = False
        explorer = Explorer(arcade, name, OPENINGS[name], self.routes, self.seed, self.share)
        explorer.verified = {it.uid for it in explorer.profile.replays.all()}  # They are made up.
        if name not in ALONE:
            key = None if visit else "SHA256:ann"
            arcade.context.online = OnlineServices(explorer.profile, key, Limits(), visit=visit)
        if name in ON_A_SERVER:
            others = OtherPlayers(arcade.context.online, self.seed)
            arcade.tables, explorer.meanwhile = others.tables, others.act
        with closing(store):
            return explorer.play(most_steps)
