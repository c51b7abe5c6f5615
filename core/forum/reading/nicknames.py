"""Which fighter a player means: by name, alias, part of a name, or a slip of one."""

import re
from collections import defaultdict

from ...fight import Fight
from ...fighter import Fighter
from ...gear import Weapon
from ...text import fold

Phrase = tuple[str, ...]
Found = tuple[int, int, str]  # how many words, whose number, and "" if sure, else "guess" or "several"
ARTICLES = ("the", "le", "la", "l", "les", "de", "du", "of", "von", "van")
NUMBERINGS = ("n", "no", "num", "numero", "number", "nr")
SPELT = {"one": "1", "two": "2", "three": "3", "four": "4", "deux": "2", "trois": "3", "quatre": "4"}
RANKS = {
    "first": "1",
    "second": "2",
    "third": "3",
    "premier": "1",
    "premiere": "1",
    "seconde": "2",
    "deuxieme": "2",
    "troisieme": "3",
}
LONGEST = 6


def words_of(name: str) -> Phrase:
    return tuple(re.findall(r"\d+|[^\W\d_]+", fold(name)))


class Nicknames:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self._whole: dict[Phrase, int] = {}
        self._parts: defaultdict[str, set[int]] = defaultdict(set)
        self._near: dict[str, tuple[str, bool]] = {}
        self._weapons: defaultdict[str, list[tuple[Phrase, str]]] = defaultdict(list)
        for name, gear in fight.gear.items():
            if isinstance(gear, Weapon) and (spelt := words_of(name)):
                self._weapons[spelt[0]].append((spelt, name))
        for fighter in fight.roster:
            for name in (*fighter.sheet.aliases, fighter.name):
                words = words_of(name)
                self._whole[words] = fighter.number
                if words[1:] and words[0] in ARTICLES:
                    self._whole.setdefault(words[1:], fighter.number)
            for word in words_of(fighter.name):
                if len(word) > 2 and word not in ARTICLES:
                    self._parts[word].add(fighter.number)
        self._words = {word for words in self._whole for word in words if len(word) > 2 and word not in ARTICLES}

    def knows(self, word: str) -> bool:
        return word in self._words

    def own_weapon(self, words: list[str], at: int) -> tuple[int, str, str]:
        """A weapon that the GM has defined, as a token's size, kind and value."""
        for spelt, name in self._weapons.get(words[at], ()):
            if tuple(words[at : at + len(spelt)]) == spelt:
                return len(spelt), "weapon", name
        return 0, "", ""

    def sibling(self, who: int, number: int) -> int:
        """Thug 2, for Thug 1 and 2."""
        *family, last = words_of(self.fight[who].name) or ("",)
        return self._whole.get((*family, str(number)), 0) if last.isdecimal() else 0

    def author(self, handle: str) -> Fighter | None:
        """The player whose name, alias or first name a handle starts with, or holds in brackets."""
        words = list(words_of(handle))
        starts = [0, *([len(words_of(handle.partition("(")[0]))] if "(" in handle else [])]
        for start in starts:
            if start < len(words):
                size, who, doubt = self._exact(tuple(words[start : start + LONGEST]))
                if size and not doubt:
                    return self.fight[who]
        return None

    def find(self, words: list[str], at: int, *, known: bool) -> Found:
        """`known` says that the word is in the vocabulary, and so is no slip."""
        ahead = tuple(words[at : at + LONGEST])
        rank = RANKS.get(ahead[0]) or (ahead[0][0] if re.fullmatch(r"\d[a-z]+", ahead[0]) else "")
        if rank and ahead[1:] and (who := self._whole.get((ahead[1], rank))):
            return 2, who, ""
        if (found := self._exact(ahead))[0] or known:
            return found
        word, sure = self._nearest(ahead[0])
        size, who, doubt = self._exact((word, *ahead[1:]))
        sure = sure or (size > 1 and len(ahead[0]) > 3 and word.startswith(ahead[0]))  # `braco 2`
        return size, who, doubt or ("" if sure else "guess")

    def _exact(self, ahead: Phrase) -> Found:
        for size in range(len(ahead), 0, -1):
            if who := self._whole.get(ahead[:size]):
                return size, who, ""
        if not (bearers := self._parts.get(ahead[0])):
            return 0, 0, ""
        for size, numeral in enumerate(ahead[1:3], 2):
            if who := self._whole.get((ahead[0], SPELT.get(numeral, numeral))):
                return size, who, ""
            if numeral not in NUMBERINGS:
                break
        standing = [number for number in sorted(bearers) if self.fight[number].state == "up"] or sorted(bearers)
        numbered = ahead[1:] and ahead[1].isdecimal() and words_of(self.fight[standing[0]].name)[-1].isdecimal()
        return 1, standing[0], "several" if standing[1:] or numbered else ""

    def _nearest(self, word: str) -> tuple[str, bool]:
        """The word of a name that this one is a slip or a short form of, and whether that is beyond doubt."""
        if word not in self._near:
            self._near[word] = self._search(word) if 2 < len(word) < 30 else ("", False)
        return self._near[word]

    def _search(self, word: str) -> tuple[str, bool]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        most = 2 if len(word) > 6 else 1
        near = process.extract(word, sorted(self._words), scorer=OSA.distance, score_cutoff=most, limit=2)
        if near and len(word) > 3:
            best, distance, _ = near[0]
            return best, not near[1:] and distance == 1 and best[0] == word[0]
        return next((whole for whole in sorted(self._words) if whole.startswith(word)), ""), False
