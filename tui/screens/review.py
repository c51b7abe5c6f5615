"""Each author's text, beside the orders that were read from it."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content

from ...core.forum.reading import Reading, read_posts
from ...core.forum.reading.nicknames import words_of
from ...core.language.story import Teller
from ...core.language.write import write_orders
from ...core.message import Malformed, message
from ...core.system import Orders
from ...core.systems import system_of
from ...saves.accepting import accept_readings
from ...saves.chronicle import Chronicle
from ...saves.outcome import Outcome
from ..forms.order import OrderForm
from ..keys import key
from ..widgets.layout import quiet
from ..widgets.rows import Paragraphs
from .menu import Menu, Option, Options
from .page import Dialog

SHOWN = 20_000  # characters at the end of a post


class ReviewScreen(Dialog[Outcome]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("a,A", "accept_sure", "accept-sure"),
        key("enter", "accept", "accept"),
        key("e,E", "edit", "edit"),
        key("d,D,delete", "drop", "drop"),
        key("w,W", "author", "author"),
        key("r,R", "round", "round"),
        key("pagedown", "read(1)"),
        key("pageup", "read(-1)"),
    ]

    def __init__(self, game: Chronicle, paste: str, author: int = 0) -> None:
        super().__init__()
        self._game, self._read = game, partial(read_posts, paste, author=author)
        self._readings, self._accepted = self._read(game.fight), list[str]()
        self._list = Options[Reading](classes="index")
        self._source, self._reading = Paragraphs(classes="sheet"), Paragraphs(classes="sheet")
        self._list.CLICKS = 2
        self._source.can_focus = self._reading.can_focus = False

    def heading(self) -> str:
        return self.say("review.title", sure=sum(r.sure for r in self._readings), count=len(self._readings))

    def body(self) -> ComposeResult:
        yield self._list
        with Horizontal(classes="halves"):
            yield self._source
            yield self._reading

    def on_mount(self) -> None:
        self._source.border_title, self._reading.border_title = self.say("review.source"), self.say("review.reading")
        self._redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "round":
            return self._game.fight.phase == "between"
        return action != "accept_sure" or any(reading.sure for reading in self._readings)

    def _redraw(self) -> None:
        if all(reading.seen for reading in self._readings) and (self._accepted or not self._readings):
            return self.action_back()
        self._list.show([self._entry(reading) for reading in self._readings])
        self.relabel()
        return self.on_picker_moved()

    def _entry(self, reading: Reading) -> Option[Reading]:
        fight, say = self._game.fight, self.say
        mark = "=" if reading.seen else "✓" if reading.sure else "?"
        return Option(f"{mark} {reading.author(fight, say)}", reading, write_orders(fight, reading.orders, say) or "—")

    def on_picker_moved(self) -> None:
        if option := self._list.current:
            lines = _marked(option.value).split("\n")
            lines = lines[not lines[0] :] or lines
            self._source.show(lines)
            self._source.action_jump(next((at for at, line in enumerate(lines) if line.spans), 0) - 8)
            self._reading.show(list(self._account(option.value)))
            self._reading.action_jump(0)

    def _account(self, reading: Reading) -> Iterator[Content]:
        fight, say = self._game.fight, self.say
        for remark in reading.remarks(say):
            yield Content.styled(remark, "bold $warning" if remark.startswith("?") else "italic")
        system = system_of(fight)
        casts = system.forecast(fight, fight[reading.who], reading.orders) if reading.orders else []
        for order in reading.orders:
            yield Content.styled(write_orders(fight, [order], say), "bold")
            if system.verbs[order.verb].role != "upkeep" and casts and (cast := casts.pop(0)).size:
                yield quiet(f"  {Teller(fight, say).sum(cast.parts)} → {say.tell(cast.size)}")

    def action_read(self, pages: int) -> None:
        self._source.action_page(pages)
        self._reading.action_page(pages)

    def _take(self, chosen: list[tuple[Reading, Orders]], overruling: bool = False) -> Outcome:
        outcome = accept_readings(self._game, chosen, overruling=overruling)
        if not outcome.refusal:
            self._accepted += [self._game.fight[reading.who].name for reading, _ in chosen]
            self._readings = [r for r in self._readings if all(r is not taken for taken, _ in chosen)]
        return outcome

    def _accept(self, readings: list[Reading]) -> None:
        with self.refusing():
            self._take([(reading, reading.orders) for reading in readings]).or_raise()
            self.notice.tell("")
            self._redraw()

    def action_accept_sure(self) -> None:
        self._accept([reading for reading in self._readings if reading.sure])

    def action_accept(self) -> None:
        if option := self._list.current:
            reading = option.value
            if not reading.who:
                self.action_author()
            elif not reading.orders and not reading.private and not reading.word and not reading.dice:
                self.action_edit()
            else:
                self._accept([reading])

    def on_picker_picked(self) -> None:
        self.action_accept()

    def action_edit(self) -> None:
        if option := self._list.current:
            reading = option.value
            if not reading.who:
                return self.action_author()

            def accept(orders: Orders, overruling: bool) -> Outcome:
                return self._take([(reading, orders)], overruling)

            form = OrderForm(self._game, self._game.fight[reading.who], "orders", reading.orders, accept)
            self.open(form, lambda _: self._redraw())
        return None

    def action_drop(self) -> None:
        del self._readings[self._list.cursor]
        self._redraw()

    def action_author(self) -> None:
        at, fight = self._list.cursor, self._game.fight
        reading = self._readings[at]

        def chosen(who: int) -> None:
            again = read_posts(reading.text, fight, who)[-1]
            again.handle = "" if reading.who else reading.handle
            self._readings[at] = again
            self._redraw()

        taken, words = {each.who for each in self._readings}, set(words_of(reading.text[:SHOWN]))
        likely_first = sorted(
            fight.roster,
            key=lambda f: (f.npc, bool(f.declared) or f.number in taken, words.isdisjoint(words_of(f.name))),
        )
        with self.refusing():
            if not likely_first:
                raise Malformed("round.nobody")
            title = self.say("review.whose", handle=reading.handle) if reading.handle else self.say("field.author")
            self.open(Menu(title, (Option(fighter.name, fighter.number) for fighter in likely_first)), chosen)

    def action_round(self) -> None:
        with self.refusing():
            self._game.must("round")
            self._readings = self._read(self._game.fight)
            self._redraw()

    def action_back(self) -> None:
        outcome = Outcome(self._game.history)
        if self._accepted:
            outcome.notices.append(message("review.accepted", names=tuple(self._accepted)))
        if left := tuple(reading.author(self._game.fight, self.say) for reading in self._readings if not reading.seen):
            outcome.notices.append(message("review.left", names=left[:8]))
        self.close(outcome)


def _marked(reading: Reading) -> Content:
    cut = max(0, len(reading.text) - SHOWN)
    text = Content(reading.text[cut:].replace("\t", " "))
    for start, end in reading.used:
        if start >= cut:
            text = text.stylize("bold underline $accent", start - cut, end - cut)
    return text
