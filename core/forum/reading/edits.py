"""Reads statements one after another: an `EDIT:` or a later message amends what came before."""

from msgspec import structs

from ...engine.declaring import vet_any_time
from ...message import Illegal
from ...orders import Order
from .clauses import ORDERS, Sentence, sentences
from .draft import GENERIC, Deed, Draft
from .grammar import Grammar
from .spending import BLOOD_POWERS
from .tokens import Token

PAID_IN = {"blood": BLOOD_POWERS, "rage": ("rage",)}


def read_into(draft: Draft, tokens: list[Token]) -> None:
    statement: list[Sentence] = []
    for sentence in sentences(tokens):
        opening = next(
            (token for clause in sentence.clauses for token in clause.tokens if not token.is_("filler")), None
        )
        if opening and opening.is_("edit", "instead", "reset") and statement:
            _amend(draft, statement)
            statement = []
        statement.append(sentence)
    _amend(draft, statement)


def _amend(draft: Draft, statement: list[Sentence]) -> None:
    clauses = [clause for sentence in statement for clause in sentence.clauses]
    kinds = {token.kind for clause in clauses for token in clause.tokens}
    if "reset" in kinds:
        draft.actions, draft.upkeep, draft.doubts = [], [], []
    paid, doubts, used = draft.upkeep, len(draft.doubts), len(draft.used)
    grammar = Grammar(draft)
    draft.earlier, draft.actions, draft.upkeep, draft.unexplained = draft.actions, [], [], []
    for sentence in statement:
        grammar.read(sentence)
    grammar.finish()

    denied = [token for clause in clauses for token in clause.denied]
    old, new = draft.earlier, draft.actions
    if old and "instead" in kinds and len(draft.used) == used and not any(token.is_(*ORDERS) for token in denied):
        draft.doubt("edit")  # a change of mind, of which nothing was understood
    repeated = draft.upkeep if "same" in kinds else []
    restated = {deed.order.verb for deed in draft.upkeep}
    kept = [deed for deed in paid if deed.order.verb not in restated and not _is_denied(deed, denied)]
    draft.upkeep = kept + [deed for deed in draft.upkeep if deed not in repeated or not _is_denied(deed, denied)]
    if any(token.value == "willpower" for token in denied) and not any(
        t.value == "willpower" for c in clauses for t in c.tokens
    ):
        for deed in old:
            deed.flag("willpower", on=False)
    draft.actions = _merged(draft, old, new, denied, adding="add" in kinds and "instead" not in kinds)
    if old and new and not set(old) & set(draft.actions):
        del draft.doubts[:doubts]  # they were about orders that no longer stand
        if kept and not kinds & {"edit", "instead"}:
            draft.doubt("edit")


def _is_denied(deed: Deed, denied: list[Token]) -> bool:
    verb, values = (
        deed.order.verb,
        {token.value for token in denied if token.is_("verb", "power", "pool", "attribute")},
    )
    if values & {deed.said, verb, deed.order.subject} - {""}:
        return True
    return len(values) == 1 and verb in PAID_IN.get(next(iter(values)), ())


def _merged(draft: Draft, old: list[Deed], new: list[Deed], denied: list[Token], *, adding: bool) -> list[Deed]:
    vague = any(token.value in GENERIC for token in denied)
    struck = [deed for deed in old if _is_denied(deed, denied) or (vague and draft.role(deed) == "attack")]
    if not struck and (adding or not new or not old):
        return old + new
    if not struck and len(new) < len(old) and new[0].order.verb not in ("defend", "wait", "flee", "escape"):
        struck = [deed for deed in old if deed.said == new[0].said] or [
            d for d in old if draft.role(d) == draft.role(new[0])
        ]
        if len(struck) != len(new):
            draft.doubt("edit")
    struck = struck or old
    willed = any("willpower" in deed.order.flags for deed in struck)
    if willed and new and not any("willpower" in deed.order.flags for deed in new):
        draft.doubt("edit.willpower")
    place = old.index(struck[0])
    return [*old[:place], *new, *(deed for deed in old[place:] if deed not in struck)]


def orders_of(draft: Draft) -> tuple[Order, ...]:
    """The orders in their shortest form: what goes without saying is left out."""
    fight, author = draft.fight, draft.author
    actions = _without_preludes(draft)
    in_hand = author.in_hand
    for deed in actions:
        if deed.order.verb == "attack" and deed.order.weapon:
            in_hand, same = deed.order.weapon, deed.order.weapon == in_hand == author.in_hand
            deed.set(weapon="" if same else in_hand)
        if draft.role(deed) == "attack" and any(fight[target].side == author.side for target in deed.order.targets):
            draft.doubt("ally", name=fight[deed.order.target].name)
    upkeep = [order for deed in draft.upkeep if (order := _priced(draft, deed.order, len(actions)))]
    orders = (*upkeep, *(deed.order for deed in actions))
    unshared = tuple(structs.replace(order, dice=0) for order in orders)
    return orders if len(actions) > 1 and orders != unshared and _is_legal(draft, orders) else unshared


def _without_preludes(draft: Draft) -> list[Deed]:
    """Drawing a weapon in order to use it takes no action. Whether aiming does is for the GM to say."""
    verbs = draft.system.verbs
    actions = [d for d in draft.actions if d.order.targets or verbs[d.order.verb].target in ("none", "optional")]
    for deed, following in zip(list(actions), actions[1:], strict=False):
        dropped = f"dropped {deed.order.subject}" in draft.author.conditions
        if deed.order.verb == "draw" and following.order.verb == "attack" and not dropped:
            following.set(weapon=deed.order.subject)
            actions.remove(deed)
        elif deed.order.verb == "aim" and following.order.verb == "attack":
            draft.doubt("aim")
            actions.remove(deed)
    draft.actions = actions
    return actions


def _priced(draft: Draft, order: Order, actions: int) -> Order | None:
    if order.verb not in draft.system.verbs:
        draft.doubt("unread", words=order.verb)
        return None
    if order.verb == "cover" and not order.subject:
        draft.doubt("cover")
        return structs.replace(order, subject="light")
    if order.verb == "boost":
        return structs.replace(order, amount=order.amount or 1)
    if order.verb != "rage":
        return order
    amount = order.amount or max(1, actions - 1)
    if amount >= actions and draft.has("shift"):
        amount -= 1  # that point paid for the shift
    if amount and amount >= actions:
        draft.doubt("count")
    return structs.replace(order, amount=amount) if amount else None


def _is_legal(draft: Draft, orders: tuple[Order, ...]) -> bool:
    try:
        vet_any_time(draft.fight, draft.author, orders)
    except Illegal:
        return False
    return True
