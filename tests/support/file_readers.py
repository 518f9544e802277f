"""Each reader of a file, given a mutant. What it accepts is then used as the arcade would."""

import re
import zipfile
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from chunks.codes import code_of, room_in
from chunks.draft import read_draft
from chunks.library import room_ids, shipped_source
from chunks.reader import SIZE_LIMIT
from chunks.rewriter import rewritten
from chunks.variants import VARIANTS, built_from, read_overlays
from chunks.writer import text_of
from games import GAME_IDS
from games.nichimoto.importing.files import read_set
from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from games.once_a_pawn.boards import written_board
from games.sneak_ops.editor.preview import Preview
from maps.chessboard.reader import parse_board
from maps.chessboard.writer import board_text
from saves.agenda import agenda_of
from saves.profile import open_local_profile
from saves.recordings import parse_recording, read_recording, recording_of
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.released.contents import contents_of
from tests.support import decks
from tests.support.careers import fill_career
from tests.support.dailies import begin, give_up
from tests.support.mutating import mutant_of
from tests.support.playing import CONTROLS, TODAY, new_arcade, new_run
from tests.support.workshop import corridor, keep
from textfiles.text import BadFile, read_text
from tui.cli.scripts.player import length_of
from tui.cli.scripts.reader import read_script
from tui.games.registry import control_groups, find_bad_keys, ui_of
from tui.games.sneak_ops.starting import read_chunk
from tui.kit.canvas.frame import Frame
from tui.kit.keys import Keymap
from tui.screens.replays.cast import draw_page
from tui.screens.replays.player import ReplayPlayer

TESTS = Path(__file__).parents[1]
RELEASED = TESTS / "released" / "0.1.0"
SCRIPT = (
    b"drag 1 2 3 4 right\nresize 90 30\nscroll 1 1 up\nwait 1.5 # so\npress a ctrl+q\nhover 3 4\n"
    b"click 7 8\ntype c3-c9\npaste a b\nchoose New game\nexpect Score\n"
)
ROWS = [("No", "Hanzi", "Pinyin", "English"), (1, "马", "mǎ", "horse"), (2, "鱼", "yú", "fish")]
ROWS += [(3, "鸟", "niǎo", "a <b>bird</b>"), (4, "猫", "māo", "cat"), (5, "山", "shān", "hill")]
ANKI_HEADER = "#separator:tab\n#html:true\n#columns:No\tHanzi\tPinyin\tEnglish\n#guid column:1\n"
PROFILE_SECTION = re.compile(rb"^(?=\[\[(?:scores|first|spoiled|susp|values|replays)|\[end)", re.M)


def damaged(folder, sample, random, name="mutant"):
    (folder / name).write_bytes(mutant_of(sample, random))
    return folder / name


def key_script(folder, random):
    assert length_of(read_script(damaged(folder, SCRIPT, random))) >= 0


def _room_text(random):
    text = shipped_source("rooms", random.choice(room_ids())).text
    return re.sub(r"(?m)^# .*\n", "", text)


def chunk(folder, random):
    run = new_run(
        "sneak-ops", chunk=read_chunk(damaged(folder, _room_text(random).encode(), random))
    )
    run.act("run n")
    run.advance_to(40)


def draft(folder, random):
    text = read_text(damaged(folder, _room_text(random).encode(), random), SIZE_LIMIT)
    read = read_draft(text)
    assert read_draft(text_of(read)) == read
    edited = replace(read, name="Edited", guards=read.guards[1:])
    assert read_draft(rewritten(text, edited)) == edited
    Preview(read)


def overlays(folder, random):
    room_id = random.choice(room_ids())
    path = damaged(folder, (VARIANTS / f"{room_id}.toml").read_bytes(), random)
    for overlay in read_overlays(path).values():
        built_from(shipped_source("rooms", room_id), overlay)


def room_code(_, random):
    sent = read_draft(_room_text(random))
    assert room_in(mutant_of(code_of(sent).encode(), random).decode(errors="replace")) == sent


def board(folder, random):
    path = damaged(folder, (TESTS / "snapshots" / "middle_game.toml").read_bytes(), random)
    position = parse_board(path, text := read_text(path, SIZE_LIMIT))
    assert board_text(parse_board(path, board_text(position))) == board_text(position)
    written_board(path, text)
    run = new_run("once-a-pawn", board=text)
    if not run.over:
        run.act(random.choice(run.legal_actions(seat := run.status.to_act)), seat)
    _draw(parse_recording(path, recording_of(run).decode()))


