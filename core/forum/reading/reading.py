"""What one author's posts come to, checked against the game as it stands."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct

from ... import limits
from ...engine.declaring import vet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Alias, Command, Declare, Posted, Throw, TypeDice, Word
from ...model.message import Message, message
from ...model.orders import Orders, branches
from ...refusal import Illegal
from ...rules.systems import system_of
from ...syntax.names import all_names, as_name, key
from ...syntax.write import write_orders
from ...text import squashed
from ...wording import GLOSSARY, Voice, in_each_language
from ..threads.authors import Authors
from ..threads.markup import Span
from ..threads.post import Post
from .author import read_author
from .parts import BETWEEN, Parts
from .rolled import PostedRoll, dice_for, signs_in

LATEST = 20  # posts by one author that are read


class Reading(Struct):
    """What one author wrote, and what it may come to."""

    who: int  # 0 if the author is unknown
    posts: list[Post]
    choices: list[Orders] = []  # best first
    doubts: list[Message] = []
    notes: list[Message] = []
    used: list[Span] = []
    private: str = ""
    word: str = ""
    offers: list[PostedRoll] = []  # dice that were rolled on the forum
    signs: tuple[str, ...] = ()
    seen: bool = False  # this very text is already accepted
    about_the_text: list[Message] = []  # those doubts that other orders would not lift

    @property
    def orders(self) -> Orders:
        return self.choices[0] if self.choices else ()

    @property
    def sure(self) -> bool:
        return not self.doubts and not self.seen

    @property
    def text(self) -> str:
        return BETWEEN.join(post.text for post in self.posts)

    @property
    def body(self) -> str:
        return BETWEEN.join(post.body for post in self.posts)

    @property
    def all_notes(self) -> list[Message]:
        private = [message("reading.private", text=self.private)] if self.private else []
        return [*self.notes, *private, *([message("reading.word", word=self.word)] if self.word else [])]

    @property
    def handle(self) -> str:
        return next((post.handle for post in reversed(self.posts) if post.handle and not post.stray), "")

    def correct(self, at: int, orders: Orders, chronicle: Chronicle) -> None:
        """The GM's own orders are for the GM to accept, so "accept all" leaves them."""
        self.choices[at], self.seen = orders, False
        fighter = chronicle[self.who]
        self.doubts = [
            *(self.about_the_text or [message("doubt.corrected")]),
            *dice_for(chronicle, fighter, orders, self.offers).doubts,
            *_objections(chronicle, fighter, orders),
        ]

    def author(self, chronicle: Chronicle, say: Voice) -> str:
        return chronicle[self.who].name if self.who else self.handle or say("reading.unknown")

    def remarks(self, say: Voice) -> list[str]:
        """The doubts first, each marked as one."""
        return [*(f"? {say.tell(doubt)}" for doubt in self.doubts), *map(say.tell, self.all_notes)]

    def new_handle(self, chronicle: Chronicle) -> str:
        """The handle that accepting it teaches the game."""
        name = as_name(next((post.handle for post in self.posts if post.signed and not post.stray), ""))
        return name if key(name) and key(name) not in all_names(chronicle) else ""

    def commands(self, chronicle: Chronicle, orders: Orders) -> list[Command]:
        """What accepting it does, with these orders."""
        who = self.who
        commands: list[Command] = [Alias(who, (name,))] if (name := self.new_handle(chronicle)) else []
        commands += [Declare(who, orders)] if orders else []
        commands += [Word(who, self.word)] if self.word and chronicle.words is None and not chronicle[who].npc else []
        commands += [Throw(who, self.signs)] if self.signs else []
        return [
            *commands,
            *dice_for(chronicle, chronicle[who], orders, self.offers).typed,
            Posted(who, self.text, self.private),
        ]


