"""Reads orders: `celerity; punch Thug 1 else Thug 2 willpower; dodge`."""

from contextlib import suppress
from typing import Any

from msgspec import structs

from .. import limits
from ..model.orders import If, Order, Stop
from ..model.verbs import Verb, order_of
from ..refusal import Ambiguous, Malformed, Refusal
from ..rules.book.powers import Power
from ..rules.shared.system import verb_of
from ..rules.systems import system_of
from ..text import fold
from .cursor import Words, terms_of
from .parse_ground import read_centre, read_destination, read_retreat

NUMBERED = {
    "dice": (1, limits.RATING),
    "bonus": (-limits.RATING, limits.RATING),
    "steps": (0, limits.RATING),
    "bid": (1, limits.RATING),
}
_FLIGHTS = {"flee": "escape", "escape": "flee"}
COSTS = ("blood", "willpower", "rage", "gnosis", "essence")


def read_orders(words: Words) -> tuple[Order, ...]:
    usage, orders = words.usage, [read_order(words)]
    while words.take(";") or words.take(","):
        if words.next not in ("", ";"):
            words.usage = usage
            orders.append(read_order(words))
            limits.within(len(orders), limits.ORDERS, "orders")
    return tuple(orders)


def read_order(words: Words) -> Order:
    order = _plain_order(words)
    if not words.says("if", "modifier"):
        return order
    condition = _condition(words)
    otherwise = None
    if words.says("otherwise", "modifier") or words.says("else", "modifier"):
        otherwise, verbs = _plain_order(words), system_of(words.chronicle).verbs
        if (verbs[order.verb].role == "upkeep") != (verbs[otherwise.verb].role == "upkeep"):
            raise Malformed("condition.mixed")
    return structs.replace(order, condition=condition, otherwise=otherwise)


def _condition(words: Words) -> If:
    if text := words.quoted():
        return If("ask", text=text)
    match words.term("when"):
        case "attacked":
            return If("attacked")
        case "wounds":
            return If("wounds", words.need_number())
        case "blood":
            return If("blood", words.need_number())
    words.expected("condition")


def _plain_order(words: Words) -> Order:
    system = system_of(words.chronicle)
    if words.says("retreat"):
        return order_of("move", **read_details(words, "move", system.verbs["move"].takes, read_retreat(words)))
    name = "use" if _names_a_power(words) else words.term("verb")
    if name in ("use", "activate"):
        return _use(words, system.powers(words.chronicle)[words.need_power()])
    if name == "stop":
        return Stop(words.need_power())
    if name is None:
        words.expected("verb", terms_of("verb", system.verbs))
    if name not in system.verbs:
        if other := _FLIGHTS.get(name):
            raise Malformed("system.other-flight", verb=other)
        raise Malformed("system.other-order", verb=name, system=system.name)
    verb = system.verbs[name]
    if name == "move":
        return order_of(name, **read_details(words, name, verb.takes, read_destination(words)))
    fields: dict[str, Any] = {"targets": _targets(words, verb)}
    _subject(words, verb, fields)
    return order_of(name, **read_details(words, name, verb.takes, fields))


def _names_a_power(words: Words) -> bool:
    """A power's name alone is an order too. `claws` is a verb, but `claws of the beast` is not."""
    start, verb = words.at, words.reach("verb")
    longer = words.power() is not None and words.at - start > verb
    words.at = start
    return longer


def _use(words: Words, power: Power) -> Order:
    words.usage, verb = "use", verb_of(system_of(words.chronicle), power)
    if not power.usable:
        raise Malformed("power.always-on", power=power.name)
    amount = _count(words)
    spot = read_centre(words) if "at" in verb.takes else {}
    targets = _targets(words, verb) if verb.target != "none" and not spot else ()
    amount = amount or _count(words)
    if amount and not verb.counted:
        raise Malformed("power.no-level", power=power.name)
    if verb.target == "none" and words.says("on"):
        raise Malformed("power.no-target", power=power.name)
    return structs.replace(power.order(amount, targets), **read_details(words, power.verb, verb.takes, spot))


def _targets(words: Words, verb: Verb) -> tuple[int, ...]:
    if verb.target == "none":
        return ()
    start = words.at
    if not (first := words.exact_name()):
        if verb.target in ("optional", "any") and (not words.next or words.next in ";," or _is_a_detail(words, verb)):
            words.at = start
            if not words.says("to"):
                return ()
        else:
            words.says("to")
        first = words.need_name()
    targets = [first]
    while (verb.role == "attack" or verb.subject == "power") and (another := _next_target(words)):
        if verb.target not in ("many", "any"):
            raise Malformed("target.one-only")
        targets.append(another)
    return tuple(dict.fromkeys(targets))


def _is_a_detail(words: Words, verb: Verb) -> bool:
    """One that this verb has no use for may be a name cut short: `dodge Lance`, for Lancelot."""
    start, detail = words.at, words.term("modifier")
    words.at = start
    is_one = detail in (*verb.takes, "if", "otherwise", "else") or (detail is not None and not words.name())
    words.at = start
    return is_one


