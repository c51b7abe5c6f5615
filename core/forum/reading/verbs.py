"""Which verbs a clause states, and the order that each comes to."""

from msgspec import structs

from ...orders import Order
from .clauses import Clause
from .draft import GENERIC, Draft
from .tokens import Token

DEFENCES = {"dodge", "parry", "block", "defend", "counter"}
CHORES = {"reload", "stand", "draw", "wait"}
SKILLS = {"melee": "cut", "brawl": "punch", "firearms": "shoot"}


def stated_verbs(draft: Draft, clause: Clause, *, continuing: bool) -> list[tuple[Token, Clause]]:
    """Each verb with its own stretch of the clause."""
    verbs: list[Token] = []
    for verb in clause.all("verb"):
        last = verbs[-1] if verbs else None
        if _is_no_action(clause, verb, last):
            continue
        if last and _says_the_same(clause, last, verb):
            draft.use(last, verb)
            keeps = verb.value in GENERIC and last.value not in ("attack", "wait")
            verbs[-1] = last if keeps else structs.replace(last, value=verb.value)
        else:
            verbs.append(verb)
    verbs = verbs or _implied(draft, clause, continuing=continuing)
    bounds = [0, *(verb.start for verb in verbs[1:]), len(draft.text)]
    return [(verb, clause.between(bounds[place], bounds[place + 1])) for place, verb in enumerate(verbs)]


def _is_no_action(clause: Clause, verb: Token, last: Token | None) -> bool:
    if last and last.value in DEFENCES and verb.value not in DEFENCES:  # `dodge his punch`
        lead = clause.before(verb, "ordinal", "filler", "unknown", "name")
        return lead.is_("the", "them", "all", "a", "they", "to") or lead is last
    if verb.value == "aim":  # `aiming for the head`
        return bool(clause.first("flag") or (last and last.value != "wait"))
    if verb.value == "wait":  # `waiting for your ruling`
        return bool(clause.first("reply"))
    if verb.value == "dodge":
        return bool(clause.first("retest"))
    return verb.value == "hold" and not clause.first("name", "them")


def _says_the_same(clause: Clause, first: Token, second: Token) -> bool:
    """`Hit Varga with a kick`, `tire une balle`, `je passe mon tour à viser`."""
    both = {first.value, second.value}
    if first.value == "wait":
        return True
    if both == {"clinch", "hold"}:
        return True
    if both & DEFENCES:
        return both <= DEFENCES and (len(both) == 1 or "defend" in both)
    names = [name for name in clause.all("name") if name.start > first.start]
    return (len(both) == 1 or bool(both & {*GENERIC})) and len(names) < 2 and not both & CHORES


def _implied(draft: Draft, clause: Clause, *, continuing: bool) -> list[Token]:
    """`Shotgun on the Deacon` and `rafale sur Varga` need no verb."""
    headshot = next((flag for flag in clause.all("flag") if flag.text == "headshot" or flag.value == "called"), None)
    tool = clause.first("weapon") or clause.says("burst", "auto", "finish") or headshot
    target = clause.first("name", "them")
    aimed = target is not None and target.number != draft.author.number
    if tool is None:
        skill = clause.says(*SKILLS)
        stated = skill and clause.first("name") and not clause.first("retest")
        return [structs.replace(skill, kind="verb", value=SKILLS[skill.value])] if skill and stated else []
    if tool.value == "stake" and (aimed or clause.says("heart")) and not clause.before(tool, "the").is_("with"):
        return [structs.replace(tool, kind="verb")]
    # In `and Thug 2 with the shotgun`, the verb is that of the clause before.
    follows = continuing and target is not None and target.start < tool.start
    follows = follows or (continuing and tool.is_("flag") and not clause.first("name"))  # `and finish him`
    if not aimed or follows or clause.first("all"):
        return []
    return [structs.replace(tool, kind="verb", value="shoot" if tool.value in ("burst", "auto") else "attack")]


def order_for(draft: Draft, clause: Clause, verb: Token) -> Order | None:
    name, verbs = verb.value, draft.system.verbs
    # `The guy with the shotgun` holds it himself.
    tools = (w for w in clause.all("weapon") if not clause.before(w, "with", "the", "to", "a").is_("person"))
    tool = next(tools, None)
    weapon = draft.carried(tool.value) if tool else ""
    draft.use(tool)
    if name in GENERIC:
        weapon = weapon or {"shoot": draft.carried("ranged"), "cut": draft.carried("close")}.get(name, "")
        if (
            name != "shoot"
            and not tool
            and (name == "cut" or not draft.author.in_hand or draft.has("claws"))
            and draft.clawed
        ):
            return Order("claw")
        if not weapon and (name != "attack" or tool):
            draft.doubt("weapon", words=draft.quote(clause.tokens))
        staking = clause.says("heart") or (tool and clause.before(tool, "the", "a") is verb)  # `go for the stake`
        name = "stake" if weapon == "stake" and staking else "attack"
    if name == "offhand" and name not in verbs:
        return Order("attack", weapon=weapon, flags=("offhand",))
    # Live action has its own word for flight, and a defence there is free.
    name = name if name in verbs else {"flee": "escape", "defend": "wait"}.get(name, name)
    if name in verbs and (weapon or name != "draw"):
        armed = "with" in verbs[name].takes and name != "stake"
        return Order(name, weapon=weapon * armed, subject=weapon * (name == "draw"))
    if name not in DEFENCES:
        draft.doubt("unread", words=draft.quote(clause.tokens))
    return None
