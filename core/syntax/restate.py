"""A command in the reader's language. The parser itself says which of its words are the game's."""

from collections.abc import Collection

from ..model.chronicle import Chronicle
from ..model.requests import AddTemplate, BringOn, ChooseDialect, PublishPost
from ..refusal import Refusal
from ..wording import Voice
from .cursor import Term, Words, phrases
from .names import TOKEN, key
from .parse import parse_words


class _Noting(Words):
    def __init__(self, text: str, chronicle: Chronicle) -> None:
        super().__init__(text, chronicle)
        self.found: dict[int, tuple[int, Term]] = {}  # by its first word: where each term ends

    def _note(self, start: int, term: Term | None = None) -> None:
        """The parser may go back, so the last reading of a word is the one that counts."""
        for place in range(start, self.at):
            self.found.pop(place, None)
        if term:
            self.found[start] = self.at, term

    def term(self, glossary: str, among: Collection[str] | None = None) -> str | None:
        start, term = self.at, super().term(glossary, among)
        self._note(start, (glossary, term) if term else None)
        return term

    def says(self, word: str, glossary: str = "word") -> bool:
        start, said = self.at, super().says(word, glossary)
        self._note(start, (glossary, word) if said else None)
        return said

    def exact_name(self) -> int | None:
        start, number = self.at, super().exact_name()
        self._note(start)
        return number

    def span(self, stop: int) -> str:
        start, text = self.at, super().span(stop)
        self._note(start)
        return text


def restated(line: str, chronicle: Chronicle, say: Voice) -> str:
    """`chronicle` is as it stood before the command. Names, quotes and words already in the language stay as typed."""
    command = line.lstrip("! ")
    words, tokens = _Noting(command, chronicle), list(TOKEN.finditer(command))
    try:
        parsed = parse_words(words)
    except Refusal:
        return line
    for start, (stop, term) in sorted(words.found.items(), reverse=True):
        first, last = tokens[start].start(), tokens[stop - 1].end()
        if not _speaks(say, command[first:last], term):
            command = command[:first] + say.term(*term).lower() + command[last:]
    match parsed:
        case AddTemplate(name):
            command = _renamed(command, name, "template", say)
        case PublishPost(name) | ChooseDialect(name):
            command = _renamed(command, name, "dialect", say)
        case BringOn(name):
            command = _renamed(command, name, "scene", say)
    return line.removesuffix(line.lstrip("! ")) + command


def _speaks(say: Voice, typed: str, term: Term) -> bool:
    return typed.lower() in map(str.lower, say.spellings(*term))


def _renamed(command: str, name: str, glossary: str, say: Voice) -> str:
    term = phrases(glossary).get(key(name))
    if term is None or _speaks(say, name, (glossary, term)):
        return command
    return command.replace(name, say.term(glossary, term), 1)
