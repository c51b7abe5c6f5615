"""Sheets in every layout and encoding. All are model-written."""

import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import BRAWL, SALON, TESTS, played
from nightpost.core import Refusal
from nightpost.core.forum.sheets import read_sheets
from nightpost.core.wording import Voice
from nightpost.saves.accepting import accept_sheets
from strategies import sheet_soup

PASTES = tomllib.loads((TESTS / "samples" / "sheets.toml").read_text(encoding="utf-8"))["pastes"]
TRAITS = {"strength": 3, "dexterity": 4, "stamina": 2, "brawl": 1, "celerity": 2, "generation": 10, "willpower": 6}
LAYOUTS = {
    "lines": "Name: Maëlle\nGeneration: 10th\nStrength: 3\nDexterity (quick): 4\nStamina: 2\n"
    "Brawl: 1\nMelee:\nCelerity 2\nWillpower: 4/6\nSire: Odo, 9th generation",
    "columns": "Nom : Maëlle   Génération : 10\nForce ●●●○○     Bagarre ●○○○○\nDextérité ●●●●○   Célérité ●●○○○\n"
    "Vigueur ●●○○○   Volonté ●●●●●●○○○○",
    "table": "# Maëlle\n| Trait | Dots |\n|---|---|\n| Strength | 3 |\n| Dexterity | 4 |\n| Stamina | 2 |\n"
    "| Brawl | 1 |\n| Celerity | 2 |\n| Generation | 10 |\n| Willpower | 6 |",
    "bbcode": "[b]Name:[/b] Maëlle\n[b]Generation:[/b] 10\n[list][*]Strength XXXOO[*]Dexterity XXXXO[*]Stamina XXOOO"
    "[*]Brawl XOOOO[*]Melee OOOOO[*]Celerity XXOOO[/list]\nWillpower 6",
    "block": "Name: Maëlle\nStr 3, Dex 4, Sta 2; Brawl 1; Celerity 2; Generation 10; WP 6",
}


def imported(data):
    Path("sheet").write_bytes(data)
    return played("import sheet").chronicle[1].sheet


