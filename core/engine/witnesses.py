"""Settles who saw each event, as it happens. The views do as it has recorded."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from msgspec import structs

from ..model import keys
from ..model.character import Character
from ..model.chronicle import Chronicle
from ..model.events import GAP, Acted, Declared, Event, Narrated, Noted, Published, Rolled, Thrown, Witnesses
from ..model.message import Arg, Message
from ..syntax.short_names import personal_words
from ..text import flatten

USERS_WORDS = ("name", "names", "text", "label", "weapon", "on", "place")  # the arguments that may hold a name
PRIVATE_NUMBERS = ("pool.short", "blood.thin", "blood.limit", "blood.ghoul-limit")


def pools_are_public(chronicle: Chronicle, fighter: Character) -> bool:
    return (fighter.npc or chronicle.on("share")) and not fighter.concealed


class Secrets:
    """What is secret at one moment."""

    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        self._fighters: list[Character] = [*chronicle.scene.combatants.values(), *_still_aimed_at(chronicle)]
        self._any_hidden = any(fighter.hidden for fighter in self._fighters)

    def witnessed(self, event: Event) -> Event:
        seen_by = "gm" if event.seen_by == "gm" else self._witnesses(event)
        if seen_by == "gm" or not (self._any_hidden or self._chronicle.offstage):
            return event if seen_by == "all" else structs.replace(event, seen_by=seen_by)
        unseen = tuple([number for number in named_in(event) if number and self._chronicle[number].hidden])
        veiled = {text: gapped for text in _texts(event) if (gapped := self.veiled(text)) != text}
        return structs.replace(event, seen_by=seen_by, unseen=unseen, veiled=veiled)

    def _witnesses(self, event: Event) -> Witnesses:
        match event:
            case Declared() | Published() | Noted(audience="gm"):
                return "gm"
            case Noted() if event.who:
                return "all" if self._is_public(event, self._chronicle[event.who]) else "owner"
            case Acted() if self._chronicle[event.who].hidden:
                if event.message.key in keys.UNFELT:  # which their target does not feel
                    return "owner"
                return "involved" if all(self._chronicle[target].hidden for target in event.targets) else "all"
            case Rolled() | Thrown() if (roller := self._chronicle[event.who]).concealed:
                return "owner" if roller.hidden or not _has_a_plain_outcome(event) else "outcome"
        return "all"

    def _is_public(self, note: Noted, fighter: Character) -> bool:
        why = note.message.args.get("why")
        if note.audience == "owner" or (isinstance(why, Message) and why.key in PRIVATE_NUMBERS):
            return pools_are_public(self._chronicle, fighter)
        return not (fighter.concealed if note.audience == "open" else fighter.hidden)

    @cached_property
    def _names(self) -> dict[str, bool]:
        """Each name and alias in the scene, with whether it is secret. Those in sight shield their own longer names."""
        fighters = sorted(self._fighters, key=lambda fighter: not fighter.hidden)
        return {flatten(name): f.hidden for f in fighters for name in (f.name, *f.sheet.aliases)}

    @cached_property
    def _parts(self) -> set[str]:
        """The first and last names of the hidden, unless someone in sight shares one."""
        shared = {word for f in self._fighters if not f.hidden for word in flatten(f.name).split()}
        names = (words for f in self._fighters if f.hidden and (words := personal_words(f.name)))
        return {flatten(word) for words in names for word in (words[0], words[-1])} - shared - self._names.keys()

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted({*self._names, *self._parts}, key=len, reverse=True)))
        edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
        return re.compile(rf"{edge}({names})s?{edge}")

    def veiled(self, text: str) -> str:
        """With a GAP for each name of the hidden, in case the GM let one slip."""
        if not self._any_hidden:
            return text
        pieces, start = [], 0
        for found in self._any_name.finditer(flatten(text)):
            if self._names.get(found[1], text[found.start()].isupper()):  # Rose, but not a rose
                pieces.append(text[start : found.start()])
                start = found.end()
        return GAP.join(piece.replace(GAP, "") for piece in (*pieces, text[start:])) if pieces else text


def _still_aimed_at(chronicle: Chronicle) -> list[Character]:
    """Those who have left the scene, and whom a lost order may yet name."""
    fighters, offstage = chronicle.scene.combatants.values(), chronicle.offstage
    orders = (order for fighter in fighters for order in (*fighter.actions, *fighter.standing)) if offstage else ()
    return [offstage[number] for order in orders for number in order.targets if number in offstage]


def _has_a_plain_outcome(roll: Rolled | Thrown) -> bool:
    """Initiative has none. A soak that fails must look the same as having nothing to soak with."""
    return isinstance(roll, Thrown) or (bool(roll.difficulty) and (roll.kind != "soak" or roll.successes > 0))


def named_in(event: Event) -> tuple[int, ...]:
    match event:
        case Acted():
            return event.who, *event.targets
        case Noted():
            return event.who, event.target
        case Rolled() | Thrown():
            return (event.who,)
    return ()


def _texts(event: Event) -> Iterator[str]:
    match event:
        case Narrated(text):
            yield text
        case Acted(message) | Noted(message):
            yield from _users_words(message)
        case Rolled():
            yield from (source for source, _ in (*event.pool, *event.difficulty, *event.free))
        case Thrown():
            yield from (source for source, _ in event.total)


def _users_words(message: Message) -> list[str]:
    found: list[str] = []

    def note(words: str) -> str:
        found.append(words)
        return words

    reworded(message, note)
    return found


def reworded(message: Message, change: Callable[[str], str]) -> Message:
    """With a change made to all that a user wrote in it."""

    def changed(name: str, arg: Arg) -> Arg:
        if isinstance(arg, Message):
            return reworded(arg, change)
        if name not in USERS_WORDS or isinstance(arg, int):
            return arg
        return change(arg) if isinstance(arg, str) else tuple(map(change, arg))

    return Message(message.key, {name: changed(name, arg) for name, arg in message.args.items()})
