import re

import pytest

from textfiles.text import BadFile, read_text
from textfiles.toml import TomlFile


@pytest.mark.parametrize("content", [b"a\nb", b"a\r\nb", b"a\rb", b"\xef\xbb\xbfa\r\nb"])
def test_any_line_end_and_a_byte_order_mark_read_alike(write, content):
    assert read_text(write("file", content), 100) == "a\nb"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\ncafé".encode("latin-1"), "line 2: .* save it as UTF-8"),
        ("a".encode("utf-16"), "line 1: .* save it as UTF-8"),
        (b"x" * 101, "larger than the limit"),
    ],
)
def test_text_that_cannot_be_read_says_why(write, content, message):
    with pytest.raises(BadFile, match=message):
        read_text(write("file", content), 100)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "absent", tmp_path):
        with pytest.raises(BadFile, match=re.escape(f"{path}: cannot be read")):
            read_text(path, 100)


TOML = """\
name = "x"
pets = [
    { kind = "cat" },
    { kind = "dog", age = 3 },
]
[[rooms]]
name = "hall"
[[rooms]]
size = 2
name = "attic"
[keys.extra]
up = 1
"""


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["name"], 1),
        (["pets", 1, "age"], 4),
        (["rooms", 0, "name"], 7),
        (["rooms", 1], 8),
        (["rooms", 1, "name"], 10),
        (["keys", "extra", "up"], 12),
    ],
)
def test_a_value_is_traced_to_its_line(keys, line):
    assert TomlFile("file", TOML).line_of(keys) == line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = “b”", "curly quotes"),
        ("a =\xa01", "no-break space"),
        ("a = 1\nb = = 2", "line 2: not valid TOML"),
        ("a = " + "[" * 9999, "absurdly deep"),
    ],
)
def test_broken_toml_is_refused(text, message):
    with pytest.raises(BadFile, match=message):
        TomlFile("file", text)
