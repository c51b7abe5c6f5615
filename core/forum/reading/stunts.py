"""Where a player's words name one of their powers, or a stunt or a condition that Nightpost does not know."""

from collections.abc import Iterator, Sequence
from functools import cache

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...rules.book.powers import Power
from ...rules.systems import system_of
from ...wording import GLOSSARY
from .lexicon import Lexicon, Phrase, Phrases
from .mentions import Names
from .words import Word, spelt

PLAYED = ("celerity", "potence", "fortitude", "protean")  # these have orders of their own, or need none
LONGEST_NAME, STUNT_WORDS, LONGEST_CLAUSE = 5, 4, 14  # words


@cache
def _spellings(power: str, others: tuple[str, ...]) -> list[Phrase]:
    return [spelt(name) for name in (*GLOSSARY["power"].get(power, (power,)), *others)]


def nameable(chronicle: Chronicle, author: Combatant) -> list[Power]:
    """Those that the author might use. A power that is a verb has phrasings of its own."""
    return [power for power in system_of(chronicle).powers(chronicle).open_to(author) if not power.word]


def powers_by_name(chronicle: Chronicle, author: Combatant) -> Phrases:
    powers = nameable(chronicle, author)
    return Phrases({phrase: power.name for power in powers for phrase in _spellings(power.name, power.also)})


def power_at(text: str, words: Sequence[Word], at: int, lexicon: Lexicon, names: Names) -> int:
    """The end of the Discipline, or of the title in capitals, that starts here; else 0."""
    ahead = [word.text for word in words[at : at + LONGEST_NAME]]
    end, capitals = at, 0
    for place, word in enumerate(words[at : at + LONGEST_NAME], at):
        joining = word.text in lexicon.common
        if not word.spoken or names.at(ahead, place - at) or (joining and not capitals):
            break
        if text[word.start].isupper() and not text[word.start : word.end].isupper() and not joining:
            end, capitals = place + 1, capitals + 1
        elif (word.text,) not in lexicon.kinds["of"]:
            break
    if capitals > 1:
        return end
    size, trait = next(lexicon.kinds["trait"].at(ahead, 0), (0, ""))
    return at + size if trait in GLOSSARY["discipline"] and trait not in PLAYED else 0


def stretch_at(words: Sequence[Word], at: int, lexicon: Lexicon, names: Names, *, short: bool) -> Iterator[int]:
    """Each place at which free words that start here may end. A stunt is `short`, and starts with a strange word."""
    ahead = [word.text for word in words[at : at + (STUNT_WORDS if short else LONGEST_CLAUSE)]]
    if short and (not ahead or ahead[0] in lexicon.known or ahead[0] in lexicon.common or not ahead[0].isalpha()):
        return
    for size, word in enumerate(words[at : at + len(ahead)]):
        if not word.spoken or (short and (names.at(ahead, size) or (word.text,) in lexicon.cues)):
            return
        if word.text not in lexicon.common or not short:
            yield at + size + 1
