"""The reader that may be sure: it accounts for every word of a passage, or it declines."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from ... import limits
from ...model.chronicle import Chronicle
from ...model.orders import Orders
from ...refusal import Refusal
from ...syntax.cursor import Words
from ...syntax.names import Key
from ...syntax.parse_orders import read_order
from ...text import fold
from ...wording import LANGUAGES, Voice
from .legal import is_legal
from .plan import Plan
from .statements import Passage

_PHONE_QUOTES = re.compile(r"[„“”\"]([^„“”\"]*)[“”\"]")


class _PlayersWords(Words):
    """The command language, less the short cuts that are only safe under the GM's own eye."""

    def term(self, glossary: str, among: Collection[str] | None = None) -> str | None:
        start, typed = self.at, self.next
        term = super().term(glossary, among)
        # `Shoot` and `stab` say which weapon, and the command language would not hear it.
        if (glossary, term) == ("verb", "attack") and typed not in _attack_words():
            self.at = start
            return None
        return term

    @property
    def _benched(self) -> Mapping[Key, int]:
        return {}

    def _starting_with(self, words: Key) -> int | None:
        return None


def _attack_words() -> set[str]:
    return {fold(Voice(language).term("verb", "attack")) for language in LANGUAGES}


def as_typed(text: str, chronicle: Chronicle, marks: str = ";") -> Orders | None:
    """Orders in the command language, which is how Nightpost writes them. One of the `marks` stands between two."""
    text = text.strip().strip("*_`.… \n")
    for spelling in dict.fromkeys((text, _PHONE_QUOTES.sub(r'"\1"', text).replace("—", "-"))):
        with suppress(Refusal):
            words = _PlayersWords(spelling, chronicle)
            orders = [read_order(words)]
            while any(map(words.take, marks)) and words.next and len(orders) < limits.ORDERS:
                orders.append(read_order(words))
            words.finish()
            return tuple(orders)
    return None


def as_phrased(passage: Passage) -> Plan | None:
    """The one meaning of a passage in which every word is part of a known phrasing."""
    plans = [plan for cut in passage.whole if not (plan := Plan(passage, cut)).doubts]
    plans = [plan for plan in plans if is_legal(passage.chronicle, passage.author, plan.orders)] or plans
    return plans[0] if len({plan.orders for plan in plans}) == 1 else None
