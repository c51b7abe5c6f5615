"""Which actions a clause states, and the order that each verb comes to."""

from ...orders import Order
from .clauses import Clause
from .draft import GENERIC, Draft
from .tokens import Token

DEFENCES = ("dodge", "parry", "block", "defend", "counter")
SHOTS = ("burst", "auto")


def stated_verbs(draft: Draft, clause: Clause) -> list[tuple[Token, Clause]]:
    """Each verb with its own stretch of the clause."""
    verbs: list[Token] = []
    for verb in clause.all("verb"):
        last = verbs[-1] if verbs else None
        if _is_no_action(clause, verb, last):
            continue
        if last and _says_the_same(clause, last, verb):
            draft.use(last, verb)
            verbs[-1] = Token(
                "verb", last.value if verb.value in GENERIC else verb.value, last.start, last.end, last.text
            )
        else:
            verbs.append(verb)
    verbs = verbs or _implied(draft, clause)
    starts = [0, *(verb.start for verb in verbs[1:])]
    ends = [*starts[1:], float("inf")]
    return [
        (
            verb,
            Clause(
                clause.opener, [token for token in clause.tokens if start <= token.start < end], clause.denied
            ),
        )
        for verb, start, end in zip(verbs, starts, ends, strict=False)
    ]


def _is_no_action(clause: Clause, verb: Token, last: Token | None) -> bool:
    if last and last.value in DEFENCES and verb.value not in DEFENCES:
        return clause.before(verb, "ordinal", "filler", "unknown", "name").is_(
            "the", "them", "all", "a", "they", "to"
        )  # `dodge his punch`
    if verb.value == "aim":
        return bool(clause.first("flag") or last)  # `aiming for the head`
    if verb.value == "dodge" and clause.first("retest"):
        return True
    if verb.value == "dodge" and clause.first("power") and clause.after(verb, "to", "the").is_("power"):
        return verb.text.startswith("duck")
    return verb.value == "hold" and not clause.after(verb, "the").is_("name", "them")


def _says_the_same(clause: Clause, first: Token, second: Token) -> bool:
    """`Hit Varga with a kick`, `tire une balle`, `off-hand stab`."""
    blows = {first.value, second.value}
    if blows & set(DEFENCES):
        return blows <= set(DEFENCES) and (len(blows) == 1 or "defend" in blows)
    names = [name for name in clause.all("name") if name.start > first.start]
    return (
        (bool(blows & set(GENERIC)) or len(blows) == 1)
        and len(names) < 2
        and not blows & {"reload", "stand", "draw", "wait"}
    )


def _implied(draft: Draft, clause: Clause) -> list[Token]:
    """`Shotgun on the Deacon` and `rafale sur Varga` need no verb."""
    tool = clause.first("weapon") or next(
        (flag for flag in clause.all("flag") if flag.value in (*SHOTS, "finish")), None
    )
    skill = next(
        (trait for trait in clause.all("trait") if trait.value in ("melee", "brawl", "firearms")), None
    )
    target = clause.first("name", "them")
    if skill and clause.first("name") and not clause.first("retest") and not tool:
        return [
            Token(
                "verb",
                {"melee": "cut", "brawl": "punch", "firearms": "shoot"}[skill.value],
                skill.start,
                skill.end,
            )
        ]
    if tool is None or clause.first("retest"):
        return []
    aimed = target is not None and target.number != draft.author.number and not clause.first("ordinal", "all")
    if not aimed and not (tool.value == "stake" and clause.first("flag")):
        return []
    staking = tool.value == "stake" and not clause.before(tool, "the").is_("with")
    return [
        Token(
            "verb", "stake" if staking else "shoot" if tool.value in SHOTS else "attack", tool.start, tool.end
        )
    ]


def order_for(draft: Draft, clause: Clause, verb: Token) -> Order | None:
    name, verbs = verb.value, draft.system.verbs
    tool = next(
        (
            w
            for w in clause.all("weapon")
            if not clause.before(w, "with", "the", "to", "a").is_("person", "number")
        ),
        None,
    )
    weapon = draft.carried(tool.value) if tool else ""
    draft.use(tool)
    if name in GENERIC:
        weapon = weapon or {"shoot": draft.carried("ranged"), "cut": draft.carried("close")}.get(name, "")
        if not weapon and (name != "attack" or tool):
            draft.doubt("weapon", words=draft.quote(clause.tokens))
        heart = any(flag.value == "heart" for flag in clause.all("flag"))
        name = "stake" if weapon == "stake" and heart else "attack"
    if name == "offhand" and name not in verbs:
        return Order("attack", weapon=weapon, flags=("offhand",))
    if name == "draw":
        return Order(name, subject=weapon) if weapon else _unread(draft, clause)
    # Live action has no action for a defence, and its own word for flight.
    name = name if name in verbs else {"flee": "escape", "defend": "wait"}.get(name, name)
    if name not in verbs:
        return None if name in ("dodge", "parry", "block") else _unread(draft, clause)
    return Order(name, weapon=weapon if "with" in verbs[name].takes and name != "stake" else "")


def _unread(draft: Draft, clause: Clause) -> Order | None:
    draft.doubt("unread", words=draft.quote(clause.tokens))
    return None
