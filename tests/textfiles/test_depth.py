import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from textfiles import depth
from textfiles.text import BadFile
from textfiles.toml import TomlFile

LONG_KEY = "a." * 40_000 + "a"
TOO_DEEP = {
    "key": f"{LONG_KEY} = 1",
    "table": f"[{LONG_KEY}]",
    "array of tables": f"[[{LONG_KEY}]]",
    "inline": f"b = {{ {LONG_KEY} = 1 }}",
    "no value": LONG_KEY,
    "spaced": "a .\t" * 20_000 + "a = 1",
    "quoted": "\"=\".',#'." * 10_000 + "a = 1",
    "escaped": r'"\"]\\".' * 10_000 + "a = 1",
    "after a backslash": rf"b = {{ c = '\', {LONG_KEY} = 1 }}",
    "after extra quotes": f'b = {{ c = """x"""", {LONG_KEY} = 1 }}',
    "lists": "b = " + "[" * 40_000,
    "tables": "b = " + "{a=" * 20_000,
}


@pytest.fixture
def no_parsing(monkeypatch):
    monkeypatch.setattr(tomllib, "loads", lambda _: pytest.fail("it was parsed"))


@pytest.mark.parametrize("kind", TOO_DEEP)
def test_what_is_too_deep_is_refused_unparsed(kind, no_parsing):
    with pytest.raises(BadFile, match=r"line 13: .* absurdly deep"):
        TomlFile("file", f'# it\'s """\nz = 1.5\n{TOO_DEEP[kind]}', lines_before=10)


@pytest.mark.parametrize(
    "command", ["once-a-pawn moves {}", "sneak-ops check {}", "profile import {}"]
)
def test_a_board_a_chunk_and_a_profile_are_all_refused(command, glyphcade, write):
    path = write("deep.toml", TOO_DEEP["key"])
    code, _, complaint = glyphcade(*(word.format(path) for word in command.split()))
    assert (code, complaint.count("\n")) == (2, 1)
    assert "line 1: a key is absurdly deep" in complaint


def test_too_many_tables_are_refused_but_not_as_many_fractions(monkeypatch):
    monkeypatch.setattr(depth, "MOST_TABLES", 100)
    assert len(TomlFile("file", "".join(f"a{n} = 1.5\n" for n in range(200))).data) == 200
    with pytest.raises(BadFile, match="line 51: there are more than the limit of 100 tables"):
        TomlFile("file", "".join(f"a{n}.b.c = 1\n" for n in range(200)))


@given(
    st.lists(st.sampled_from(["." * 20, "[" * 20, *"\"'\\\n#=", '"""', "'''"])).map("".join),
    st.booleans(),
)
def test_strings_and_comments_may_hold_anything(words, multiline):
    data = {words: words, "figures": [1.5] * 20}
    text = "# " + "." * 20 + "\n" + tomli_w.dumps(data, multiline_strings=multiline)
    assert TomlFile("file", text).data == data
    assert depth.find_excess(text + "a." * 20)[1] == text.count("\n") + 1