def _play_set(path):
    items = read_set(path).cards.items
    assert all(it.symbol and it.reading for it in items)
    assert len({it.symbol for it in items}) == len(items)


def word_list(folder, random):
    separator = random.choice([",", ";", "\t", " - ", " | "])
    text = "".join(separator.join(map(str, row)) + "\n" for row in ROWS)
    if separator == "\t":
        text = ANKI_HEADER + text.partition("\n")[2]
    _play_set(damaged(folder, text.replace("hill", '"hill, peak"').encode(), random, "set.txt"))


def _archive(names, folder, random):
    """Damage either the archive itself or, since its checksums would stop that, a member."""
    name = random.choice(names)
    path = decks.FORMATS[name](folder / name, {"Words": ROWS})
    if random.random() < 0.3:
        return _play_set(damaged(folder, path.read_bytes(), random, name))
    with zipfile.ZipFile(path) as archive:
        members = {it: archive.read(it) for it in archive.namelist()}
    (member,) = random.choices(list(members), list(map(len, members.values())))
    return _play_set(decks.archive(path, members | {member: mutant_of(members[member], random)}))


@cache
def _context():
    return new_arcade().context


def _draw(recording):
    replay = ReplayPlayer(ui_of(recording.setup.game), _context(), recording.playback())
    replay.seek(replay.playback.length)
    draw_page(Frame.blank(80, 24), replay)


@cache
def _beginnings():
    paths = [*(TESTS / "replays").glob("*.jsonl"), *RELEASED.glob("*.jsonl")]
    paths.append(TESTS / "replays" / "battles" / "1.jsonl")
    case = recording_of(new_run("espionage", case="easy"))
    return [b"".join(it.read_bytes().splitlines(True)[:6]) for it in sorted(paths)] + [case]


def recording(folder, random):
    _draw(read_recording(damaged(folder, random.choice(_beginnings()), random)))


@cache
def _exports():
    """This release's and 0.1.0's, each as its heading and its entries."""
    own = open_local_profile(None)
    import_profile(own, RELEASED / "profile.toml", find_bad_keys)
    fill_career(own)
    keep(own, corridor())
    LearningStore(own).keep_set("letters", [Item(it, it.upper()) for it in "abcde"])
    for game_id in ("parasites", "once-a-pawn"):
        give_up(begin(own, game_id))
    with TemporaryDirectory() as folder:
        export_profile(own, path := Path(folder, "export"))
        texts = path.read_bytes(), (RELEASED / "profile.toml").read_bytes()
    return [PROFILE_SECTION.split(text)[:-1] for text in texts]


def _import(folder, text):
    (path := folder / "profile.toml").write_bytes(text + b"\n[end]\n")
    own = open_local_profile(None)
    with closing(own.database):
        before = contents_of(own)
        try:
            import_profile(own, path, find_bad_keys)
        except BadFile:
            assert contents_of(own) == before
            raise
        agenda_of(own, TODAY)
        for game_id in GAME_IDS:
            for leaderboard in own.scores.leaderboards(game_id):
                own.scores.ranking(leaderboard)
        keymap = Keymap(own.settings.keys, control_groups)
        assert all(map(keymap.labels, CONTROLS))
        export_profile(own, path)
        try:
            import_profile(own, path, find_bad_keys)
        except BadFile as error:
            raise AssertionError("its own export is refused") from error


def profile(folder, random):
    heading, *entries = random.choice([*_exports(), _exports()[0]])
    kinds = {re.sub(rb"[\d-]+", b"", it[:60]): it for it in random.sample(entries, len(entries))}
    entry = random.choice([it for _, it in sorted(kinds.items()) if len(it) < 9000])
    _import(folder, heading + mutant_of(entry, random))


def settings(folder, random):
    heading = random.choice(_exports())[0]
    if b"written_by" in heading and random.random() < 0.5:
        heading += b'[other_settings]\nkeys = \'{"up": ["i", "up"]}\'\nmusic_volume = "3"\n'
    _import(folder, mutant_of(heading, random))


FILE_READERS = {
    "key scripts": key_script,
    "chunks": chunk,
    "drafts": draft,
    "overlays": overlays,
    "room codes": room_code,
    "boards": board,
    "word lists": word_list,
    "spreadsheets": partial(_archive, ["a.xlsx", "a.ods"]),
    "Anki packages": partial(_archive, ["old.apkg", "NEW.APKG"]),
    "recordings": recording,
    "profiles": profile,
    "settings": settings,
}
