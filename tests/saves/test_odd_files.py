"""Files as people really save them, and files past the limits."""

from pathlib import Path

import pytest

from helpers import played
from nightpost.core import limits
from nightpost.saves.home import Settings

SHEET = "Name: Clémence Lévêque\nClan: Brujah\nForce 3, Dextérité 4, Vigueur 2\n"
XML = (
    '<?xml version="1.0" encoding="ISO-8859-2"?><c><name>Łucja</name><strength>3</strength><dexterity>4</dexterity></c>'
)


def refusal_of(line, data):
    Path("file").write_bytes(data if isinstance(data, bytes) else data.encode())
    return played("add thug\nround").play(f"{line} file").refusal.reason()


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (SHEET.encode() + b"Caf\xe9", "Clémence Lévêque"),
        (SHEET.encode("cp1252"), "Clémence Lévêque"),
        (XML.encode("iso-8859-2"), "Łucja"),
        (b"Name,Strength,Dexterity,,,\n<b>Ivo</b>&nbsp;,3,4,,,\n" + b",,,,,\n" * 9000, "Ivo"),
    ],
    ids=["stray byte", "Windows", "declared", "markup and unused cells"],
)
def test_a_sheet_is_read(data, name):
    Path("file").write_bytes(data)
    [fighter] = played("import file").chronicle.scene.roster
    assert (fighter.name, fighter.sheet.rating("dexterity")) == (name, 4)


FAULTS = {
    "xlsx": ("import", b"PK\x03\x04", "as CSV"),
    "Safari": ("read", b"bplist00", "Page Source"),
    "wide": ("import", "Strength,Dexterity" + ",x" * 2000 + "\n1,2" * 2000, "too many values"),
    "JSON": ("import", '{"a":[' + "1," * 1_000_001 + "1]}", "too many values"),
    "self-closed": ("read", "<br>" + "<div/>" * 2001, "nests too deep"),
    "misclosed": ("read", "<br>" + "<div></x>" * 2001, "nests too deep"),
    "dotted keys": ("load", "a = " + "{b.b.b.b.b = " * 20 + "1" + "}" * 20, "too deep"),
    "long": ("load", "#" * (limits.FILE + 1), "the limit is 200000"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_refusal_names_its_cause(fault):
    line, data, cause = FAULTS[fault]
    assert cause in refusal_of(line, data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"[b]" = "x"', "unknown key, “[b]”"),
        ("limit = 5\nbold = “x”", "line 2"),
        ("limit = " + "[" * 2000, "line 1"),
        ("[replace]\n" + "".join(f'{a} = "{b * 99}"\n' for a, b in ("ab", "bc", "cd")), "no longer fits"),
    ],
    ids=["key", "quotes", "deep", "growing"],
)
def test_a_faulty_dialect_is_refused(home, text, cause):
    (home / "dialects").mkdir(parents=True)
    (home / "dialects" / "mine.toml.txt").write_text(text, encoding="utf-8")
    assert cause in played("narrate a").play("post mine").refusal.reason()


def test_a_track_may_be_written_with_its_minus_signs():
    game = played("define creature Imp: track = [0, -1, -7]\nadd Ana: Imp\nhurt Ana 2 lethal")
    assert game.must("").report()["fighters"]["Ana"]["penalty"] == 1


@pytest.mark.parametrize(
    ("data", "theme"),
    [('{"theme":"day"}'.encode("utf-16"), "day"), (b'{"a":' + b"[" * 5000, "night")],
    ids=["UTF-16", "deep"],
)
def test_settings_never_stop_a_start(home, data, theme):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    assert Settings.load().theme == theme


def test_a_failed_formula_is_no_rating():
    Path("file").write_bytes(b"Name,Strength,Dexterity,Stamina\nIvo,#DIV/0!,4,3")
    game = played("")
    assert "left at the default: strength 2" in game.must("import file").text(game.say)