def _next_target(words: Words) -> int | None:
    """After a comma comes another target, unless it is another order."""
    start = words.at
    if words.take(","):
        if number := words.exact_name():
            return number
        if not _starts_an_order(words):
            return words.need_name()
    words.at = start
    return None


def _starts_an_order(words: Words) -> bool:
    """Words that make no whole order may be a name cut short: `attack Bo, Guard`, for Guard Captain."""
    start = words.at
    is_one = bool(_names_a_power(words) or words.says("retreat") or words.term("verb"))
    words.at = start
    with suppress(Ambiguous):
        if is_one and words.name():
            words.at = start
            is_one = _is_an_order(Words(words.until(",", ";"), words.chronicle))
    words.at = start
    return is_one


def _is_an_order(words: Words) -> bool:
    with suppress(Refusal):
        read_order(words)
        return not words.next
    return False


def _subject(words: Words, verb: Verb, fields: dict[str, Any]) -> None:
    """The subject and the count may come in either order: `heal 2 lethal`, `boost strength 2`."""
    count = _count(words) if verb.counted else 0
    if verb.subject == "text":
        words.usage = "do"
        fields["subject"] = words.quoted() or words.expected("text")
    elif verb.subject == "weapon":
        fields["subject"] = words.need_weapon()
    elif "" in verb.subjects:
        fields["subject"] = words.term(verb.subject) or ""
    elif verb.subject == "trait":
        fields["subject"] = words.need_term("trait")
    elif verb.subject:
        words.says("to")
        form = words.shape("form") if verb.subject == "form" else None
        fields["subject"] = form or words.need_term(verb.subject, verb.subjects)
    fields["amount"] = count or (_count(words) if verb.counted else 0)


def _count(words: Words) -> int:
    words.take("+")
    return words.need_number(1) if words.next[:1].isdigit() else 0


def read_traits(words: Words) -> tuple[str, ...]:
    traits = [words.quoted() or words.need_term("trait")]
    while words.take("+") and len(traits) < 4:
        traits.append(words.quoted() or words.need_term("trait"))
    return tuple(traits)


def read_difficulty(words: Words) -> int:
    """0, if none is given."""
    if not words.says("diff", "modifier"):
        return 0
    if not (system := system_of(words.chronicle)).rolls_dice:
        raise Malformed("system.other-detail", detail="diff", system=system.name)
    return words.need_number(2, 10)


def read_details(words: Words, verb: str, takes: tuple[str, ...], fields: dict[str, Any]) -> dict[str, Any]:
    while words.next not in ("", ";", ","):
        start = words.at
        if verb == "do" and "vs" in takes and words.says("on") and (target := words.name()):
            fields["targets"] = (target,)
            continue
        words.at = start
        if "why" in takes and (purpose := words.quoted()) is not None:
            fields["text"] = purpose
            continue
        detail = words.term("modifier")
        if detail in ("if", "otherwise") or (detail == "else" and "else" not in takes):
            words.at = start
            break
        if detail is None:
            words.expected("modifier", terms_of("modifier", [each for each in takes if each != "why"]))
        if detail not in takes:
            _refuse_detail(words, verb, detail)
        _detail(words, detail, fields)
    return fields


def _refuse_detail(words: Words, verb: str, detail: str) -> None:
    system = system_of(words.chronicle)
    if any(detail in other.takes for other in system.verbs.values()):
        raise Malformed("detail.misplaced", verb=verb, detail=detail)
    raise Malformed("system.other-detail", detail=detail, system=system.name)


def _detail(words: Words, detail: str, fields: dict[str, Any]) -> None:
    match detail:
        case "with":
            fields["weapon"] = words.need_weapon()
        case "else":
            fields["fallback"] = words.need_name()
        case "after":
            fields["after"] = words.need_name()
        case "at":
            fields["distance"] = words.need_number(0, limits.DISTANCE)
            words.says("metres")
        case "diff" if words.next[:1] in ("+", "-"):
            fields["harder"] = words.need_number(-10, 10)
        case "diff":
            fields["difficulty"] = words.need_number(2, 10)
        case "roll":
            fields["roll"] = read_traits(words)
        case "vs":
            fields["targets"], start = (words.need_name(),), words.at
            # `mental` may be the flag that follows rather than a trait that resists.
            resists = words.quoted() or words.term("trait") not in (None, "mental")
            words.at = start
            fields["against"] = read_traits(words) if resists else ()
        case "cost":
            fields["cost"], fields["pool"] = words.need_number(1), words.term("pool", COSTS) or "blood"
        case "retest":
            fields["retests"] = tuple(dict.fromkeys((*fields.get("retests", ()), words.need_term("retest"))))
        case "naming":
            fields["naming"] = read_flaw(words)
        case _ if detail in NUMBERED:
            fields[detail] = words.need_number(*NUMBERED[detail])
        case _:
            fields["flags"] = tuple(dict.fromkeys((*fields.get("flags", ()), detail)))


def read_flaw(words: Words) -> str:
    if words.next in ("", ";", ","):
        words.expected("flaw")
    return words.term("tag") or fold(words.quoted() or words.word())
