import ast
import re
from string import Formatter

import pytest

from helpers import ROOT
from nightpost.core.model.fight import SETTINGS
from nightpost.core.rules.systems import PRESETS, for_preset
from nightpost.core.syntax.parse import READERS
from nightpost.core.wording import LANGUAGES, PHRASES, Voice
from nightpost.core.wording.glossary import GLOSSARY

SPEAKERS = {"say", "message", "Message", "Malformed", "Illegal", "Ambiguous", "Refusal", "act", "forbid", "refusing"}


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_phrase_is_in_every_language_with_the_same_blanks():
    for key, texts in PHRASES.items():
        assert len(texts) == len(LANGUAGES) and all(texts), key
        assert fields(texts[0]) == fields(texts[1]), key


def test_every_term_is_in_every_language():
    for name, terms in GLOSSARY.items():
        assert all(len(words) == len(LANGUAGES) and all(words) for words in terms.values()), name


def test_no_sentence_is_left_in_english():
    same = [key for key, (english, french) in PHRASES.items() if english == french]
    assert [key for key in same if len(re.sub(r"{.*?}", "", PHRASES[key][0]).split()) > 3] == []


def keys_in_the_source():
    for path in (path for layer in ("core", "saves", "tui") for path in (ROOT / layer).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                called = ast.unparse(node.func)
                prefix = "doubt." if called.endswith("doubts.add") else "key." * (called == "key")
                first = node.args[2 % len(node.args)] if called == "key" else node.args[0]
                speaks = called.rpartition(".")[2] in SPEAKERS or called == "table.tell" or prefix
                if speaks and (called != "key" or len(node.args) == 3):
                    choices = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
                    yield from (prefix + each.value for each in choices if isinstance(each, ast.Constant))


def test_every_key_in_the_source_has_its_words():
    keys = set(keys_in_the_source())
    assert len(keys) > 400
    assert keys - set(PHRASES) == set()


@pytest.mark.parametrize("preset", PRESETS)
def test_every_option_verb_and_command_has_its_words(preset):
    system = for_preset(preset)
    keys = {f"option.{name}.{value}" for name, values in (system.options | SETTINGS).items() for value in values}
    keys |= {f"verb.{verb}" for verb in system.verbs} | {
        f"{kind}.{name}" for name in READERS for kind in ("usage", "does")
    }
    assert keys - set(PHRASES) == set()
    assert set(system.verbs) <= set(GLOSSARY["verb"])
    assert set(system.weapons) <= set(GLOSSARY["weapon"])


def test_zero_is_plural_in_english_only():
    assert Voice("en")("size.dice", dice=0, difficulty=6) == "0 dice, diff 6"
    assert Voice("fr")("size.dice", dice=0, difficulty=6) == "0 dé, diff 6"


def test_de_is_shortened_before_a_vowel():
    titles = [Voice("fr")("order.title.orders", name=name) for name in ("Étienne", "Maëlle")]
    assert titles == ["Ordres d'Étienne", "Ordres de Maëlle"]
