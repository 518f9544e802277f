import pytest

from tests.support.terminal import GLYPHCADE, Terminal
from tui.kit.terminal import probe


def examined(column=4, size=(80, 24), **environment):
    """What the doctor says in a terminal that answers with this column, in one line."""
    with Terminal([*GLYPHCADE, "doctor"], size, **environment) as terminal:
        terminal.until(lambda: probe.ON_THIS_ROW.encode() in terminal.output)
        if column:
            terminal.send(f"\x1b[{probe.ROW};{column}R")
        assert terminal.wait_for_exit() == 0
        return " ".join(terminal.output.decode().split())


@pytest.mark.slow
def test_all_is_well_in_a_good_terminal(profile):
    said = examined(SDL_AUDIO_DRIVER="dummy", LC_ALL="C.UTF-8")
    assert "!!" not in said
    for words in ("80x24", "true colour", "text is UTF-8", "A device opened", "and whole"):
        assert words in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("terminal", "words"),
    [
        ({"column": 7, "LC_ALL": "C"}, ["text is not UTF-8", "Set LC_ALL=C.UTF-8", "No sound"]),
        ({"column": 5, "size": (70, 20)}, ["two cells wide", "70x20. Make it 80x24"]),
        ({"column": None, "STY": "1", "TERM": "screen"}, ["--ascii", "16 colours", "GNU screen"]),
    ],
)
def test_each_trouble_is_named_with_what_to_change(terminal, words):
    said = examined(**terminal)
    assert [it for it in words if it not in said] == []


@pytest.fixture
def doctor(glyphcade, monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "so that no sound process is started")
    return lambda: glyphcade("doctor")


def test_it_makes_no_store_and_sends_no_codes_down_a_pipe(doctor, home):
    code, said, _ = doctor()
    assert (code, home.exists(), "\x1b" in said) == (0, False, False)
    assert "will be made when you first play" in said
    assert "Only --headless can play here" in said


def test_a_damaged_store_fails_the_check_and_is_left_alone(doctor, home):
    home.mkdir()
    (home / "glyphcade.sqlite").write_text("not a store" * 100)
    code, said, _ = doctor()
    assert (code, "is damaged" in said) == (1, True)
    assert (home / "glyphcade.sqlite").read_text() == "not a store" * 100


def test_a_data_folder_that_cannot_be_made_fails_the_check(doctor, home):
    home.write_text("a file")
    code, said, _ = doctor()
    assert (code, "is not a folder that may be written to" in said) == (1, True)
