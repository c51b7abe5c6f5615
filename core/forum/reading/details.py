"""Reads the details of an action: Willpower, called shots, range, delays, bids and retests."""

from .clauses import SLIGHT, Clause
from .draft import Deed, Draft
from .tokens import Token

KINDS = ("flag", "close", "metres", "steps", "bid", "retest", "dice")
POINT_BLANK = 2


def details_in(clause: Clause) -> list[Token]:
    willpower = [pool for pool in clause.all("pool") if pool.value == "willpower"]
    return clause.all(*KINDS) + willpower


def apply(draft: Draft, clause: Clause, token: Token, deeds: list[Deed]) -> None:
    """Puts one detail on the deeds that can take it."""
    word = {"close": "at", "metres": "at"}.get(token.kind) or (token.value if token.is_("flag", "pool") else token.kind)
    if word == "retest":
        return _retest(draft, clause, token, deeds)
    verbs = draft.system.verbs
    if word == "auto" and not any("auto" in getattr(draft.weapon(w), "tags", ()) for w in draft.author.sheet.weapons):
        return None  # as in `WP for the auto`
    fitting = [deed for deed in deeds if deed.order.verb in verbs and word in verbs[deed.order.verb].takes]
    if not fitting:
        # Elsewhere these are description, as in `a stake in the heart`.
        if word in ("willpower", "burst", "specialty") or token.text == "full":
            draft.doubt("detail", words=draft.quote([token]))
        return None
    if word == "willpower" and fitting[1:]:
        draft.doubt("willpower")
    draft.use(token)
    for deed in fitting[:1] if word == "willpower" else fitting:
        if word == "at":
            weapon = draft.weapon(deed.order.weapon or draft.author.in_hand)
            deed.set(distance=token.number or POINT_BLANK if weapon and weapon.ranged else None)
        elif word in ("steps", "dice", "bid"):
            count = token.number or clause.after(token, *SLIGHT).number
            deed.set(**{word: count * (word != "bid" or count > 1)})
        else:
            deed.flag(word)
    return None


def _retest(draft: Draft, clause: Clause, token: Token, deeds: list[Deed]) -> None:
    if "retest" not in draft.system.verbs:
        return draft.doubt("detail", words=draft.quote([token]))
    named = [
        t for t in clause.tokens if t.is_("trait") or t.value == "potence" or (t.value == "dodge" and t.is_("verb"))
    ]
    draft.use(token, *named)
    ability = token.value or (named[0].value if named else "")
    acting = [deed for deed in deeds if draft.role(deed) in ("attack", "action")]
    if ability in ("dodge", "athletics") or not acting:
        draft.power("retest", ability or "dodge")
        return None
    for deed in acting:
        weapon = (
            draft.weapon(deed.order.weapon or draft.author.in_hand)
            if deed.order.verb in ("attack", "offhand", "stake")
            else None
        )
        deed.set(retests=tuple(dict.fromkeys((*deed.order.retests, ability or (weapon.skill if weapon else "brawl")))))
    return None
