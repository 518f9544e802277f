"""The store's SQL must run on SQLite 3.34, which RHEL 9 has."""

import ast
import re
from pathlib import Path

import pytest

from saves.accounts import Accounts
from saves.database import Refused

SAVES = Path(__file__).parents[2] / "saves"
NEWER_FUNCTIONS = (
    "unixepoch|timediff|concat|concat_ws|format|if|unhex|unistr|octet_length|string_agg|jsonb?_\\w+"
    "|a?(?:sin|cos|tan)h?|atan2|ceil|ceiling|floor|trunc|degrees|radians|exp|ln|log|log2|log10"
    "|mod|pi|pow|power|sign|sqrt"
)
NEWER_SYNTAX = re.compile(
    rf"""\b(?:RETURNING|STRICT|MATERIALIZED|DISTINCT\ FROM)\b | -> | \b\d+_\d
    | \bALTER\ TABLE\ \S+\ (?:DROP|ALTER)\b | \b(?:RIGHT|FULL)\ (?:OUTER\ )?JOIN\b
    | \bON\ CONFLICT\ DO\ UPDATE\b | \bON\ CONFLICT\b.*\bON\ CONFLICT\b
    | \bPRAGMA\ table_list\b | \b(?i:{NEWER_FUNCTIONS})\(""",
    re.VERBOSE,
)


def strings_in(path):
    """Every string but the docstrings, since a query may be put together from pieces."""
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    texts = (node.value for node in constants if node not in docstrings)
    return [" ".join(text.split()) for text in texts if isinstance(text, str)]


def test_no_query_is_newer_than_sqlite_3_34():
    strings = [text for path in SAVES.rglob("*.py") for text in strings_in(path)]
    assert "PRAGMA foreign_keys = ON" in strings
    assert list(filter(NEWER_SYNTAX.search, strings)) == []


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM t RETURNING a",
        "SELECT a ->> '$.b' FROM t",
        "CREATE TABLE u (a INT) STRICT",
        "ALTER TABLE t DROP COLUMN a",
        "SELECT unixepoch()",
        "SELECT CONCAT(a, a) FROM t",
        "SELECT floor(a) FROM t",
        "WITH u AS MATERIALIZED (SELECT 1) SELECT * FROM u",
        "SELECT * FROM t FULL OUTER JOIN t",
        "INSERT INTO t VALUES (1) ON CONFLICT DO UPDATE SET a = 1",
        "INSERT INTO t VALUES (1) ON CONFLICT (a) DO NOTHING ON CONFLICT DO NOTHING",
    ],
)
def test_newer_syntax_would_be_noticed(query):
    assert NEWER_SYNTAX.search(query)


def test_a_code_for_another_key_works_once(profile):
    accounts = Accounts(profile.database)
    ann = accounts.sign_up("first", "ann", "", 1)
    code = accounts.code_for_another_key(ann)
    assert accounts.link("second", code) == "ann"
    with pytest.raises(Refused, match="wrong, used"):
        accounts.link("third", code)
    assert accounts.keys_of(ann) == ["first", "second"]
