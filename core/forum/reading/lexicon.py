"""What players write in one language, from `wording/locales/*/players.toml`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

import msgspec

from ...data import read
from ...wording import GLOSSARY, LANGUAGES
from ...wording.languages import file_of
from ...wording.voice import Voice
from .notation import parts_of, phrasing
from .words import spelt

Phrase: TypeAlias = tuple[str, ...]
Entries: TypeAlias = dict[str, str]  # a value, and the phrases that mean it, between commas

LEXICON = "players.toml"
READ = [language for language in LANGUAGES if file_of(language, LEXICON).is_file()]
LONGEST = 6  # words in a phrase
GAME_WORDS = ("weapon", "form", "sign", "trait", "tag")


class _File(msgspec.Struct, forbid_unknown_fields=True):
    endings: dict[str, list[str]]
    told: dict[str, list[str]]
    common: str
    words: dict[str, Entries]
    cues: dict[str, Entries]
    phrasings: dict[str, str]


class Phrases(dict[Phrase, str]):
    def at(self, words: Sequence[str], place: int) -> Iterator[tuple[int, str]]:
        """The size and the value of each phrase that starts here, the longest first."""
        ahead = tuple(words[place : place + LONGEST])
        return ((size, self[ahead[:size]]) for size in range(len(ahead), 0, -1) if ahead[:size] in self)


class Lexicon:
    def __init__(self, language: str) -> None:
        data = read(file_of(language, LEXICON), _File)
        self.common = frozenset(data.common.split())
        self.rules = {name: phrasing(text) for name, text in data.phrasings.items()}
        self.kinds = {kind: _game_words(kind, language) for kind in GAME_WORDS}
        for kind, entries in data.words.items():
            self.kinds.setdefault(kind, Phrases()).update(_phrases(entries, data.endings))
        # Prose may tell an action in the past, which an order never does.
        endings = {mark: [*data.endings[mark], *data.told.get(mark, ())] for mark in data.endings}
        self.cues = Phrases({phrase: f"weapon {value}" for phrase, value in self.kinds["weapon"].items()})
        for kind, entries in (("verb", data.words["verb"]), *data.cues.items()):
            self.cues.update({phrase: f"{kind} {value}" for phrase, value in _phrases(entries, endings).items()})
        literals = (part for rule in self.rules.values() for part in parts_of(rule) if isinstance(part, str))
        self.known = frozenset(
            [*literals, *(word for kind in self.kinds.values() for phrase in kind for word in phrase)]
        )

        self._verbs = {phrase[0]: verb for phrase, verb in self.kinds["verb"].items() if len(phrase) == 1}

    def mistyped_verb(self, word: str) -> str:
        """The verb that is a letter away, if any. So are many everyday words: this is only ever a guess."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(word) < 4 or word in self.known or word in self.common or (word,) in self.cues:
            return ""
        alike = [spelling for spelling in self._verbs if spelling[0] == word[0] or word[1:] == spelling]
        near = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
        return self._verbs[near[0]] if near else ""


def _game_words(kind: str, language: str) -> Phrases:
    """Players of any language cut traits short as English does."""
    say = Voice(language)
    return Phrases(
        {
            spelt(name): term
            for term, in_any_language in GLOSSARY[kind].items()
            for name in (in_any_language if kind == "trait" else say.spellings(kind, term))
        }
    )


def _phrases(entries: Entries, endings: dict[str, list[str]]) -> Phrases:
    """A phrase that is spelt out comes before another's inflection."""
    listed = [(entry.split(), value) for value, phrases in entries.items() for entry in phrases.split(",")]
    found = Phrases()
    for (first, *rest), value in sorted(listed, key=lambda pair: pair[0][0][-1] not in endings):
        forms = _inflected(first[:-1], endings[first[-1]]) if first[-1] in endings else [first]
        found.update({(form, *rest): value for form in forms})
    return found


def _inflected(stem: str, endings: list[str]) -> Iterator[str]:
    for ending in endings:
        yield stem + ending
        if ending in ("ing", "ed"):
            yield from (stem.removesuffix("e") + ending, stem + stem[-1] + ending)


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)


def lexicon_for(*texts: Iterable[str]) -> Lexicon:
    """The language that knows most words of the first text. Later texts settle a tie."""
    words = [list(text) for text in texts]

    def votes(each: Lexicon) -> list[int]:
        return [sum((word in each.known) + (word in each.common) for word in text) for text in words]

    return max(map(lexicon, READ), key=votes)
