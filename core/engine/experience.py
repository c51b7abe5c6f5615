"""Experience: awarded, spent, and written in the ledger."""

from msgspec import structs

from .. import limits
from ..model.annals import Bought, Earned
from ..model.combatant import Combatant
from ..model.commands import Award, Item, Raise
from ..model.message import Message, message
from ..refusal import Malformed
from ..rules.downtime.prices import Quote, discipline_of, paths_of, quote_gift, quote_trait
from ..rules.shared.checks import must_be_between_rounds
from ..rules.shared.table import Table
from ..rules.systems import system_of
from .editing import apply_items


def award(table: Table, command: Award) -> None:
    chronicle, amount = table.chronicle, command.amount
    group = [chronicle[number] for number in command.group]
    what = message("xp.amount.for" if command.reason else "xp.amount", amount=abs(amount), text=command.reason)
    together = [fighter for fighter in group if not fighter.hidden and amount >= 0]
    if together[1:]:
        table.tell("xp.earned.each", aside=True, names=tuple(fighter.name for fighter in together), what=what)
    for fighter in group:
        if (left := fighter.sheet.xp + amount) < 0:
            raise Malformed("xp.too-few", name=fighter.name, left=fighter.sheet.xp)
        limits.within(left, limits.XP, "number")
        fighter.sheet = structs.replace(fighter.sheet, xp=left)
        chronicle.annals += (Earned(chronicle.night, fighter.number, amount, left, command.reason),)
        if not together[1:] or fighter not in together:  # one player's reward, and its reason, are their own
            table.tell("xp.lost" if amount < 0 else "xp.earned", fighter, to="owner", aside=True, what=what)
        table.tell("xp.left", fighter, to="owner", aside=True, left=left)


def bought(what: str, rating: int) -> Message:
    """`Brawl 4`, or a Gift's name."""
    return message("bought.trait", trait=what, rating=rating) if rating else message("bought.gift", power=what)


def spend(table: Table, command: Raise) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    must_be_between_rounds(chronicle)
    quote = _gift(table, fighter, command.what) if command.gift else _trait(table, fighter, command.what)
    what, cost = bought(quote.what, quote.rating), quote.cost if command.cost is None else command.cost
    if cost is None:
        raise Malformed("raise.no-price", name=fighter.name, what=what)
    if cost > fighter.sheet.xp:
        table.forbid("raise.short", name=fighter.name, what=what, cost=cost, left=fighter.sheet.xp)
    paid = min(cost, fighter.sheet.xp)
    items = (Item("power", quote.what),) if command.gift else _dots(fighter, quote)
    apply_items(chronicle, fighter, (*items, Item("xp", number=fighter.sheet.xp - paid)), new=False)
    chronicle.annals += (Bought(chronicle.night, fighter.number, paid, fighter.sheet.xp, quote.what, quote.rating),)
    plain_to_see = quote.tariff in ("attribute", "ability")  # the dice would soon tell
    table.tell("raised", fighter, to="open" if plain_to_see else "owner", aside=True, what=what)
    table.tell("xp.spent", fighter, to="owner", aside=True, cost=paid, left=fighter.sheet.xp)
    if command.cost is None and (lacking := _lacking(fighter, quote)):
        table.tell_gm(f"raise.guessed.{lacking}", fighter)


def _trait(table: Table, fighter: Combatant, trait: str) -> Quote:
    if trait == "generation":
        raise Malformed("raise.generation", name=fighter.name)
    quote = quote_trait(table.chronicle, fighter, trait)
    limits.within(quote.rating, limits.RATING, "number")
    if quote.most and quote.rating > quote.most:
        if trait != discipline_of(trait):
            table.forbid("raise.path", name=fighter.name, trait=trait, discipline=discipline_of(trait))
        table.forbid("raise.too-high", name=fighter.name, trait=trait, most=quote.most)
    return quote


def _gift(table: Table, fighter: Combatant, name: str) -> Quote:
    powers = system_of(table.chronicle).powers(table.chronicle)
    if powers.dots(fighter, gift := powers[name]):
        raise Malformed("raise.known", name=fighter.name, power=name)
    if gift.trait:
        raise Malformed("raise.by-dots", power=name, trait=gift.trait)
    quote = quote_gift(table.chronicle, fighter, gift)
    if quote.most and gift.rank > quote.most:
        table.forbid("raise.rank", name=fighter.name, power=name, rank=gift.rank, most=quote.most)
    return quote


def _dots(fighter: Combatant, quote: Quote) -> tuple[Item, ...]:
    """A new dot of a pool comes unspent. The paths are written out, or a second would hide the one that was implied."""
    trait, sheet = quote.what, fighter.sheet
    ratings = paths_of(sheet, discipline_of(trait))
    if ratings and trait == discipline_of(trait):
        ratings[next(iter(ratings))] += 1
    if trait in fighter.pools:
        return (Item("trait", trait, fighter.pools[trait] + 1, quote.rating),)
    return tuple(Item("trait", name, dots) for name, dots in (ratings | {trait: quote.rating}).items())


def _lacking(fighter: Combatant, quote: Quote) -> str:
    """What the sheet would have to say for the price to be sure."""
    sheet = fighter.sheet
    if quote.tariff == "clanless" and "caitiff" not in sheet.clan.lower():
        return "clan"
    return "lineage" if quote.tariff == "other-gift" and not (sheet.tribe and sheet.auspice) else ""
