"""Each author's text, beside the orders that it may come to."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal

from ...core.forum.reading import OFFERED, Reading, Thread, corrections
from ...core.model.message import Message, message
from ...core.model.orders import WAIT, Orders
from ...core.refusal import Malformed
from ...core.syntax.write import example_orders, write_orders
from ...saves.accepting import accept_readings
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from .. import clipboard
from ..dialogs.menu import Menu, Option, Options
from ..dialogs.page import Dialog, Page
from ..forms.ask import Ask
from ..forms.fields import Field
from ..forms.order import OrderForm
from ..keys import DIGITS, key
from ..widgets.layout import quiet
from ..widgets.rows import Paragraphs
from . import review_text

CORRECTIONS = {
    "target": corrections.next_target,
    "verb": corrections.next_verb,
    "count": corrections.recounted,
    "specialty": corrections.specialised,
}


class ReviewScreen(Dialog[Outcome]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("r,R", "round", "round"),
        key("a,A", "accept_sure", "accept-sure"),
        key("enter", "accept", "accept"),
        *(key(DIGITS[at], f"take({at})", "" if at else "take", cap="1 2 3") for at in range(OFFERED)),
        key("right", "point(1)"),
        key("left", "point(-1)"),
        key("t", "correct('target', 1)", "target"),
        key("T", "correct('target', -1)"),
        key("v", "correct('verb', 1)", "verb"),
        key("V", "correct('verb', -1)"),
        key("plus,equals_sign", "correct('count', 1)", "count", cap="+ −"),
        key("minus", "correct('count', -1)"),
        key("p,P", "correct('specialty', 1)"),
        key("ctrl+z", "unmend", "unmend"),
        key("l,L", "line", "line"),
        key("e,E", "form", "edit"),
        key("d,D,delete", "drop", "drop"),
        key("w,W", "author", "author"),
        key("s,S", "split", "split"),
        key("m,M", "merge", "merge"),
        key("x,X", "as_sheets", "as-sheets"),
        key("pagedown", "read(1)"),
        key("pageup", "read(-1)"),
    ]

    def __init__(self, game: OpenGame, thread: Thread, as_sheets: Callable[[Page[Any]], None]) -> None:
        super().__init__()
        self._game, self._thread, self._as_sheets = game, thread, as_sheets
        self._taken: list[tuple[str, Orders]] = []
        self._at = 0  # the choice that Enter takes, and that the keys change
        self._list = Options[Reading](classes="index")
        self._source, self._account = Paragraphs(classes="sheet"), review_text.Account(classes="sheet")
        self._list.CLICKS = 2
        self._source.can_focus = self._account.can_focus = False

    @property
    def _reading(self) -> Reading:
        readings = self._thread.readings
        return readings[min(self._list.cursor, len(readings) - 1)]

    @property
    def _orders(self) -> Orders:
        if not self._reading.who:
            raise Malformed("correct.no-author")
        return self._reading.choices[self._at]

    def heading(self) -> str:
        readings = self._thread.readings
        title = self.say("review.title", sure=sum(reading.sure for reading in readings), count=len(readings))
        return self.say("review.title.page" if self._thread.structured else "review.title.text", title=title)

    def body(self) -> ComposeResult:
        yield self._list
        with Horizontal(classes="halves"):
            yield self._source
            yield self._account

    def on_mount(self) -> None:
        self._source.border_title, self._account.border_title = self.say("review.source"), self.say("review.reading")
        self._redraw(next((reading for reading in self._thread.readings if not reading.seen), None))

    def _notes(self) -> list[Message]:
        if self._game.chronicle.scene.phase == "between":
            return [message("review.between")]
        guessed = any(post.guesses for reading in self._thread.readings for post in reading.posts)
        tool = clipboard.missing_tool() if guessed and not self._thread.structured else ""
        return [] if self._taken else [*self._thread.notes, *([message("review.no-tool", tool=tool)] if tool else [])]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        readings = self._thread.readings
        if action == "round":
            return self._game.chronicle.scene.phase == "between"
        if action == "unmend":
            return self._thread.mended
        if action == "accept_sure":
            return any(reading.sure for reading in readings)
        return bool(readings) or action == "back"

    def _redraw(self, pointing_at: Reading | None = None) -> None:
        readings = self._thread.readings
        if all(reading.seen for reading in readings) and (self._taken or not readings):
            return self.action_back()
        self._list.show([review_text.entry(reading, self._game.chronicle, self.say) for reading in readings])
        if pointing_at:
            self._list.point_at(next((at for at, each in enumerate(readings) if each is pointing_at), 0))
        self.relabel()
        return self.on_picker_moved()

    def on_picker_moved(self) -> None:
        self.notice.tell(quiet(" ".join(map(self.say.tell, self._notes()))))
        if self._thread.readings:
            lines, first_used = review_text.source(self._reading)
            self._source.show(lines)
            self._source.action_jump(first_used - self._source.size.height // 2)
            self._at = 0
            self._show_choices()

    def _show_choices(self) -> None:
        reading, chronicle = self._reading, self._game.chronicle
        authors = [] if reading.who else self._thread.likely_authors(reading, chronicle)[:OFFERED]
        self._account.tell(reading, self._at, authors, chronicle, self.say)

    def action_read(self, pages: int) -> None:
        self._source.action_page(pages)
        self._account.action_page(pages)

    # Accepting.

    def _take(self, chosen: list[tuple[Reading, Orders]], overruling: bool = False) -> Outcome:
        outcome = accept_readings(self._game, chosen, overruling=overruling)
        if not outcome.refusal:
            for reading, orders in chosen:
                self._taken.append((self._game.chronicle[reading.who].name, orders))
                self._thread.settle(reading)
        return outcome

    def _accept(self, chosen: list[tuple[Reading, Orders]]) -> None:
        self._take(chosen).or_raise()
        self._carry_on()

    def _carry_on(self, _: object = None) -> None:
        waiting = (reading for reading in self._thread.readings[self._list.cursor :] if not reading.seen)
        self._redraw(next(waiting, None) or next((each for each in self._thread.readings if not each.seen), None))

    def action_accept_sure(self) -> None:
        with self.refusing():
            self._accept([(reading, reading.orders) for reading in self._thread.readings if reading.sure])

    def action_accept(self) -> None:
        if self._reading.who:
            self.action_take(self._at)
        else:
            self.action_author()

    def on_picker_picked(self) -> None:
        self.action_accept()

    def action_take(self, choice: int) -> None:
        reading, chronicle = self._reading, self._game.chronicle
        with self.refusing():
            if reading.seen:
                self.action_drop()
            elif reading.who and choice < len(reading.choices):
                self._accept([(reading, reading.choices[choice])])
            elif not reading.who and (authors := self._thread.likely_authors(reading, chronicle)[choice:]):
                self._give(authors[0].number)

    def action_drop(self) -> None:
        self._thread.settle(self._reading)
        self._carry_on()

    # Correcting the orders.

    def action_point(self, by: int) -> None:
        self._at = (self._at + by) % max(1, len(self._reading.choices))
        self._show_choices()

    def action_correct(self, what: str, by: int) -> None:
        with self.refusing():
            orders, chronicle = self._orders, self._game.chronicle
            corrected = CORRECTIONS[what](chronicle, chronicle[self._reading.who], orders, by)
            self._reading.correct(self._at, corrected, chronicle)
            at = self._at
            self._redraw()
            self.action_point(at)

    def action_line(self) -> None:
        reading, chronicle, say = self._reading, self._game.chronicle, self.say

        def typed(values: dict[str, str]) -> Outcome:
            orders, overruling = corrections.typed(chronicle, chronicle[reading.who], values["orders"])
            return self._take([(reading, orders)], overruling).or_raise()

        with self.refusing():
            field = Field("orders", say("review.line"), None, write_orders(chronicle, self._orders, say))
            hint = say(
                "review.line.hint", orders=example_orders(chronicle, chronicle.scene.foes(chronicle[reading.who]), say)
            )
            self.open(
                Ask(say("order.title.orders", name=chronicle[reading.who].name), [field], typed, hint), self._carry_on
            )

    def action_form(self) -> None:
        reading = self._reading

        def accept(orders: Orders, overruling: bool) -> Outcome:
            return self._take([(reading, orders)], overruling)

        with self.refusing():
            orders = self._orders or (WAIT,)
            self.open(
                OrderForm(self._game, self._game.chronicle[reading.who], "orders", orders, accept), self._carry_on
            )

    # Correcting the thread.

    def _give(self, who: int) -> None:
        self._redraw(self._thread.give(self._reading, who, self._game.chronicle))

    def action_author(self) -> None:
        reading = self._reading
        with self.refusing():
            if not (fighters := self._thread.likely_authors(reading, self._game.chronicle)):
                raise Malformed("round.nobody")
            title = self.say("review.whose", handle=reading.handle) if reading.handle else self.say("field.author")
            self.open(Menu(title, (Option(fighter.name, fighter.number) for fighter in fighters)), self._give)

    def action_split(self) -> None:
        with self.refusing():
            if not (options := [Option(line[:200], (post, at)) for post, at, line in self._thread.cuts(self._reading)]):
                raise Malformed("correct.one-line")
            menu = Menu(self.say("review.split"), options)
            self.open(menu, lambda place: self._redraw(self._thread.split(*place, self._game.chronicle)))

    def action_merge(self) -> None:
        with self.refusing():
            self._redraw(self._thread.merge_up(self._reading, self._game.chronicle))

    def action_unmend(self) -> None:
        self._thread.unmend(self._game.chronicle)
        self._redraw()

    def action_as_sheets(self) -> None:
        with self.refusing():
            self._as_sheets(self)

    def action_round(self) -> None:
        with self.refusing():
            self._game.must("round")
            self._thread.reread(self._game.chronicle)
            self._redraw()

    def action_back(self) -> None:
        chronicle, outcome = self._game.chronicle, Outcome(self._game.history)
        lists = {
            "review.accepted": [name for name, orders in self._taken if orders],
            "review.no-order": [name for name, orders in self._taken if not orders],
            "review.left": [each.author(chronicle, self.say) for each in self._thread.readings if not each.seen][:8],
        }
        outcome.notices += [message(key, names=tuple(names)) for key, names in lists.items() if names]
        self.close(outcome)
