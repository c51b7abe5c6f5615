"""The safety net: words that look like an order, and that no rule of the grammar took."""

from .clauses import ORDERS, SLIGHT, Clause
from .draft import Draft
from .tokens import Token

NEXT_STEP = ("then", "puis", "ensuite")
POINTS = ("point", "points", "pt", "pts")
BEING = ("m", "am", "was", "ve", "suis", "ai")


def check(draft: Draft, clause: Clause, *, understood: bool, chatting: bool) -> None:
    taken = set(draft.used[-60:])
    left = [token for token in clause.tokens if (token.start, token.end) not in taken]
    power = any(token.is_("discipline") and token.value not in ("fortitude", "auspex") for token in left)
    spent = [clause.after(token, "to") for token in left if token.text in POINTS and clause.before(token).is_("number")]
    unknown_cost = any(token.is_("unknown") for token in spent)
    governed = any(_is_governed(clause, verb) for verb in clause.all("verb"))
    missed = not chatting and not clause.denied and _seems_an_order(draft, clause, left, understood)
    if clause.first("hedge") and clause.first(*ORDERS):
        draft.doubt("either", words=draft.quote(clause.tokens))
    elif power or unknown_cost or governed or missed:
        draft.doubt("unread", words=draft.quote(clause.tokens))
    elif not chatting and not clause.first("verb", "power"):
        draft.unexplained += [(name.number, draft.quote(clause.tokens)) for name in left if _is_foe(draft, name)]


def _is_governed(clause: Clause, verb: Token) -> bool:
    """In `I threaten to kick him`, a word that is not known decides whether there is a kick."""
    link, word = clause.before(verb, "them", "the"), clause.before(verb, "them", "the", "to")
    linked = link.text in ("to", "de", "d") or (link is word and verb.text.endswith("ing"))
    return linked and word.is_("unknown") and clause.before(word, "filler", "to", "them").is_("i", "")


def check_names(draft: Draft) -> None:
    """A foe who is named, but is in no order, may be in one that was missed."""
    ordered = {who for deed in draft.actions for who in (*deed.order.targets, deed.order.fallback, deed.order.after)}
    for who, words in draft.unexplained:
        if who not in ordered:
            draft.doubt("unread", words=words)


def _is_foe(draft: Draft, name: Token) -> bool:
    return name.is_("name") and draft.fight[name.number].side != draft.author.side


def _seems_an_order(draft: Draft, clause: Clause, left: list[Token], understood: bool) -> bool:
    for name in left:
        # A name that opens its clause is a subject, and one beside an order that was read is scenery.
        lead = clause.before(name, "the")
        scenery = understood and (clause.first("verb") or not lead.is_("to"))
        if _is_foe(draft, name) and lead.kind and not scenery:
            return True
    words = [token for token in left if not token.is_(*SLIGHT, "them")]
    if understood or not words:
        return False
    opens = clause.opener.is_("item", "plus") or clause.opener.text in NEXT_STEP
    own = clause.before(words[0], "filler", "them", "the", "spend").is_("i")
    own = own and not any(token.text in BEING for token in clause.tokens)
    return words[0].is_("times") or (words[0].is_("unknown", "towards") and (opens or own))


def check_question(draft: Draft, asked: list[Token]) -> None:
    """`I shoot Varga?` may be a shy order. A question about the rules is none."""
    kinds = {token.kind for token in asked}
    if kinds & {"verb", "power"} and kinds & {"i", "name", "them"} and not kinds & {"ask", "diff", "dice", "sum"}:
        draft.doubt("question", words=draft.quote(asked[asked[0].is_("comma") :]))