def assert_is_maelle(sheet):
    assert (sheet.name.lower(), sheet.kind, sheet.rating("melee")) == ("maëlle", "vampire", 0)
    assert {trait: sheet.rating(trait) for trait in TRAITS} == TRAITS


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "change", [str, str.upper, str.lower, lambda text: text.replace("\n", "\r\n").replace(" ", " \t")]
)
def test_every_layout_reads_the_same(layout, change):
    assert_is_maelle(imported(change(LAYOUTS[layout]).encode()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_encoding_reads_the_same(encoding):
    assert_is_maelle(imported(LAYOUTS["lines"].encode(encoding)))


def test_sheets_under_titles_are_told_apart_and_unknown_gear_is_listed():
    text = (
        "✦ SŒUR AGNÈS ✦\nForce 2\nInventaire : Glock 17, chapelet, couteau\nCrinos\nForce 6\n━━━━\n"
        "~ Jean Morel ~\nGoule\nForce : 3\nEsquive 2\nÉquipement : une rapière"
    )
    agnes, jean = read_sheets(text, played("").chronicle)
    assert (agnes.name, jean.name, agnes.has("dodge"), agnes.skipped) == (
        "SŒUR AGNÈS",
        "Jean Morel",
        False,
        ["chapelet"],
    )
    assert [i.word for p in (agnes, jean) for i in p.items if i.key == "weapon"] == ["light pistol", "knife", "sword"]


def item(type, name, /, **system):
    return {"type": type, "name": name, "system": system}


ATTRIBUTES = {name: {"value": TRAITS[name], "total": 0} for name in ("strength", "dexterity", "stamina")}
ITEMS = [
    item("Power", "Célérité", type="wod.types.discipline", value=2),
    item("Melee Weapon", "Hook", damage={"attribute": "strength", "bonus": 2, "type": "lethal"}, difficulty=7),
]
LEGACY = {"attributes": ATTRIBUTES, "generation": 10, "advantages": {"willpower": {"permanent": 6, "temporary": 4}}}
ACTORS = {
    "old": {"type": "Vampire", "system": LEGACY | {"abilities": {"talent": {"brawl": {"value": 1}}}}, "items": ITEMS},
    "legacy": {"type": "Vampire", "system": LEGACY | {"abilities": {"brawl": {"value": 1}}}, "items": ITEMS},
    "current": {
        "type": "PC",
        "system": {
            "attributes": ATTRIBUTES,
            "settings": {"splat": "vampire"},
            "bio": {"splatfields": {"generation": {"value": 10}}},
        },
        "items": [
            *ITEMS,
            item("Ability", "Brawl", id="brawl", value=1),
            item("Advantage", "Willpower", id="willpower", permanent=6, temporary=4),
        ],
    },
}


@pytest.mark.parametrize("layout", ACTORS)
@pytest.mark.parametrize("wrapping", ["{}", "Here she is:\n```json\n{}\n```"], ids=["file", "chat"])
def test_foundry_exports(layout, wrapping):
    sheet = imported(wrapping.format(json.dumps({"name": "Maëlle", **ACTORS[layout]})).encode())
    assert_is_maelle(sheet)
    assert sheet.weapons == ("Hook",)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7", "text"), (b"", "No sheet with values"), (b'{"name": "x', "Foundry"), (b"Strength 3", "name")],
)
def test_a_file_that_is_no_sheet_says_why(data, cause):
    with pytest.raises(Refusal, match=cause):
        imported(data)


@pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])
def test_an_export_imports_back_unchanged_and_the_library_is_shared(opening):
    game = played(opening + "weapon Hook: melee, damage 2\nedit Ana: weapon hook, side Red\nalias Ana: Nana\nkeep Ana")
    game.must("export Ana ana.txt")
    rules = f"rules {game.chronicle.rules}\n"
    assert played(rules + "import ana.txt").chronicle[1].sheet == game.chronicle[1].sheet
    assert played(rules + "add Ana").chronicle[1].sheet == game.chronicle[1].sheet
    with pytest.raises(Refusal, match="exists"):
        game.must("export Bo ana.txt")


_KEYS = st.sampled_from(["name", "type", "system", "items", "attributes", "strength", "value", "damage", "abilities"])
_LEAVES = st.none() | st.integers() | st.floats() | st.sampled_from(["Vampire", "Melee Weapon", "Armor", "3", "\x00:"])
actors = st.recursive(_LEAVES, lambda inner: st.dictionaries(_KEYS, inner) | st.lists(inner, max_size=3), max_leaves=12)


@settings(max_examples=settings().max_examples * 3)
@given(text=sheet_soup | st.text() | st.tuples(_KEYS, actors).map(lambda kv: json.dumps(ACTORS["legacy"] | dict([kv]))))
def test_any_text_is_proposed_or_refused(text):
    game = played("")
    try:
        proposals = read_sheets(text, game.chronicle)
    except Refusal as refusal:
        assert refusal.reason("fr")
    else:
        assert proposals[0].account(game.chronicle, Voice("fr"))
        outcome = game.transact(lambda play: play.do("add", proposals[0].commands(play.chronicle, "Cy")))
        assert outcome.refusal.reason() if outcome.refusal else game.chronicle[1].name == "Cy"


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: paste["sheets"][0]["name"])
def test_the_sample_sheets(paste):
    game = played(f"rules {paste['rules']}")
    assert not accept_sheets(game, read_sheets(paste["text"], game.chronicle)).refusal
    read = [fighter.sheet for fighter in game.chronicle.scene.roster]
    assert [(sheet.name.lower(), sheet.kind) for sheet in read] == [
        (s["name"].lower(), s["kind"]) for s in paste["sheets"]
    ]
    for sheet, wanted in zip(read, paste["sheets"], strict=True):
        traits = {trait.replace("_", "-"): dots for trait, dots in wanted["traits"].items() if trait != "blood"}
        assert {trait: sheet.rating(trait) for trait in traits} == traits
