"""The GM's own powers and creatures: files, faults, and what a game stores."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import played
from nightpost.core.refusal import Refusal
from nightpost.core.rules.book.catalogue import bundled
from nightpost.core.rules.book.creatures import ENTRIES
from nightpost.core.syntax.definitions import checked, read_file
from nightpost.core.syntax.definitions.shapes import RESERVED
from nightpost.core.wording import LANGUAGES

CHILL = """# Mine.
[power."Grave Chill"]
also = ["Froid"]
target = "one"
roll = "wits + occult"
steps = [
    { do = "modify", at = "dice", by = -1 },
    { do = "damage", levels = "successes" },
]

[power.Unused]
like = "Dread Gaze"
"""
FIGHT = "add Ana: vampire, power froid\nadd Bo: mortal, npc\nround\nBo: wait\n"
CAST = "Ana: use Grave Chill on Bo\ndice Ana power 9 9\nresolve"


@pytest.fixture
def file(home):
    (home / "powers").mkdir(parents=True)
    return home / "powers" / "mine.toml"


def test_a_game_stores_what_it_uses_and_plays_on_without_the_file(file):
    file.write_text(CHILL, encoding="utf-8")
    game = played(FIGHT, "night")
    assert [definition.name for definition in game.chronicle.definitions] == ["Grave Chill"]
    game.close()
    file.unlink()
    assert played(CAST, "night").chronicle[2].wounds.lethal == 2


def test_a_changed_file_only_counts_once_it_is_loaded_and_that_undoes(file):
    file.write_text(CHILL, encoding="utf-8")
    game = played(FIGHT)
    file.write_text(CHILL.replace('"successes"', '"successes + 1"'), encoding="utf-8")
    for before, levels in (("add Cy: mortal\nCy: wait", 2), ("load", 3), ("load\nundo", 2)):
        game.must(f"{before}\n{CAST}")
        assert game.chronicle[2].wounds.lethal == levels
        game.must("undo\n" * (len(game.history.done) - 4))


def test_an_exported_character_brings_their_own_powers_and_kind():
    kind = 'define creature Rokea: like = "werewolf", counts_as = ["fish"]'
    power = 'define power Bite Down: kinds = ["Rokea"], steps = [{do = "give", what = ["bite"]}]'
    played(f'{kind}\n{power}\ndefine creature Rokea: like = "werewolf", powers = ["Bite Down"]\nadd Ka: rokea\nkeep Ka')
    fighter = played("").must("add Ka").report()["fighters"]["Ka"]
    assert (fighter["kind"], fighter["powers"], fighter["rage"]) == ("Rokea", ["Bite Down"], 5)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('target = "one"', "target = one", 4, "not TOML"),
        ('target = "one"', 'targte = "one"', 4, "Did you mean “target”"),
        ('target = "one"', 'target = "all"', 4, "Choose among"),
        ("wits + occult", "wits + ocult", 5, "“ocult” is no number, trait"),
        ("wits + occult", "__import__('os').system('x')", 5, "is no number, trait"),
        ('at = "dice", by = -1', 'at = "dice"', 7, "“by” is missing"),
        ('do = "damage"', 'do = "damages"', 8, "Did you mean “damage”"),
        ('"successes"', "1000", 8, "too large"),
        ('"successes"', "1.5", 8, "in quotes"),
        ('"successes"', '1, when = "target is elf"', 8, "“elf” is not known"),
        ('"successes"', '1, on = "always"', 8, "can be always on"),
        ('"Dread Gaze"', '"Dread Gaz"', 12, "Did you mean"),
        ('like = "Dread Gaze"', "turns = 0", 11, "does nothing"),
        ("[power.Unused]", "[Unused]", 11, "Start each entry"),
        ("[power.Unused]", '[power."Grave Chill"]', 11, "twice"),
        ('["Froid"]', "[" * 2000 + "]" * 2000, 3, "too deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_file_gets_its_line_and_its_cause(file, old, new, line, cause):
    file.write_text(CHILL.replace(old, new), encoding="utf-8")
    game = played("")
    for said in (str(game.play("load").refusal), str(game.play(FIGHT).refusal), game.must("add thug").text(game.say)):
        assert f"mine.toml, line {line}: " in said and cause in said


@pytest.mark.parametrize("system", ["tabletop", "live-action"])
def test_all_that_is_bundled_could_be_a_gms_own(system):
    for name, keys in bundled(system).items():
        assert checked("power", name, {key: keys[key] for key in keys.keys() - set(RESERVED)}, []).name == name
    assert [checked("creature", name, keys, []).name for name, keys in ENTRIES.items()] == list(ENTRIES)


_PIECES = [*CHILL.replace("=", " = ").split(" "), "\n", "true", "2", "{", "}", "[]", '""', "under", "creature", "forms"]


@given(st.lists(st.tuples(st.integers(0, 60), st.sampled_from(_PIECES)), max_size=3))
def test_a_mangled_file_is_read_or_refused(changes):
    words = CHILL.split(" ")
    for at, piece in changes:
        words[at % len(words)] = piece
    try:
        assert all(definition.name for definition in read_file(" ".join(words), []))
    except Refusal as refusal:
        assert all(refusal.reason(language) for language in LANGUAGES)
