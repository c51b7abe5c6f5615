"""The safety net: words that look like an order, and that no rule of the grammar took."""

from .clauses import ORDERS, SLIGHT, Clause
from .draft import Draft
from .tokens import Token

NEXT_STEP = ("then", "puis", "ensuite")


def check(draft: Draft, clause: Clause, *, understood: bool, chatting: bool) -> None:
    taken = set(draft.used[-60:])
    left = [token for token in clause.tokens if (token.start, token.end) not in taken]
    power = any(token.is_("discipline") and token.value != "fortitude" for token in left)
    if clause.first("hedge") and clause.first(*ORDERS):
        draft.doubt("either", words=draft.quote(clause.tokens))
    elif power or (not chatting and not clause.denied and _seems_an_order(draft, clause, left, understood)):
        draft.doubt("unread", words=draft.quote(clause.tokens))


def _seems_an_order(draft: Draft, clause: Clause, left: list[Token], understood: bool) -> bool:
    for name in left:
        foe = name.is_("name") and draft.fight[name.number].side != draft.author.side
        # A name that opens its clause is a subject, and one after `from` or `behind` is scenery.
        lead = clause.before(name, "the")
        if foe and lead.kind and not (understood and (clause.first("verb", "power") or not lead.is_("to"))):
            return True
    words = [token for token in left if not token.is_(*SLIGHT, "them")]
    if understood or not words:
        return False
    opens = clause.opener.is_("item", "plus") or clause.opener.text in NEXT_STEP
    own = clause.before(words[0], "filler", "them", "the", "spend").is_("i")
    return words[0].is_("times") or (words[0].is_("unknown", "towards") and (opens or own))


def check_question(draft: Draft, asked: list[Token]) -> None:
    """`I shoot Varga?` may be a shy order. A question about the rules is none."""
    kinds = {token.kind for token in asked}
    if (
        kinds & {"verb", "power"}
        and kinds & {"i", "name", "them"}
        and not kinds & {"ask", "diff", "dice", "sum"}
    ):
        draft.doubt("question", words=draft.quote(asked[asked[0].is_("comma") :]))
