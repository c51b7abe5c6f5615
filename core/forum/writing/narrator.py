"""Tells events as a fight: an account of each action, with its dice apart."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import chain, pairwise

from msgspec import structs

from ...engine.witnesses import named_in, reworded
from ...model import keys
from ...model.events import Acted, Began, Event, Narrated, Noted, Rolled, Thrown
from ...syntax.short_names import short_names
from ...views.episodes import Episode, episodes, goes_with_the_dice, is_a_heading, key_of, results
from ...views.teller import Line, Teller
from ..checkable import unforgeable
from .document import Block
from .netting import told_once
from .prose import spans
from .runs import Run, runs, score, summed

NO_BREAK = "\xa0"
PHONE = 40  # characters that a line of a spoiler holds, on a screen 390 px wide
MERGED = 40  # lines; past this a new block starts, which keeps merging linear
# What a roll is for, by its action and its kind. Any other is told by its kind.
_PURPOSES = {
    ("act.break", "test"): "purpose.grapple",
    ("act.resist.fear", "frenzy"): "purpose.fear",
    ("act.do", "test"): "purpose.text",
    ("act.do-to", "test"): "purpose.text",
    ("act.roll.for", "test"): "purpose.text",
}


class Narrator:
    """For one post, since it remembers whom it has named. Its events must be those that the teller has `seen`."""

    def __init__(
        self, teller: Teller, stamp: Callable[[Event, Line], Line] | None = None, known: Iterable[int] = ()
    ) -> None:
        """`known` are fighters whom the reader has in mind, though the events may not name them."""
        self._teller, self._say, self._stamp = teller, teller.say, stamp
        self._options = teller.chronicle.options
        self._names = {number: teller.full_name(number) for number in known}
        self._stunned: set[int] = set()
        teller.short = {}
        self._curt = copy(teller)  # for the dice, which never spell a name out

    def tell(self, events: Iterable[Event], *, marking_secrets: bool = False) -> list[Block]:
        told = list(episodes(told_once(events)))
        self._meet(event for episode in told for event in episode)
        return [block for part in _between_headings(told) for block in self._part(part, marking_secrets)]

    def _part(self, told: list[Episode], marking_secrets: bool) -> list[Block]:
        # In the order of play, whatever that of the telling, since stamps are numbered.
        dice = {id(episode): tuple(self._dice(episode)) for episode in told}
        blocks, lead, self._stunned = list[Block](), "", set()
        for run in runs(told):
            if key_of(first := run[0][0]) == keys.AT_ONCE:
                lead = f"{self._say('at-once')} "
                continue
            block, lead = self._block(run, lead), ""
            if marking_secrets and first.seen_by != "all" and not block.prose:
                block = self._marked_secret(block)
            if self._options.get("rolls") == "action":
                block = structs.replace(block, folded=tuple(chain(*(dice.pop(id(episode)) for episode in run))))
            _append(blocks, block)
        return [*blocks, Block(folded=tuple(chain(*dice.values())))] if any(dice.values()) else blocks

    def _marked_secret(self, block: Block) -> Block:
        if block.title:
            return structs.replace(block, title=self._say("story.secret", text=block.title))
        return structs.replace(block, lines=tuple(self._say("story.secret", text=line) for line in block.lines))

    def _meet(self, events: Iterable[Event]) -> None:
        numbers = {number for event in events for number in named_in(event) if number}
        self._names |= {number: self._teller.full_name(number) for number in numbers}
        self._curt.short = short_names(self._teller.chronicle, self._names)

    def _sentence(self, event: Event) -> str:
        """Whoever it names in full goes by their short name from then on."""
        teller = self._teller
        if isinstance(event, Noted) and key_of(event) == keys.RENAMED:
            teller.short.pop(event.who, None)
            if event.message.args["name"] == teller.full_name(event.who):
                return ""
        elif isinstance(event, Noted) and teller.short:
            met = {self._names[number]: short for number, short in teller.short.items()}
            event = structs.replace(event, message=reworded(event.message, lambda words: met.get(words, words)))
        text = teller.line(event).text
        short = self._curt.short
        teller.short |= {n: short[n] for n in named_in(event) if n in short and self._names[n] in text}
        summoned = isinstance(event, Acted | Noted) and event.who > 0 and teller.chronicle[event.who].summoned
        return unforgeable(text[:1].upper() + text[1:] if summoned else text)

    def _block(self, run: Run, lead: str) -> Block:
        first, say = run[0][0], self._say
        if isinstance(first, Narrated):
            return Block(prose=spans(unforgeable(first.text), self._options.get("narration", "styled")))
        if is_a_heading(first):
            return Block(self._sentence(first), chapter=not isinstance(first, Began))
        if not isinstance(first, Acted):
            known = isinstance(first, Noted) and key_of(first) == keys.UNABLE and first.who in self._stunned
            return Block(
                lines=() if known or goes_with_the_dice(first) else tuple(filter(None, [self._sentence(first)]))
            )
        notes = summed(run) if run[1:] else results(run[0])
        self._stunned |= {note.who for note in notes if note.message.key in keys.STUNS}
        if key_of(first) == keys.HURT_BY_GM:  # the wound says it all
            return Block(title=" ".join(self._joined(notes)))
        title = lead + self._sentence(first)
        if run[1:]:
            title = say("run.twice" if len(run) == 2 else "run.times", action=title.removesuffix("."), times=len(run))
        outcome = [*([f"{say.tell(score(run))}."] if run[1:] else []), *self._joined(notes)]
        return Block(title=title, lines=(" ".join(outcome),) if outcome else ())

    def _joined(self, notes: list[Noted]) -> Iterator[str]:
        """Two sentences in a row about one fighter become one."""
        held, subject = "", ""
        for note in notes:
            name, sentence = f"{self._teller.name(note.who)} ", self._sentence(note)
            if name == subject and sentence.startswith(name):
                yield self._say("told.and", first=held.removesuffix("."), rest=sentence.removeprefix(name))
                held = subject = ""
            else:
                yield from [held] * bool(held)
                simple = sentence.startswith(name) and not {*sentence.partition("(")[0]} & {*":,"}
                held, subject = sentence, f"{self._teller.name(note.who)} " if simple else ""
        yield from [held] * bool(held)

    def _dice(self, episode: Episode) -> Iterator[str]:
        teller, act = self._curt, episode[0]
        for event in filter(goes_with_the_dice, episode):
            if isinstance(event, Rolled | Thrown):
                purpose = self._purpose(act, event) if isinstance(act, Acted) else ""
                line = teller.roll(event, purpose) if isinstance(event, Rolled) else teller.throw(event, purpose)
            else:
                line = teller.line(event)
            line = structs.replace(line, text=unforgeable(line.text), outcome=unforgeable(line.outcome))
            yield _for_a_phone(self._stamp(event, line) if self._stamp and line.faces else line)

    def _purpose(self, act: Acted, roll: Rolled | Thrown) -> str:
        args, kind = act.message.args, roll.kind
        if kind == "attack" and act.targets:
            return self._say("purpose.attack", names=tuple(map(self._curt.name, act.targets)))
        if "power" in args and kind in ("power", "resist", "test"):
            return self._say("purpose.power" if roll.who == act.who and kind != "resist" else "purpose.resist", **args)
        key = "purpose.balance" if act.attack and kind == "test" else _PURPOSES.get((act.message.key, kind))
        return self._say(key, **args) if key else ""


def _between_headings(told: list[Episode]) -> list[list[Episode]]:
    starts = [0, *(place for place, episode in enumerate(told) if place and is_a_heading(episode[0])), len(told)]
    return [told[start:end] for start, end in pairwise(starts)]


def _for_a_phone(roll: Line) -> str:
    """Dice that start a line do not wrap. One die is not worth a line, and is tied to its outcome instead."""
    if len(str(roll)) <= PHONE or not roll.faces:
        return str(roll)
    if len(roll.faces) == 1 and "⟨" not in roll.outcome:
        return str(roll).replace(" → ", f"{NO_BREAK}→{NO_BREAK}")
    faces, count = " ".join(("▸", *roll.faces)), re.split(r",| [(⟨]", roll.outcome)[0]
    between = " " if len(f"{faces} {count}") <= PHONE else "\n"
    return f"{roll.text.replace(' :', NO_BREAK + ':')}\n{faces}{between}{roll.outcome}".rstrip()


def _append(blocks: list[Block], block: Block) -> None:
    if blocks and _merges(last := blocks[-1], block):
        blocks[-1] = structs.replace(last, lines=last.lines + block.lines, folded=last.folded + block.folded)
    elif block != Block():
        blocks.append(block)


def _merges(last: Block, block: Block) -> bool:
    """A run of short notes, or of initiative rolls, reads better as one block."""
    if last.title or last.prose or block.heading or block.title or block.prose:
        return False
    return len(last.lines) + len(last.folded) < MERGED and not (last.folded and block.lines)
