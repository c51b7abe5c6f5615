"""A cursor over the words of one command."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property, lru_cache
from typing import NoReturn, TypeAlias

from .. import limits
from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.definitions import Definition
from ..model.gear import SILVER, Weapon
from ..model.ground import Place
from ..model.message import Message, message
from ..refusal import Ambiguous, Malformed
from ..rules.book.creatures import all_kinds
from ..rules.book.entries import keys_of
from ..rules.systems import system_of
from ..text import CLOSE, fold, nearest
from ..wording import GLOSSARY, Voice, in_each_language
from .names import TOKEN, Key, directory, key, on_the_bench

_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:st|nd|rd|th|e|eme|m)?")
_QUOTES = {'"': '"', "«": "»", "“": "”"}
LONGEST_PHRASE = 5
LONGEST_LIST = 12  # choices that a refusal lists

Term: TypeAlias = tuple[str, str]  # a glossary, and a key in it


@cache
def phrases(glossary: str) -> dict[Key, str]:
    """Every way to say each term of a glossary. Where two terms share one, the first keeps it."""
    index: dict[Key, str] = {}
    for term, spellings in GLOSSARY[glossary].items():
        for phrase in map(fold, spellings):
            index.setdefault(tuple(phrase.split()), term)
            if "-" in phrase:
                index.setdefault(tuple(phrase.replace("-", " ").split()), term)
    return {(term,): term for term in GLOSSARY[glossary]} | index


class Words:
    def __init__(self, text: str, chronicle: Chronicle, usage: str = "orders") -> None:
        self.text, self.chronicle, self.usage = text, chronicle, usage
        self._tokens = list(TOKEN.finditer(text))
        self._folded = tuple(fold(token[0]) for token in self._tokens)
        self.at = 0

    @cached_property
    def _names(self) -> Mapping[Key, int]:
        return directory(self.chronicle)

    @property
    def _benched(self) -> Mapping[Key, int]:
        return on_the_bench(self.chronicle)

    @property
    def next(self) -> str:
        return self._folded[self.at] if self.at < len(self._folded) else ""

    def take(self, mark: str) -> bool:
        found = self.next == mark
        self.at += found
        return found

    def need(self, mark: str) -> None:
        if not self.take(mark):
            self.expected(message("expected.mark", mark=mark))

    def finish(self) -> None:
        if self.next:
            raise Malformed("words.left-over", words=self.rest()[:60], usage=message(f"usage.{self.usage}"))

    def rest(self) -> str:
        return self.span(0)

    def span(self, stop: int) -> str:
        """The text as it was typed, up to the word at `stop`, or to the end for 0."""
        tokens, self.at = self._tokens[self.at : stop or None], stop or len(self._tokens)
        return self.text[tokens[0].start() : tokens[-1].end()] if tokens else ""

    def until(self, *marks: str) -> str:
        stops = (place for place in range(self.at, len(self._folded)) if self._folded[place] in marks)
        return " ".join(self.span(next(stops, 0)).split())

    def quoted(self) -> str | None:
        token = self._tokens[self.at][0] if self.next else ""
        if len(token) > 1 and _QUOTES.get(token[0]) == token[-1]:
            self.at += 1
            return token[1:-1].strip()
        return None

    def word(self) -> str:
        self.at += 1
        return self._tokens[self.at - 1][0]

    def expected(self, what: Message | str, terms: Collection[Term] = (), names: Collection[str] = ()) -> NoReturn:
        """`terms` and `names` are what could have come here."""
        wanted = message(f"expected.{what}") if isinstance(what, str) else what
        usage = message(f"usage.{self.usage}")
        if not self.next:
            raise Malformed("words.missing", what=wanted, usage=usage)
        found, pair = self._tokens[self.at][0][:60], " ".join(self._folded[self.at : self.at + 2])

        def objection(say: Voice) -> Message:
            choices = [*(spelling for term in terms for spelling in say.spellings(*term)), *names]
            if guess := nearest(found, choices) or nearest(pair, choices, CLOSE):
                return message("words.near", what=wanted, found=found, guess=guess)
            return message("words.unexpected", what=wanted, found=found, usage=usage)

        raise Malformed("text", text=in_each_language(objection))

    def _longest(self, index: Collection[Key], most: int) -> Key:
        ahead = self._folded[self.at : self.at + most]
        return next((ahead[:size] for size in range(len(ahead), 0, -1) if ahead[:size] in index), ())

    def term(self, glossary: str, among: Collection[str] | None = None) -> str | None:
        index = phrases(glossary)
        phrase = self._longest(index, LONGEST_PHRASE)
        if not phrase or (among is not None and index[phrase] not in among):
            return None
        self.at += len(phrase)
        return index[phrase]

    def says(self, word: str, glossary: str = "word") -> bool:
        """Takes this one term if it comes next, even where another term shares its spelling."""
        phrase = self._longest(_spellings(glossary, word), LONGEST_PHRASE)
        self.at += len(phrase)
        return bool(phrase)

    def need_term(self, glossary: str, among: Collection[str] | None = None) -> str:
        if term := self.term(glossary, among):
            return term
        if term := next((term for term in among or () if self.says(term, glossary)), None):  # its spelling is shared
            return term
        terms = terms_of(glossary, among)

        def one_of(say: Voice) -> Message:
            return message("expected.one-of", choices=tuple(say.term(*term) for term in terms))

        self.expected(in_each_language(one_of) if len(terms) <= LONGEST_LIST else glossary, terms)

    def number(self, most: int = limits.RATING, *, signed: bool = False) -> int | None:
        start = self.at
        plus = signed and self.take("+")
        found = _NUMBER.fullmatch(self.next)
        if not found or (found[1][0] == "-" and (plus or not signed)):
            self.at = start
            return None
        self.at += 1
        limits.within(abs(int(found[1])), most, "number")
        return int(found[1])

    def need_number(self, least: int = 0, most: int = limits.RATING) -> int:
        number = self.number(limits.FIGHTS * 10, signed=least < 0)
        if number is None:
            self.expected("number")
        if not least <= number <= most:
            raise Malformed("number.out-of-range", number=number, least=least, most=most)
        return number

    def exact_name(self) -> int | None:
        name, names = self._longest(self._names, limits.NAME), self._names
        if len(benched := self._longest(self._benched, limits.NAME) if self._benched else ()) > len(name):
            name, names = benched, self._benched
        self.at += len(name)
        return names.get(name)

    def name(self) -> int | None:
        """The longest name or alias that comes next, else the only one that starts with these words."""
        if number := self.exact_name():
            return number
        start = self.at
        if (quoted := self.quoted()) is not None:
            spelt = key(quoted)
            if number := self._names.get(spelt) or self._benched.get(spelt) or self._starting_with(spelt):
                return number
            self.at = start
            return None
        ahead = self._folded[start : start + LONGEST_PHRASE]
        for size in range(len(ahead), 0, -1):
            if number := self._starting_with(ahead[:size]):
                self.at += size
                return number
        return None

    def _starting_with(self, words: Key) -> int | None:
        prefix = " ".join(words)
        found = self._bearing(lambda name: " ".join(name).startswith(prefix)) if prefix else set()
        if not found and len(prefix) > 2:  # `Agnès`, for Sœur Agnès
            found = self._bearing(lambda name: name[-len(words) :] == words)
        if len(found) > 1:  # the summoned bear their maker's name
            found = {number for number in found if not self.chronicle[number].summoned} or found
        if len(found) > 1:
            some = tuple(self.chronicle[number].name for number in sorted(found)[:8])
            raise Ambiguous("name.ambiguous", typed=prefix, names=some)
        return found.pop() if found else None

    def _bearing(self, fits: Callable[[Key], bool]) -> set[int]:
        """Those in the scene, or else those on the bench."""
        found = ({number for name, number in names.items() if fits(name)} for names in (self._names, self._benched))
        return next(filter(None, found), set())

    def need_text(self) -> str:
        return self.rest() or self.expected("prose")

    def need_name(self) -> int:
        if number := self.name():
            return number
        if not self._names and not self._benched:
            raise Malformed("round.nobody")
        self.expected("name", names=[name for f in self.chronicle.scene.roster for name in (f.name, *f.sheet.aliases)])

    def gear(self, kind: type) -> str | None:
        """The name of something that the GM has defined."""
        return self.own({key(name): name for name, gear in self.chronicle.gear.items() if isinstance(gear, kind)})

    def own(self, names: Mapping[Key, str]) -> str | None:
        start = self.at
        if (quoted := self.quoted()) is not None and key(quoted) in names:
            return names[key(quoted)]
        self.at = start
        name = self._longest(names, limits.NAME) if names else ()
        self.at += len(name)
        return names.get(name)

    def reach(self, glossary: str) -> int:
        """How many words the next term of a glossary would take."""
        return len(self._longest(phrases(glossary), LONGEST_PHRASE))

    def term_or_own(self, glossary: str, names: Mapping[Key, str], among: Collection[str] | None = None) -> str | None:
        """The longer of the GM's own name and a bundled one."""
        start, bundled = self.at, self.reach(glossary)
        if (own := self.own(names)) and self.at - start >= bundled:
            return own
        self.at = start
        if (quoted := self.quoted()) is not None and (term := phrases(glossary).get(key(quoted))):
            return term
        self.at = start
        return self.term(glossary, among)

    def power(self) -> str | None:
        """Of either system."""
        return self.term_or_own("power", own_names(self.chronicle.definitions, creatures=False))

    def need_power(self) -> str:
        system = system_of(self.chronicle)
        powers = system.powers(self.chronicle)
        if (power := self.power()) is None:
            own = [name for name in powers if name not in GLOSSARY["power"]]
            self.expected("power", terms_of("power", [name for name in powers if name not in own]), own)
        if power not in powers:
            raise Malformed("system.other-power", power=power, system=system.name)
        return power

    def shape(self, glossary: str) -> str | None:
        """A form or a breed, of any creature."""
        kinds = all_kinds(self.chronicle.definitions).values() if self.chronicle.definitions else ()
        names = {key(name): name for kind in kinds for name in (kind.forms if glossary == "form" else kind.breeds)}
        return self.term_or_own(
            glossary, {spelt: name for spelt, name in names.items() if name not in GLOSSARY[glossary]}
        )

    def need_shape(self, glossary: str) -> str:
        return self.shape(glossary) or self.need_term(glossary)

    def place(self) -> Place | None:
        """With or without its article, or by the start of its name."""
        places = {place.name: place for place in self.chronicle.scene.places}
        names = {spelt: name for name in places for spelt in place_keys(name)} | {key(name): name for name in places}
        if found := self.own(names):
            return places[found]
        begun = {name for spelt, name in names.items() if len(self.next) > 2 and spelt[0].startswith(self.next)}
        if len(begun) != 1 or (self.next,) in _spellings("word", "the"):
            return None
        self.at += 1
        return places[begun.pop()]

    def metres(self) -> int | None:
        """A position on the ground."""
        if not _NUMBER.fullmatch(self.next):
            return None
        position = self.need_number(-limits.DISTANCE, limits.DISTANCE)
        self.says("metres")
        return position

    def spot(self) -> Place | Combatant | int:
        """A place, a fighter, or so many metres. The longer name wins."""
        start = self.at
        place, after_place = self.place(), self.at
        self.at = start
        number = self.exact_name()
        if place and not (number and self.at >= after_place):
            self.at = after_place
            return place
        if not number and (position := self.metres()) is not None:
            return position
        if number := number or self.name():
            return self.chronicle[number]
        scene = self.chronicle.scene
        names = [*(place.name for place in scene.places), *(fighter.name for fighter in scene.roster)]
        self.expected("spot" if scene.places else "spot.no-ground", names=names)

    def group(self) -> tuple[int, ...]:
        """Everyone whose name starts with the words before the colon."""
        start = self.at
        spelt = key(self.quoted() or self.until(":"))
        bare = spelt[1:] if spelt[:1] in _spellings("word", "the") else spelt
        # `the thugs`, for Thug 1 and Thug 2.
        for wanted in filter(None, (" ".join(spelt), " ".join(bare), " ".join(bare).removesuffix("s"))):
            if found := {number for name, number in self._names.items() if " ".join(name).startswith(wanted)}:
                return tuple(sorted(found))
        self.at = start
        self.expected("name", names=[fighter.name for fighter in self.chronicle.scene.roster])

    def need_weapon(self) -> str:
        start, stock = self.at, system_of(self.chronicle).weapons
        if own := self._plain_weapon():
            return SILVER + own if self.says("silver") else own
        if self.says("silver") and (own := self._plain_weapon()):
            return SILVER + own
        self.at = start
        if foreign := self.term("weapon"):
            raise Malformed("weapon.other-system", weapon=foreign, system=system_of(self.chronicle).name)
        self.expected("weapon", terms_of("weapon", stock), self.chronicle.gear)

    def _plain_weapon(self) -> str | None:
        """The longer of the GM's own name and a stock one."""
        start = self.at
        own, own_end = self.gear(Weapon), self.at
        self.at = start
        stock = self.term("weapon", {*system_of(self.chronicle).weapons, *self.chronicle.gear})
        if own and own_end >= self.at:
            self.at = own_end
            return own
        return stock


@lru_cache(maxsize=8)
def own_names(definitions: tuple[Definition, ...], *, creatures: bool) -> dict[Key, str]:
    chosen = [each for each in definitions if (each.sort == "creature") == creatures]
    return {key(name): each.name for each in chosen for name in (*keys_of(each).get("also", ()), each.name)}


@cache
def _spellings(glossary: str, term: str) -> frozenset[Key]:
    return frozenset(tuple(fold(phrase).split()) for phrase in GLOSSARY[glossary].get(term, (term,)))


def place_keys(name: str) -> list[Key]:
    """`Crane` and `the Crane` are one place, under the articles of any language."""
    bare, articles = key(name), [article for (article,) in _spellings("word", "the")]
    if bare[0] in articles and bare[1:]:
        bare = bare[1:]
    elif elided := next((a for a in articles if a.endswith("'") and bare[0].startswith(a) and bare[0] != a), ""):
        bare = (bare[0].removeprefix(elided), *bare[1:])
    return [bare, *((a + bare[0], *bare[1:]) if a.endswith("'") else (a, *bare) for a in articles)]


def terms_of(glossary: str, among: Collection[str] | None = None) -> list[Term]:
    return [(glossary, term) for term in (GLOSSARY[glossary] if among is None else among) if term]