def reading_of(posts: list[Post], chronicle: Chronicle, authors: Authors) -> Reading:
    who, posts = posts[0].who, posts[-LATEST:]
    if not who:
        handle = posts[-1].handle
        return Reading(0, posts, doubts=[message("doubt.handle", handle=handle) if handle else message("doubt.author")])
    fighter = chronicle[who]
    posts = _since_last_accepted(chronicle, fighter, posts)
    parts = Parts(posts, authors)
    found = read_author(chronicle, fighter, parts)
    reading = Reading(
        who, posts, [*found.choices], [*found.doubts], used=[*found.used], private=parts.private, word=parts.word
    )
    commands = system_of(chronicle).commands
    if Throw in commands:
        signs, unread = (found.signs, []) if found.signs else signs_in(parts.with_private)
        reading.signs = tuple(signs[: limits.ORDERS])
        reading.doubts += unread
    if reading.signs:
        reading.notes.append(message("reading.signs", signs=reading.signs))
    if TypeDice in commands:
        reading.offers = parts.offers[: limits.ORDERS]
    dice = dice_for(chronicle, fighter, reading.orders, reading.offers)
    reading.notes += dice.notes
    if handle := reading.new_handle(chronicle):
        reading.notes.append(message("reading.handle", handle=handle, name=fighter.name))
    if reading.doubts:
        reading.doubts += _out_of_reach(chronicle, fighter, parts.text)
    _compare(chronicle, fighter, reading)
    reading.about_the_text = reading.doubts
    if not reading.seen:
        reading.doubts = [*reading.doubts, *dice.doubts, *_objections(chronicle, fighter, reading.orders)]
    return reading


def _out_of_reach(chronicle: Chronicle, fighter: Combatant, text: str) -> list[Message]:
    """Why a power that is named is among no suggestion. A name of one word may be any word."""
    powers, written = system_of(chronicle).powers(chronicle), squashed(text)
    named = (
        name
        for name, spellings in GLOSSARY["power"].items()
        if name in powers and any(" " in each and squashed(each) in written for each in spellings)
    )
    lacking = [name for name in named if not powers.dots(fighter, powers[name])]
    return [message("doubt.lacks", name=fighter.name, power=name) for name in lacking[:2]]


def _since_last_accepted(chronicle: Chronicle, fighter: Combatant, posts: list[Post]) -> list[Post]:
    """Without the GM's call to go by, what was accepted in an earlier round shows where this one starts."""
    if fighter.posted_at == chronicle.clock or not fighter.post:
        return posts
    accepted = squashed(fighter.post)
    texts = [squashed(post.text) if not post.answers else "" for post in posts[:-1]]
    old = [at for at, text in enumerate(texts) if text and accepted.endswith(text)]
    return posts[old[-1] + 1 :] if old else posts


def _compare(chronicle: Chronicle, fighter: Combatant, reading: Reading) -> None:
    """With what the game already has from this author."""
    if fighter.post and squashed(fighter.post) == squashed(reading.text):
        reading.seen = fighter.posted_at == chronicle.clock and (bool(fighter.declared) or not reading.orders)
        if reading.seen:
            reading.doubts, reading.notes = [], [message("reading.seen")]
            reading.choices = [fighter.orders]
        elif fighter.posted_at != chronicle.clock and reading.posts[-1].answers != chronicle.scene.round:
            reading.doubts.append(message("doubt.stale"))
    elif fighter.declared == "own" and chronicle.scene.phase != "between":
        if fighter.orders == reading.orders:
            reading.notes.append(message("reading.reworded"))
        else:
            given = in_each_language(lambda say: message("text", text=write_orders(chronicle, fighter.orders, say)))
            reading.doubts.append(message("doubt.changed", orders=given))


def _objections(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> Iterator[Message]:
    """What the game, as it stands, has against these orders."""
    named = (who for order in orders for branch in branches(order) for who in (*branch.targets, branch.fallback))
    if any(who and chronicle[who].hidden and who != fighter.number for who in named):
        yield message("doubt.hidden")
    if fighter.frenzied:
        yield message("doubt.frenzy", name=fighter.name)
    if chronicle.scene.phase == "between":
        yield message("round.none")
    elif orders:
        try:
            vet(chronicle, fighter, orders)
        except Illegal as refusal:
            if refusal.message.key != "declare.out-of-turn":  # the slower may be in this same paste
                yield refusal.message
            else:
                yield from _whatever_the_turn(chronicle, fighter, orders)


def _whatever_the_turn(chronicle: Chronicle, fighter: Combatant, orders: Orders) -> Iterator[Message]:
    try:
        system_of(chronicle).vet(chronicle, fighter, orders)
    except Illegal as refusal:
        yield refusal.message
