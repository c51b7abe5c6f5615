"""One challenge: throw, break a tie, retest, and pay."""

from functools import partial

from msgspec import structs

from ...model.combatant import Combatant
from ...model.events import Thrown
from ...model.message import message
from ...model.orders import Contest
from ..shared.table import Exchange, Table
from .bids import SPECIAL_RETESTS, Side, open_retests, relents, retested, sides, static, tie_break
from .throwing import compare, throw, throws_their_own


def challenge(
    table: Table,
    pair: tuple[Side, Side],
    kinds: tuple[str, str] = ("attack", "defence"),
    exchange: Exchange | None = None,
    opening: Thrown | None = None,
) -> int:
    """1 if the first side wins, -1 if it loses, 0 for a blank. `opening` is a sign already thrown."""
    pair[1].fighter.tally.attacked = True
    while outcome := _throw(table, pair, kinds, exchange, opening):
        place = int(outcome > 0)
        loser, winner = pair[place], pair[1 - place]
        if loser.stake:
            table.afterwards.append(partial(loser.fighter.spend, loser.category, loser.stake))
            table.tell("loses-bid", loser.fighter, to="open", amount=loser.stake, category=loser.category)
        if not (retest := _called_retest(table, loser, winner)):
            return outcome
        pair, kinds, exchange, opening = retested(pair, place, retest), ("retest", "retest"), None, None
    table.tell("blank", pair[0].fighter)
    return 0


def contest(
    table: Table, fighter: Combatant, order: Contest, target: Combatant, category: str, unaware: bool, against: str = ""
) -> bool:
    pair = sides(table.chronicle, fighter, order, None, target, None, category, against)
    if unaware:
        pair = static(*pair, retests=True)
    elif relents(pair[1]):
        table.tell("relents", target)
        table.tell("wins", fighter)
        return True
    outcome = challenge(table, pair, ("test", "test"))
    if outcome:
        table.tell("wins", fighter if outcome > 0 else target)
    return outcome > 0


def _throw(
    table: Table, pair: tuple[Side, Side], kinds: tuple[str, str], exchange: Exchange | None, opening: Thrown | None
) -> int:
    first = opening or throw(table, pair[0].fighter, kinds[0], exchange, bomb=pair[0].bomb)
    second = throw(table, pair[1].fighter, kinds[1], exchange, bomb=pair[1].bomb)
    if outcome := compare(first.sign, second.sign):
        table.log += (first, second)
        return outcome
    table.log += (structs.replace(first, total=pair[0].parts), structs.replace(second, total=pair[1].parts))
    outcome, why = tie_break(*pair)
    if outcome and why != "totals":
        table.tell(f"tie.{why}", pair[(outcome < 0) if why == "potence" else (outcome > 0)].fighter, to="open")
    return outcome


def _gm_agrees(table: Table, loser: Side, winner: Side, retest: str) -> bool:
    own, other = (
        next(e.sign for e in reversed(table.log) if isinstance(e, Thrown) and e.who == side.fighter.number)
        for side in (loser, winner)
    )
    names = {"name": loser.fighter.name, "winner": winner.fighter.name}
    return table.ask(message("question.retest", **names, own=own, other=other, retest=retest))


def _called_retest(table: Table, loser: Side, winner: Side) -> str:
    """A retest that the player allowed is called at once, but in step mode the GM decides for all but tactics."""
    fighter = loser.fighter
    for retest in open_retests(loser, winner):
        unasked = not table.scene.stepping or fighter.declared == "tactics" or throws_their_own(table, fighter)
        if unasked or _gm_agrees(table, loser, winner, retest):
            if retest not in SPECIAL_RETESTS:
                fighter.conditions.retests += (retest,)
            if fighter.concealed:  # the players must know why the signs are thrown again
                table.tell("retests.unnamed", fighter)
            table.tell("retests", fighter, to="open", retest=retest)
            return retest
    return ""
