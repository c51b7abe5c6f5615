"""Which fighter a player means: by name, alias, part of a name, or a slip of the finger."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from .lexicon import LONGEST, Lexicon, Phrase
from .words import spelt


class Named(NamedTuple):
    size: int  # in words
    who: tuple[int, ...]  # all whom it may mean
    sure: bool


class Names:
    def __init__(self, chronicle: Chronicle, lexicon: Lexicon) -> None:
        self._chronicle, self._lexicon = chronicle, lexicon
        self._whole: dict[Phrase, int] = {}
        self._parts: defaultdict[str, list[int]] = defaultdict(list)
        for fighter in chronicle.scene.roster:
            for name in (*fighter.sheet.aliases, fighter.name):
                words = spelt(name)
                self._whole[words] = fighter.number
                if words[1:] and words[0] in lexicon.common:
                    self._whole.setdefault(words[1:], fighter.number)
            for word in () if fighter.hidden else dict.fromkeys(spelt(fighter.name)):
                if len(word) > 2 and word not in lexicon.common:
                    self._parts[word].append(fighter.number)
        self._near: dict[str, tuple[str, bool]] = {}

    def at(self, words: Sequence[str], place: int) -> Named | None:
        ahead = tuple(words[place : place + LONGEST])
        if not ahead:
            return None
        if named := self._spelt_right(ahead):
            return named
        if named := self._abbreviated(ahead):
            return named
        word, sure = self._nearest(ahead[0])
        named = self._spelt_right((word, *ahead[1:])) if word else None
        sure = sure or bool(named and named.size > 1 and ahead[0][:-1] == word)  # `guards 1 and 2`
        return named and named._replace(sure=named.sure and sure)

    def whole(self, word: str) -> int:
        return self._whole.get((word,), 0)

    def group(self, word: str, author: Combatant) -> list[int]:
        """All the standing foes whom `guard` or `guards` names."""
        bearers = self._parts.get(word) or self._parts.get(word[:-1], [])
        return [
            who for who in bearers if self._chronicle[who].state == "up" and self._chronicle[who].side != author.side
        ]

    def sibling(self, who: int, number: int) -> int:
        """Thug 2, for Thug 1 and 2. For nobody, the one fighter in sight who has that number."""
        if who:
            return self._whole.get((*spelt(self._chronicle[who].name)[:-1], str(number)), 0)
        numbered = [
            f.number for f in self._chronicle.scene.roster if not f.hidden and spelt(f.name)[-1:] == (str(number),)
        ]
        return numbered[0] if len(numbered) == 1 else 0

    def _spelt_right(self, ahead: Phrase) -> Named | None:
        for size, name in self._spellings(ahead):
            if size <= len(ahead) and (who := self._whole.get(name)):
                return Named(size, (who,), True)
        bearers = self._parts.get(ahead[0], [])
        size = 1
        while size < len(ahead) and (both := [who for who in bearers if who in self._parts.get(ahead[size], ())]):
            bearers, size = both, size + 1
        standing = [who for who in bearers if self._chronicle[who].state == "up"] or bearers
        return Named(size, tuple(standing), len(standing) == 1) if standing else None

    def _abbreviated(self, ahead: Phrase) -> Named | None:
        """`T2` or `braco 2`, where only one name starts so and has that number."""
        short, number = (*ahead, "")[:2]
        if (
            not number.isdecimal()
            or not short.isalpha()
            or short in self._lexicon.known
            or short in self._lexicon.common
        ):
            return None
        found = {who for name, who in self._whole.items() if name[-1:] == (number,) and name[0].startswith(short)}
        return Named(2, tuple(found), True) if len(found) == 1 else None

    def _spellings(self, ahead: Phrase) -> Iterator[tuple[int, Phrase]]:
        """The words as they are, then `thug two`, `thug #2` and `second thug` as `thug 2`."""
        kinds = self._lexicon.kinds
        yield from ((size, ahead[:size]) for size in range(len(ahead), 0, -1))
        for family in (2, 1):
            for gap in (0, *(size for size, _ in kinds["numbering"].at(ahead, family))):
                numeral = "".join(ahead[family + gap : family + gap + 1])
                yield family + gap + 1, (*ahead[:family], kinds["number"].get((numeral,), numeral))
            if rank := kinds["rank"].get(ahead[:1]):
                yield family + 1, (*ahead[1 : family + 1], rank)

    def _nearest(self, word: str) -> tuple[str, bool]:
        """The word of a name that this one is a slip or a short form of, and whether that is beyond doubt."""
        if word not in self._near:
            everyday = word in self._lexicon.known or word in self._lexicon.common
            self._near[word] = ("", False) if everyday or not 3 < len(word) < 30 else self._search(word)
        return self._near[word]

    def _search(self, word: str) -> tuple[str, bool]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        alike = [part for part in self._parts if part[0] == word[0]]
        if near := process.extract(word, alike, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7), limit=2):
            best, distance, _ = near[0]
            several = word[:-1] == best and len(self._parts[best]) > 1  # `the guards`
            return best, len(word) > 4 and distance == 1 and not near[1:] and not several
        return next((part for part in alike if part.startswith(word)), ""), False
