import os
import re
import shutil
import subprocess
import sys
import tomllib
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import BRAWL, ROOT, SALON, gifted, played
from nightpost.core.data import from_toml
from nightpost.core.wording import GLOSSARY, LANGUAGES, Voice
from nightpost.core.wording.languages import messages, words
from nightpost.tui.programs import main
from strategies import random_command, random_orders

ENGLISH, FRENCH = messages("en"), messages("fr")


def blanks(template):
    return {name: form for _, name, form, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_same_blanks_and_known_glossaries(language):
    for key, text in messages(language).items():
        assert blanks(text).keys() == blanks(ENGLISH.get(key, text)).keys(), key
        assert all(form in ("", "+", "and", *GLOSSARY) or "|" in form for form in blanks(text).values()), key


def test_french_is_whole():
    assert FRENCH.keys() == ENGLISH.keys()
    assert {name: list(terms) for name, terms in words("fr").items()} == {n: list(t) for n, t in words("en").items()}
    same = [key for key, text in FRENCH.items() if text == ENGLISH[key]]
    assert [key for key in same if len(re.sub(r"{.*?}", "", FRENCH[key]).split()) > 3] == []


def test_zero_is_plural_in_english_only():
    assert Voice("en")("size.dice", dice=0, difficulty=6) == "0 dice, diff 6"
    assert Voice("fr")("size.dice", dice=0, difficulty=6) == "0 dé, diff 6"


def test_french_shortens_a_word_before_a_vowel_in_any_sentence():
    say = Voice("fr")
    titles = [say("order.title.orders", name=name) for name in ("Inés", "Étienne", "Yves", "Yann", "Maëlle")]
    assert [title[7:] for title in titles] == ["d'Inés", "d'Étienne", "d'Yves", "de Yann", "de Maëlle"]
    assert say("repaired", who="Ana") == "L'armure d'Ana est réparée."
    assert say("doubt.guess.handle", handle="Ivy", name="Ana") == "Est-ce qu'Ivy joue Ana ?"
    assert say("act.do", who="Ana", text="fait signe de avancer") == "Ana : fait signe de avancer."


@pytest.mark.parametrize(
    ("line", "language", "has", "lacks"),
    [
        ("Ana: ritte", "fr", "à la place de « ritte »", "bite"),
        ("Ana: ignore", "en", "found “ignore”", "soigne"),
        ("Ana: ignore", "fr", "à la place de « ignore »", "soigne"),
        ("Ana: esqive", "fr", "dire esquive", "dodge"),
        ("Ana: dodg", "en", "mean dodge", "esquive"),
        ("Ana: attak Thug", "fr", "dire attaque", "attack"),
        ("Ana: couvert zzz", "fr", "léger, moyen, lourd", "light"),
        ("blesser Ana 1 zzz", "fr", "contondants, létaux, aggravés", "bashing"),
    ],
)
def test_suggestions_and_choices_are_in_the_readers_language(line, language, has, lacks):
    reason = played(BRAWL + "round").play(line).refusal.reason(language)
    assert has in reason and lacks not in reason


@pytest.mark.parametrize(
    ("line", "english", "french"),
    [
        ("edit Ana: str 4, no weapon", "edit Ana: str 4, no weapon", "modifier Ana: force 4, non arme"),
        ("!Ana: punch Thug else Wolf", "!Ana: punch Thug else Wolf", "!Ana: coup de poing Thug sinon Wolf"),
        ('Ana: fait "dodge the rain"', 'Ana: do "dodge the rain"', 'Ana: fait "dodge the rain"'),
        ("add 2 gunmen", "add 2 gunmen", "ajouter 2 Porte-flingue"),
        ("add Rage: mortal", "add Rage: mortal", "ajouter Rage: mortel"),
    ],
)
def test_an_undo_names_the_command_in_the_readers_language(line, english, french):
    for language, said in (("en", english), ("fr", french)):
        game = played(f"{BRAWL}round\n{line}", language=language)
        assert [game.must(step).text(game.say).split("\n")[0].endswith(said) for step in ("undo", "redo")] == [True] * 2


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('like = "phpb"', "« like » vaut « phpb »"),
        ("limit = 1\nfold = [b]", "la ligne 2"),
        ('limit = "many"', "« limit » a une valeur impossible"),
        ("limits = 1", "clé inconnue, « limits »"),
    ],
)
def test_a_faulty_dialect_file_is_named_and_explained_in_french(home, written, cause):
    (home / "dialects").mkdir(parents=True)
    (home / "dialects" / "mine.toml").write_text(written, encoding="utf-8")
    game = played("add thug\npublier texte")
    assert re.search(f"mine.toml.*{cause}", game.play("post mine").refusal.reason("fr"))


