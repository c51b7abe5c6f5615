"""Puts details on actions: Willpower, called shots, fallbacks, range, bids, retests and conditions."""

from collections.abc import Iterator

from ...model.orders import Contest, If
from .arms import GENERIC, Arms
from .doubts import Doubts
from .statements import Passage, Statement
from .stating import Stated

# The order's fields that a fact of the same name fills, with the detail that its verb must take.
_FIELDS = {"distance": "at", "steps": "steps", "bid": "bid", "dice": "dice", "after": "after", "fallback": "else"}


class Details:
    def __init__(self, passage: Passage, arms: Arms, doubts: Doubts) -> None:
        self._names, self._arms, self._doubts = passage.names, arms, doubts

    def within(self, statement: Statement, actions: list[Stated]) -> None:
        """The statement's details go to each of these actions, but for the one point of Willpower."""
        for fact, value in statement.facts:
            willed = (fact, value) == ("flag", "willpower")
            if willed and actions[1:]:
                self._doubts.add("willpower")
            for action in actions[:1] if willed else actions:
                self._doubts.unless(self._takes(action, fact, value), statement)
        if condition := _condition(statement):
            if condition.kind == "ask":
                self._doubts.add("condition", words=condition.text)
            for action in actions:
                if condition.kind != "attacked" or action.verb.role != "reaction":  # a defence waits for it anyway
                    action.set(condition=condition)

    def apart(self, statement: Statement, place: int, actions: list[Stated]) -> None:
        """A detail that is a statement by itself must first find its action."""
        needed = set(_needs(statement))
        able = [action for action in pointed_at(statement, actions) if needed <= set(action.verb.takes)]
        if statement.one("weapon") or statement.one("target") or "heart" in statement.all("flag"):
            able = [action for action in able if action.attacks] or able
        chosen = self._nearest(statement, place, able, actions)
        self._doubts.unless(chosen, statement)
        for action in chosen:
            self._rearm(action, statement)
        self.within(statement, chosen)

    def _nearest(self, statement: Statement, place: int, able: list[Stated], actions: list[Stated]) -> list[Stated]:
        if len({action.place for action in able}) < 2 or statement.one("all"):
            return able
        targets = {action.order.target for action in able}
        fallen = statement.number("fallen") or (min(targets) if len(targets) == 1 else 0)
        if statement.one("fallback") and fallen:
            return [action for action in able if action.order.target == fallen]
        # Several could take it, so it must follow straight on from one.
        latest = max((action.place for action in actions if action.place < place), default=-1)
        last = [action for action in able if action.place == latest]
        follows = bool(last) and place - latest <= 2
        if "willpower" not in statement.all("flag"):
            self._doubts.unless(follows, statement)
        elif not (last and statement.one("this")) and not (follows and latest < actions[-1].place):
            self._doubts.add("willpower")  # after them all, it could be for any
            return able[:1]
        return last or able[:1]

    def _rearm(self, action: Stated, statement: Statement) -> None:
        """`..., with the sword`, and `..., all on Varga`."""
        if family := statement.one("weapon"):
            order, sure = self._arms.order(action.said, family)
            weapon = order.weapon if order and order.verb == action.order.verb else None
            self._doubts.unless(sure and weapon is not None and action.order.weapon in ("", weapon), statement)
            action.set(weapon=weapon or action.order.weapon)
        self._doubts.unless(statement.one("verb") in ("", action.said, action.order.verb), statement)
        if target := statement.number("target"):
            if not action.order.targets and action.verb.target != "none":
                action.set(targets=(target,))
            self._doubts.unless(action.order.targets == (target,), statement)

    def _takes(self, action: Stated, fact: str, value: str) -> bool:
        """Whether this fact agrees with the action, which it may add to."""
        order, takes = action.order, action.verb.takes
        match fact:
            case "flag" if value in takes:
                action.set(flags=tuple(dict.fromkeys((*order.flags, value))))
                if value in ("auto", "burst") and not order.weapon:
                    action.set(weapon=self._arms.firing(value))
            case "flag":
                return (value, order.verb) == ("heart", "stake")
            case "retest" if fact in takes and isinstance(order, Contest):
                action.set(retests=tuple(dict.fromkeys((*order.retests, self._ability(action, value)))))
            case "naming" if fact in takes:
                action.set(naming=value)
            case "spare":  # `Thug 2, or else 1`
                spare = self._names.sibling(order.target, int(value))
                return bool(spare) and self._takes(action, "fallback", str(spare))
            case "only":
                return value in (action.verb.role, order.verb)
            case "fallen":
                return order.target == int(value)
            case "fallen-sibling":
                return bool(order.target) and self._names.sibling(order.target, int(value)) == order.target
            case "likewise":  # `or kick Varga if he is down`
                return value in (action.said, "attack")
            case _ if _FIELDS.get(fact) in takes:
                action.set(**{fact: int(value)})
                return getattr(order, fact) in (0, None, int(value))
            case _:
                return fact not in ("retest", "naming", *_FIELDS)
        return True

    def _ability(self, action: Stated, named: str) -> str:
        weapon = self._arms.weapon(action.order.weapon) if "with" in action.verb.takes else None
        return named if named != "usual" else weapon.skill if weapon else "brawl"


def pointed_at(statement: Statement, actions: list[Stated]) -> list[Stated]:
    """Those that `the second shot` or `the kick` means. All of them, if it does not say."""
    if which := statement.one("which"):
        actions = [action for action in actions if action.said == which or (which in GENERIC and action.attacks)]
    rank = statement.number("rank")
    return actions[-1:] if rank < 0 else actions[rank - 1 : rank] if rank else actions


def _needs(statement: Statement) -> Iterator[str]:
    """What a verb must take, for the statement to be about it."""
    for fact, value in statement.facts:
        if fact == "flag" and value != "heart":
            yield value
        elif fact in ("retest", "naming", "spare", *_FIELDS):
            yield "else" if fact == "spare" else _FIELDS.get(fact, fact)


def _condition(statement: Statement) -> If | None:
    threshold = statement.number("threshold") + statement.number("beyond")
    match statement.one("condition"):
        case "attacked":
            return If("attacked")
        case "wounds":
            return If("wounds", threshold)
        case "blood":
            return If("blood", threshold)
    return If("ask", text=text) if (text := statement.one("clause")) else None
