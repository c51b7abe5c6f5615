"""Turns keys and their arguments into one language's sentences."""

import re
from collections.abc import Callable
from functools import cache
from string import Formatter

from ..model.gear import SILVER
from ..model.message import Arg, Message
from ..text import fold
from .languages import ENGLISH, GLOSSARY, LANGUAGES, grammar, messages, words

BY_LANGUAGE = "by-language"


def in_each_language(word: Callable[["Voice"], Message]) -> Message:
    """For a message that quotes the game's words: who will read it is not known yet."""
    return Message(BY_LANGUAGE, {language: word(Voice(language)) for language in LANGUAGES})


@cache
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Voice:
    def __init__(self, language: str = ENGLISH) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"language must be one of {LANGUAGES}, not {language!r}")
        self.language = language

    def __call__(self, key: str, /, **args: Arg) -> str:
        template = self._template(key)
        if template is None:
            raise KeyError(key)
        sentence = ""
        for text, blank, form, _ in _pieces(template):
            sentence += self._join(text, self._fill(args[blank], form or "")) if blank else text
        return sentence

    def _template(self, key: str) -> str | None:
        """English stands in for what is not translated. Only a language's own folder may know its name."""
        for language in (self.language, *LANGUAGES):
            if template := messages(language).get(key):
                return template
        return None

    def tell(self, message: Message, **more: Arg) -> str:
        if message.key == BY_LANGUAGE:
            worded = message.args.get(self.language, message.args[ENGLISH])
            return self.tell(worded, **more) if isinstance(worded, Message) else str(worded)
        # A save outlives the wording: a key that is no longer known must not stop it from opening.
        return self(message.key, **{**more, **message.args}) if self._template(message.key) else message.key

    def spellings(self, glossary: str, term: str) -> tuple[str, ...]:
        """In this language alone, if it has any. A word that the GM made up has none."""
        return words(self.language).get(glossary, {}).get(term) or GLOSSARY[glossary].get(term, ())[:1]

    def term(self, glossary: str, term: str) -> str:
        """A word of the game. One that the GM made up stays as it is."""
        if spellings := self.spellings(glossary, term):
            return spellings[0]
        if glossary in ("weapon", "armed") and term.startswith(SILVER):
            return self("silver" if glossary == "weapon" else "silver.armed", weapon=term.removeprefix(SILVER))
        if glossary in ("weapon", "armed") and term in GLOSSARY["verb"]:  # a fist is the weapon of a punch
            return self.term("verb", term)
        return self("armed.own", weapon=term) if glossary == "armed" and term else term

    def decimal(self, number: float) -> str:
        return f"{number:.1f}".replace(".", grammar(self.language).decimal)

    def percent(self, chance: float) -> str:
        """Never 0% for what may happen, nor 100% for what may not."""
        value = "<1" if 1e-9 < chance < 0.005 else ">99" if 0.995 <= chance < 1 - 1e-9 else f"{100 * chance:.0f}"
        return self("percent", value=value)

    def _fill(self, value: Arg, form: str) -> str:
        if isinstance(value, Message):
            return self.tell(value)
        if isinstance(value, tuple) and form == "and":
            return self("and", first=value[:-1], last=value[-1]) if value[1:] else "".join(value)
        if isinstance(value, tuple):
            return ", ".join(self._fill(item, form) for item in value)
        if isinstance(value, str):
            return self.term(form, value) if form else value
        if "|" in form:
            return f"{value} {self._plural(value, form.split('|'))}"
        return format(value, form).replace("-", "−")

    def _plural(self, number: int, forms: list[str]) -> str:
        choices = zip(grammar(self.language).plurals, forms, strict=False)
        return next((form for pattern, form in choices if re.fullmatch(pattern, str(abs(number)))), forms[-1])

    def _join(self, text: str, filling: str) -> str:
        rules = grammar(self.language)
        if ((elision := rules.elision).words or rules.contractions) and text.endswith(" "):
            (start, space, word), (article, _, name) = text[:-1].rpartition(" "), filling.partition(" ")
            if name and (both := rules.contractions.get(f"{word} {article}")):
                return f"{start}{space}{both} {name}"
            if (short := elision.words.get(word)) and re.match(elision.before, fold(filling[:2])):
                return start + space + short + filling
        return text + filling
