"""Sheets in structured files. All are model-written."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheet_files as files
from helpers import played, proposed_or_refused
from nightpost.core import Refusal, limits
from nightpost.saves import Game

TRAITS = {"strength": 3, "dexterity": 4, "stamina": 2, "brawl": 1, "celerity": 2, "generation": 10, "willpower": 6}
PHYSICAL = {name: TRAITS[name] for name in ("strength", "dexterity", "stamina")}
TREES = {
    "flat": {"Name": "Maëlle", **{name.title(): str(dots) for name, dots in TRAITS.items()}},
    "wrapped": {
        "version": 2,
        "character": {
            "info": {"characterName": "Maëlle", "gen": "10th", "sire": {"name": "Odo", "generation": 9}},
            "stats": {"physical": {name[:3].upper(): {"dots": dots, "max": 5} for name, dots in PHYSICAL.items()}},
            "talents": [["Brawl", 1]],
            "disciplines": [{"id": 7, "name": "Celerity", "level": 2}],
            "willpower": {"permanent": 6, "current": 4, "max": 10},
        },
    },
    "boxes": {
        "nom": "Maëlle",
        "generation": 10,
        **{f"attr_{name}": [at < dots for at in range(5)] for name, dots in PHYSICAL.items()},
        "capacites": "Bagarre 1",
        "discipline1Name": "Célérité",
        "discipline1": 2,
        "max_willpower": 6,
        "willpower_current": 2,
    },
    "roll20": {
        "name": "Maëlle",
        "attribs": [{"name": name, "current": dots, "max": "", "id": "-M1"} for name, dots in TRAITS.items()],
    },
    "keyed": {"Maëlle": TRAITS},
}
YAML = "name: Maëlle\ngeneration: 10\nstats:\n  strength: 3\n  dexterity: 4\n  stamina: 2\n  brawl: 1\n"
POWERS = "disciplines:\n  - name: Celerity\n    score: 2\nwillpower: 6\n"
ROWS = [["Name", *TRAITS], ["Maëlle", *map(str, TRAITS.values())], ["Odo", *"2222195"]]
TEXTS = {
    **{name: json.dumps(tree) for name, tree in TREES.items()},
    "yaml": YAML + POWERS,
    "yaml with a merge": "base: &b {willpower: 6, wits: 1}\n" + YAML + "  <<: *b\ndisciplines: {celerity: 2}",
    "front matter": f"---\n{YAML}---\n# Maëlle\nShe has 3 cats.\n\nCelerity 2, Willpower 6",
    "code block": f"# Notes\n```statblock\n{YAML}{POWERS}```",
    "xml": '<pc name="Maëlle"><generation>10</generation>'
    + "".join(f'<trait name="{name}">{dots}</trait>' for name, dots in TRAITS.items())
    + "</pc>",
    "rows": "Our coterie;;;;;;;\n" + "\n".join(map(";".join, ROWS)),
    "columns": "\n".join(map(",".join, zip(*ROWS, strict=True))),
    "pasted cells": "\n".join(map("\t".join, ROWS)),
}


def imported(data, rules="forum", rest=""):
    """The report, as a program gets it."""
    Path("sheet").write_bytes(data if isinstance(data, bytes) else data.encode())
    game = Game()
    game.run(f"rules {rules}")
    game.run(f"import sheet{rest}")
    return game.report()


def assert_is_maelle(report):
    fighter = report["fighters"]["Maëlle"]
    assert (fighter["kind"], {trait: fighter["traits"][trait] for trait in TRAITS}) == ("vampire", TRAITS)


@pytest.mark.parametrize("layout", TEXTS)
def test_every_format_reads_the_same(layout):
    report = imported(TEXTS[layout])
    assert_is_maelle(report)
    assert not report["sheets"]["Maëlle"]["doubts"]


def test_a_key_that_is_given_twice_is_a_doubt_and_one_that_is_unknown_is_listed():
    sheet = imported('{"name": "Ana", "clan": "Brujah", "strength": 3, "strength": 4, "haven": "a barge"}')["sheets"][
        "Ana"
    ]
    assert (len(sheet["doubts"]), sheet["skipped"]) == (1, ["haven: a barge"])


def test_a_characters_forms_are_not_other_characters():
    forms = {"homid": PHYSICAL, "crinos": {"strength": 7, "dexterity": 5}}
    report = imported(json.dumps({"name": "Ana", "tribe": "Fianna", "attributes": forms}))
    assert [(name, each["traits"]["strength"]) for name, each in report["fighters"].items()] == [("Ana", 3)]
    assert not report["sheets"]["Ana"]["doubts"]


LAUGHS = "a_0: &a0 [x, x]\n" + "".join(f"a_{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"a":' * 100 + "1" + "}" * 100, "levels deep"),
        ('{"a":' * 100_000, "levels deep"),
        ("<?xml version='1.0'?>" + "<a>" * 100 + "</a>" * 100, "levels deep"),
        ("a_b: " + "[" * 100 + "]" * 100, "levels deep"),
        (LAUGHS, "too many values"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "3">]><a><strength>&b;</strength></a>', "entities"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b SYSTEM "sheet">]><a><name>&b;</name></a>', "entities"),
        ('<?xml version="1.0"?>\n<a><name>Ana</a>', "XML is broken or cut short at line 2"),
        (b"%PDF-1.7 and no more", "PDF file is damaged"),
        (files.exchange_file(files.vampire("Ivo"))[:200], "Grapevine file is damaged"),
    ],
    ids=range(10),
)
def test_a_file_past_its_limits_says_why(data, cause):
    with pytest.raises(Refusal, match=cause):
        imported(data)


def test_a_yaml_tag_builds_nothing():
    assert_is_maelle(imported(YAML + POWERS + "run_it: !!python/object/apply:os.mkdir [made]"))
    assert not Path("made").exists()


# Foundry.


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
    report = imported(wrapping.format(json.dumps({"name": "Maëlle", **ACTORS[layout]})))
    assert_is_maelle(report)
    assert (report["fighters"]["Maëlle"]["weapons"], report["fighters"]["Maëlle"]["willpower"]) == (["Hook"], 4)


def actor(type="PC", items=(), **system):
    Path("actor").write_text(
        json.dumps({"name": "Ana", "type": type, "system": {"attributes": ATTRIBUTES, **system}, "items": items}),
        encoding="utf-8",
    )
    return played("import actor").chronicle


def test_foundry_bows_and_thrown_weapons_are_no_guns_and_minus_signs_stay():
    def ranged(name, ability, **more):
        return item(
            "Ranged Weapon",
            name,
            attack={"ability": ability, "accuracy": -1, **more},
            damage={"attribute": "strength", "bonus": "-1"},
            difficulty=-1,
        )

    archery = item("Trait", "Archery", type="wod.types.skillsecondability", value=2) | {"_id": "a1"}
    weapons = [
        ranged("Dart", "athletics"),
        ranged("Yumi", "custom", secondaryabilityid="a1"),
        ranged("Old bow", "athletics"),
    ]
    table = actor(
        "Mortal", [archery, *weapons, item("Armor", "Jacket", isequipped=True, soak={"lethal": 1}, dexpenalty=-1)]
    )
    assert [table.gear[name].skill for name in table[1].sheet.weapons] == ["athletics", "archery", "archery"]
    dart = table.gear["Dart"]
    assert (dart.damage, dart.bonus, dart.difficulty, table.gear["Jacket"].penalty) == (-1, -1, 6, 1)


@pytest.mark.parametrize(
    "system",
    [
        {"type": "Vampire", "generation": "12", "generationmod": 2, "clan": "wod.bio.vampire.brujah"},
        {
            "settings": {"splat": "vampire"},
            "bio": {"splatfields": {"generation": {"value": 12, "mod": 2}, "clan": {"value": "Brujah"}}},
        },
    ],
)
def test_foundry_generation_is_lowered_by_its_modifier(system):
    sheet = actor(**system)[1].sheet
    assert (sheet.rating("generation"), sheet.clan) == (10, "Brujah")


def test_foundry_forms_gifts_untouched_pools_and_experience():
    items = [
        item("Trait", "Homid", type="wod.types.shapeform", isactive=False),
        item("Trait", "Crinos", type="wod.types.shapeform", isactive=True),
        item("Advantage", "Willpower", id="willpower", permanent=6, temporary=0),
        item("Power", "Razor Claws", type="wod.types.gift", level=1, isactive=False),
        item("Experience", "Session", type="wod.types.expgained", amount=9, isspent=True),
        item("Experience", "Brawl", type="wod.types.expspent", amount=4, isspent=True),
    ]
    ana = actor(items=items, settings={"splat": "werewolf"})[1]
    assert (ana.form, ana.left("willpower"), ana.sheet.powers, ana.sheet.xp) == ("crinos", 6, ("razor-claws",), 5)


def test_another_shapeshifter_is_played_as_a_werewolf_with_a_doubt():
    tree = {"name": "Ana", "type": "Changing Breed", "system": {"attributes": ATTRIBUTES, "changingbreed": "Bastet"}}
    report = imported(json.dumps(tree))
    assert report["fighters"]["Ana"]["kind"] == "werewolf"
    assert "no rules for this kind" in report["sheets"]["Ana"]["doubts"][0]


# Grapevine.

IVO = {
    "Physical": [("Quick", 4), ("Tough", 3)],
    "Negative Physical": [("Lame", 1)],
    "Abilities": [("Brawl", 2)],
    "Health Levels": [("Healthy", 2), ("Bruised", 3), ("Wounded", 2), ("Incapacitated", 1), ("Torpor", 1)],
    "Disciplines": [
        ("Fortitude: Endurance", 3),
        ("Fortitude: Mettle", 3),
        ("Thaumaturgy: Lure of Flames: Hand of Flame", 3),
    ],
    "Equipment": [("Rapier", 1)],
}


@pytest.mark.parametrize("file", [files.exchange_file, files.game_file])
def test_grapevines_binary_files(file):
    everyone = (
        files.mage("Merle", Physical=[("Quick", 3)]),
        files.werewolf("Tam", Physical=[("Wiry", 6)], Gifts=[("Ahroun: Razor Claws", 3)]),
        files.ghoul("Otis", Physical=[("Wiry", 4)], Numina=[("Disciplines: Potence: Prowess", 3)]),
        files.vampire("Ivo Lantèrne", **IVO),
    )
    report = imported(file(*everyone), "larp")
    merle, tam, otis, ivo = report["fighters"].values()
    assert [each["kind"] for each in (merle, tam, otis, ivo)] == ["mortal", "werewolf", "ghoul", "vampire"]
    assert (tam["tribe"], tam["unplayed"], otis["traits"]["potence"]) == ("Fianna", ["Razor Claws"], 1)
    wanted = {
        "physical": 7,
        "blood": 9,
        "willpower": 3,
        "xp": 3,
        "clan": "Gangrel",
        "weapons": ["rapier"],
        "health_levels": 10,  # with the one that Mettle gives
    }
    assert {key: ivo[key] for key in wanted} == wanted
    assert [ivo["traits"][trait] for trait in ("brawl", "fortitude", "lure-of-flames", "generation")] == [2, 2, 1, 11]
    assert "nature: Loner" in report["sheets"]["Ivo Lantèrne"]["skipped"]
    assert report["sheets"]["Merle"]["doubts"]


def test_grapevines_xml_with_its_doubled_attribute_and_its_encoding():
    xml = '<?xml version="1.0"?><grapevine><vampire name="Zoé" willpower="3" aura="Red" aura="+1"/></grapevine>'
    assert imported(xml.encode("cp1252"), "larp")["fighters"]["Zoé"]["willpower"] == 3


def test_some_of_a_troupe_are_picked_by_name():
    troupe = files.game_file(
        *(files.vampire(f"Ivo {number}", Physical=[("Quick", 3)]) for number in range(limits.FIGHTERS + 1))
    )
    Path("troupe.gv3").write_bytes(troupe)
    game = played("rules larp\nimport troupe.gv3: ivo 7, 300")
    assert [fighter.name for fighter in game.chronicle.scene.roster] == ["Ivo 7", "Ivo 300"]
    with pytest.raises(Refusal, match="Name those"):
        game.must("import troupe.gv3")


# PDF.


def mrgone(**fields):
    ticked = {1: 3, 9: 4, 17: 2, 97: 1, 313: 2}
    dots = {f"dot{start + at}": at < ticked.get(start, 0) for start in range(1, 361, 8) for at in range(8)}
    dots |= {f"willdot{at + 1}": at < 6 for at in range(10)} | {f"hdot{at + 1}": at < 7 for at in range(10)}
    names = {f"disciplines{row}": "" for row in range(1, 7)} | {"disciplines1": "Celerity"}
    return dots | names | {"name": "Maëlle", "Clan": "Toreador", "gen": "Tenth", "back1": "Herd", **fields}


def test_a_mrgone_form_says_which_order_of_abilities_it_assumed():
    report = imported(files.pdf(mrgone(abilities4="boxing", combat1="Katana", combat13="Str+3", health1="X")))
    assert_is_maelle(report)
    fighter, sheet = report["fighters"]["Maëlle"], report["sheets"]["Maëlle"]
    assert (fighter["specialties"], fighter["weapons"], fighter["lethal"]) == ({"brawl": "boxing"}, ["Katana"], 1)
    assert "V20" in sheet["remarks"][0]
    assert any("Herd" in each for each in sheet["skipped"])


def test_the_printed_page_tells_a_revised_form_from_a_later_one():
    printed = (
        "Alertness Athletics Brawl Dodge Empathy Expression Intimidation Leadership Streetwise Subterfuge AnimalKen"
    )
    printed += " Crafts Drive Etiquette Firearms Melee Performance Security Stealth Survival Academics Computer Finance"
    report = imported(
        files.pdf(mrgone(), [*printed.split(), "Investigation Law Linguistics Medicine Occult Politics Science"])
    )
    traits = report["fighters"]["Maëlle"]["traits"]
    assert (traits["dodge"], traits["brawl"], report["sheets"]["Maëlle"]["remarks"]) == (1, 0, [])


def test_any_other_pdf_is_read_by_its_fields_or_its_text():
    assert_is_maelle(imported(files.pdf(TREES["flat"])))
    lines = [f"{name.title()} {dots}" for name, dots in TRAITS.items()]
    assert_is_maelle(imported(files.pdf(printed=lines), rest=" as Maëlle"))


# Anything at all.

_KEYS = st.sampled_from(
    [
        "name",
        "type",
        "system",
        "items",
        "attributes",
        "strength",
        "value",
        "damage",
        "abilities",
        "disciplines",
        "gifts",
        "weapons",
        "armor",
        "health",
        "max",
        "current",
        "specialty",
        "willpower",
        "blood",
        "path",
        "xp",
        "crinos",
        "gift1_name",
        "clan",
        "generation",
        "physical",
    ]
)
_LEAVES = st.none() | st.booleans() | st.integers(-3, 200) | st.floats()
_LEAVES |= st.sampled_from(
    ["Vampire", "Melee Weapon", "Armor", "3", "\x00:", "Potence", "knife", "Strength", "²", "-1"]
)
trees = st.recursive(_LEAVES, lambda inner: st.dictionaries(_KEYS, inner) | st.lists(inner, max_size=3), max_leaves=14)


@settings(max_examples=settings().max_examples * 3)
@given(
    start=st.sampled_from([ACTORS["legacy"], ACTORS["current"], TREES["flat"]]),
    more=st.dictionaries(_KEYS, trees, max_size=3),
    rules=st.sampled_from(["forum", "larp"]),
)
def test_any_tree_is_proposed_or_refused(start, more, rules):
    proposed_or_refused(json.dumps(start | more), rules)


BINARY = [files.game_file(files.vampire("Ivo", **IVO)), files.pdf(TREES["flat"])]


@given(data=st.sampled_from(BINARY), changes=st.lists(st.tuples(st.integers(6, 1200), st.integers(0, 255)), max_size=4))
def test_any_damage_to_a_binary_file_is_proposed_or_refused(data, changes):
    damaged = bytearray(data)
    for place, byte in changes:
        damaged[min(place, len(data) - 1)] = byte
    proposed_or_refused(bytes(damaged), "larp")
