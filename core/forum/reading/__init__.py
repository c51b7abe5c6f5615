"""From a paste to proposed orders. Nothing here changes the game.

`thread` cuts the paste into posts, `passages` finds their mechanics, `tokens` and `clauses` sort the
words, `grammar` makes orders of them, and `edits` applies second thoughts. Whatever is unsure is a doubt.
"""

from msgspec import Struct

from ... import limits
from ...commands import Alias, Command, Declare, Posted, Throw, TypeDice, Word
from ...engine.declaring import vet
from ...fight import Fight
from ...fighter import Fighter
from ...language.names import as_name, directory, key
from ...language.write import write_orders
from ...message import Illegal, Message, message
from ...orders import Order
from ...systems import system_of
from ...wording import Voice
from .draft import Draft
from .edits import orders_of, read_into
from .markup import Span
from .nicknames import Nicknames
from .passages import Passages, passages_of
from .rolled import Offer
from .thread import posts_in

LATEST = 20  # posts by one author that are read


class Reading(Struct):
    who: int  # 0 if the author is unknown
    handle: str
    text: str
    orders: tuple[Order, ...] = ()
    used: list[Span] = []
    doubts: list[Message] = []
    notes: list[Message] = []
    private: str = ""
    dice: list[Command] = []  # rolled on the forum, and offered as typed
    word: str = ""
    nicknames: dict[int, str] = {}  # by the place of the order whose target they name
    seen: bool = False  # this very text is already accepted

    @property
    def sure(self) -> bool:
        return not self.doubts and not self.seen

    def author(self, fight: Fight, say: Voice) -> str:
        return fight[self.who].name if self.who else self.handle or say("reading.unknown")

    def remarks(self, say: Voice) -> list[str]:
        """The doubts first, each marked as one."""
        notes = [*self.notes]
        notes += [message("reading.private", text=self.private)] if self.private else []
        notes += [message("reading.word", word=self.word)] if self.word else []
        return [*(f"? {say.tell(doubt)}" for doubt in self.doubts), *map(say.tell, notes)]

    def commands(self, fight: Fight, orders: tuple[Order, ...]) -> list[Command]:
        """What accepting it does, with these orders. The names that it taught are remembered."""
        taught = [(orders[at].target, name) for at, name in self.nicknames.items() if len(orders) == len(self.orders)]
        names = {key(as_name(name)): (who, as_name(name)) for who, name in (*taught, (self.who, self.handle)) if who}
        known = directory(fight)
        commands: list[Command] = [Alias(who, (name,)) for k, (who, name) in names.items() if k and k not in known]
        commands += [Declare(self.who, orders)] if orders else []
        commands += [Word(self.who, self.word)] if self.word and fight.words is None and not fight[self.who].npc else []
        return [*commands, *self.dice, Posted(self.who, self.text, self.private)]


def read_posts(paste: str, fight: Fight, author: int = 0) -> list[Reading]:
    """One reading for each author. `author` wrote whatever has no header."""
    limits.within(len(paste), limits.TEXT, "text")
    nicknames = Nicknames(fight)
    threads: dict[tuple[int, str], list[Passages]] = {}
    posts = posts_in(paste, fight, nicknames, author)
    strangers = {post.handle for post in posts if not post.who}
    for post in posts:
        if (
            author
            and not post.who
            and len(strangers) == 1
            and not any(p.who == author and p.handle for p in posts[:LATEST])
        ):
            post.who = author
        threads.setdefault((post.who, "" if post.who else post.handle), []).append(passages_of(post, nicknames))
    # The lines above a thread's first header, and onlookers' chatter, are nobody's orders.
    readings = [
        _reading(fight, who, found[-LATEST:])
        for (who, _), found in list(threads.items())[: limits.FIGHTERS]
        if len(threads) == 1 or _may_hold_orders(who, found)
    ]
    return readings or [Reading(author, "", paste, doubts=[message("doubt.nothing")])]


def _may_hold_orders(who: int, found: list[Passages]) -> bool:
    signed = bool(found[-1].post.handle)
    return bool(who and signed) or any(passages.plain or (signed and passages.tokens) for passages in found)


def _ordering(found: list[Passages]) -> list[Passages]:
    """Mechanics come before prose, unless they only add to it, as `yes, 1 Rage` does."""
    plain = [passages for passages in found if passages.plain]
    if any(token.is_("verb", "same", "name") for passages in plain for token in passages.tokens):
        return plain
    prose = [passages for passages in found if passages.tokens and not passages.plain][-1:]
    return [passages for passages in found if any(passages is each for each in prose + plain)] or found[-1:]