def vocabulary(language):
    texts = [re.sub(r"{[^|}]*}|{\w+:", " ", text) for text in messages(language).values()]
    texts += [word for terms in words(language).values() for spellings in terms.values() for word in spellings]
    return set(re.findall(r"\w{3,}", " ".join(texts).lower()))


ONLY_ENGLISH = vocabulary("en") - vocabulary("fr")


def english_in(text):
    unquoted = re.sub(r'«[^»]*»|"[^"]*"|a trick|it rains|Thug|Wolf', "", text)
    return ONLY_ENGLISH.intersection(re.findall(r"\w+", unquoted.lower()))


@pytest.mark.parametrize("opening", [BRAWL, SALON, gifted("forum")], ids=["tabletop", "live action", "powers"])
@given(chance=st.randoms(use_true_random=True))
def test_a_french_evening_has_no_english_whatever_is_typed(opening, chance):
    game = played(opening + "round", language="fr")
    for _ in range(12):
        if len(game.chronicle.scene.roster) < 2:
            break
        fighter = chance.choice(game.chronicle.scene.roster)
        orders = f"{fighter.name}: {random_orders(chance, game.chronicle, fighter)}"
        line = chance.choice([orders, random_command(chance, game.chronicle), "undo", "auto\nresolve\nround"])
        outcome = game.play(line)
        assert english_in(outcome.refusal.reason("fr") if outcome.refusal else outcome.text(game.say)) == set(), line


@pytest.mark.parametrize("rules", ["forum", "v20", "larp"])
def test_every_power_is_described_in_french(rules):
    game = played(f"rules {rules}", language="fr")
    assert english_in(game.must("pouvoirs").text(game.say)) == set()


@pytest.mark.parametrize("arguments", ["--help", "run --help", "run", "fly"])
def test_the_programs_own_help_is_french_too(arguments, capsys):
    with pytest.raises(SystemExit):
        main(["--language", "fr", *arguments.split()])
    printed = "".join(capsys.readouterr())
    assert printed and english_in(re.sub(r"-+\w+|\b(demo|open|run|verify)\b", "", printed)) == set()


def test_a_new_folder_is_a_new_language_and_english_fills_its_gaps(tmp_path):
    for layer in ("core", "saves", "tui"):
        shutil.copytree(ROOT / layer, tmp_path / "nightpost" / layer)
    folder = tmp_path / "nightpost/core/wording/locales/pl"
    (folder / "messages").mkdir(parents=True)
    pages = {
        "language.toml": 'plurals = ["1", "(.*[^1])?[2-4]"]',
        "words.toml": '[verb]\nwait = "czeka"',
        "messages/all.toml": '''"act.wait" = "{who} czeka."
            "effect.timed" = "{who}: {on:affected} {amount:+}, {rounds:runda|rundy|rund}{label}."''',
    }
    for name, text in pages.items():
        (folder / name).write_text(text, encoding="utf-8")
    effects = "effect Ana dice 1 for 22\neffect Ana dice 1 for 12"
    script = f"set language pl\nadd Ana: mortal\nround\n{effects}\nAna: czeka\nresolve\npost text"
    program = [sys.executable, "-c", "from nightpost.tui.programs import main; main()", "--language", "pl", "run", "-"]
    done = subprocess.run(program, input=script.encode(), capture_output=True, env=os.environ | {"PYTHONPATH": "."})
    for said in ("22 rundy", "12 rund.", "Ana czeka.", "Where everyone stands"):
        assert said in done.stdout.decode(), done.stderr


def test_the_standard_parser_reads_every_table_alike():
    files = list((ROOT / "core").rglob("*.toml"))
    assert files and all(tomllib.loads(text := file.read_text(encoding="utf-8")) == from_toml(text) for file in files)