def _reading(fight: Fight, who: int, found: list[Passages]) -> Reading:
    ordering = _ordering(found)
    reading = Reading(who, found[-1].post.handle, "\n".join(passages.post.text for passages in found))
    reading.private = " ".join(filter(None, (passages.private for passages in found)))
    reading.word = next((passages.word for passages in reversed(found) if passages.word), "")
    if not who:
        reading.doubts.append(message("doubt.handle" if reading.handle else "doubt.author", handle=reading.handle))
        return reading
    fighter, offset = fight[who], 0
    draft = Draft(fight, fighter)
    for passages in found:
        if any(passages is other for other in ordering):
            draft.text, draft.used = passages.post.text, []
            read_into(draft, passages.tokens)
            reading.used += [(start + offset, end + offset) for start, end in draft.used]
        offset += len(passages.post.text) + 1
    reading.orders = orders_of(draft)[: limits.ORDERS]
    first_action = len(reading.orders) - len(draft.actions)
    reading.nicknames = {at: d.nickname for at, d in enumerate(draft.actions, first_action) if d.nickname and at >= 0}
    reading.doubts = draft.doubts
    if not reading.orders:
        reading.doubts.insert(0, message("doubt.nothing"))
    elif not all(passages.plain for passages in ordering):
        reading.doubts = [message("doubt.prose")]
    if any(passages.second_thoughts for passages in found):
        reading.doubts.append(message("doubt.private"))
    if ordering[-1].unsure:
        reading.doubts.append(message("doubt.quote"))
    if draft.signs and Throw in system_of(fight).commands:
        reading.dice.append(Throw(who, tuple(draft.signs[: limits.ORDERS])))
        reading.notes.append(message("reading.signs", signs=tuple(draft.signs[: limits.ORDERS])))
    if TypeDice in system_of(fight).commands:
        _offer_dice(fight, reading, ordering[-1].offers[: limits.ORDERS])
    _check(fight, fighter, reading)
    return reading


def _offer_dice(fight: Fight, reading: Reading, offers: list[Offer]) -> None:
    system, fighter = system_of(fight), fight[reading.who]
    pools = [cast for cast in system.forecast(fight, fighter, reading.orders) if cast.size] if offers else []
    for offer in offers:
        kinds = [
            {"attack": "attack", "reaction": "defence"}.get(system.verbs[cast.order.verb].role, "test")
            for cast in pools
        ]
        kind = offer.kind or (kinds[0] if kinds else "attack")
        size = pools.pop(kinds.index(kind)).size if kind in kinds else None
        dice, difficulty = (
            (size.args["dice"], size.args["difficulty"]) if size else (len(offer.faces), offer.difficulty or 6)
        )
        successes = offer.successes(fight, difficulty if isinstance(difficulty, int) else 6)
        faces = " ".join(map(str, offer.faces))
        reading.notes.append(message("reading.dice", kind=kind, faces=faces, successes=successes))
        if offer.claimed not in (None, successes):
            reading.doubts.append(message("doubt.claim", kind=kind, claimed=offer.claimed or 0, successes=successes))
        if dice == len(offer.faces):
            reading.dice.append(TypeDice(reading.who, kind, offer.faces))
        else:
            reading.doubts.append(message("doubt.pool", kind=kind, rolled=len(offer.faces), dice=dice))


def _check(fight: Fight, fighter: Fighter, reading: Reading) -> None:
    if fighter.post.split() == reading.text.split() and fighter.post:
        reading.seen = fighter.posted_at == fight.clock and bool(fighter.declared)
        (reading.notes if reading.seen else reading.doubts).append(
            message("reading.seen" if reading.seen else "doubt.stale")
        )
    elif fighter.declared == "own" and fight.phase != "between":
        changed = fighter.orders != reading.orders
        was = write_orders(fight, fighter.orders)
        (reading.doubts if changed else reading.notes).append(
            message("doubt.changed" if changed else "reading.reworded", orders=was)
        )
    if any(fight[target].hidden for order in reading.orders for target in order.targets):
        reading.doubts.append(message("doubt.hidden"))
    if fighter.frenzied:
        reading.doubts.append(message("doubt.frenzy", name=fighter.name))
    if fight.phase == "between":
        reading.doubts.append(message("round.none"))
    elif reading.orders and not reading.seen:
        try:
            vet(fight, fighter, reading.orders)
        except Illegal as refusal:
            if refusal.message.key != "declare.out-of-turn":  # the slower may be in this same paste
                reading.doubts.append(refusal.message)
