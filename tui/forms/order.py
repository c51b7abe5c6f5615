"""A fighter's orders, with the pools and odds of each as it changes."""

from collections.abc import Callable, Iterator
from typing import ClassVar, TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content

from ...core import limits
from ...core.engine.declaring import vet, vet_any_time
from ...core.model.combatant import Combatant
from ...core.model.orders import Orders
from ...core.refusal import Refusal
from ...core.rules.shared.system import Forecast, Odds
from ...core.syntax.cursor import Words
from ...core.syntax.parse_orders import read_orders
from ...core.syntax.write import write_orders
from ...core.views import status
from ...core.views.odds import chances, specialties
from ...core.views.teller import Teller
from ...core.wording import Voice
from ...saves.open_game import OpenGame
from ...saves.outcome import Outcome
from ..dialogs.menu import Option, Options
from ..keys import key
from ..widgets.layout import flow, quiet, worth_showing
from ..widgets.line import Line
from ..widgets.rows import Paragraphs
from .fields import Choice, Text
from .form import GameForm
from .order_fields import Offer
from .order_values import OTHERWISE, Values, fields_for, orders_of, steps_of
from .shortlist import Shortlist

Accept: TypeAlias = Callable[[Orders, bool], Outcome]  # the orders, and whether the GM overrules
BAR = 18  # cells for a certainty


class Plan(Options[int]):
    @property
    def shows_cursor(self) -> bool:
        return len(self.entries) > 1


class OrderForm(GameForm):
    """For `orders`, `standing`, `change` and `odds`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("plus,insert,ctrl+n", "add", "another"),
        key("minus", "remove", "remove"),
        key("pageup", "turn_to(-1)", "previous"),
        key("pagedown", "turn_to(1)"),
        key("ctrl+t", "tactics", "tactics"),
    ]

    def __init__(
        self,
        game: OpenGame,
        fighter: Combatant,
        command: str = "orders",
        orders: Orders = (),
        accept: Accept | None = None,
        group: str = "",
    ) -> None:
        """`accept` takes the orders in place of the command, for a post that is being corrected, or for a `group`."""
        super().__init__(game)
        self._fighter, self._command, self._accept = fighter, command, accept
        self._whose = group or fighter.name
        self._offer = Offer(self.chronicle, fighter, game.say)
        self._verbs = self._offer.verbs
        usual = orders or self._usual()
        self._shortlist = Shortlist(self.chronicle, fighter, game.say, usual, wanted=command == "orders" and not accept)
        self._steps = steps_of(self._shortlist.orders or usual) or [self._opening()]
        self._at = 0
        self._plan, self._odds = Plan(id="plan"), Paragraphs(id="odds")
        self._plan.can_focus = self._odds.can_focus = False

    def _usual(self) -> Orders:
        fighter = self._fighter
        if self._command in ("standing", "change"):
            return fighter.standing if self._command == "standing" else ()
        if self.chronicle.scene.decided and not fighter.orders:
            return ()
        steps = steps_of(fighter.orders or fighter.previous)
        # Last round's orders, turned on someone who still stands. Willpower is never spent out of habit.
        for step in steps if not fighter.orders else ():
            step.pop("willpower", None)
            if (target := step.get("targets.0")) and self.chronicle[int(target)].state != "up":
                step.update(self._offer.fitted({**step, "targets.0": ""}, step["verb"]), fallback="")
        return orders_of(steps if fighter.orders else filter(self._offer.is_still_of_use, steps), self._verbs)

    def _opening(self) -> Values:
        tries = (self._offer.fitted({}, verb) for verb in ("attack", "reload", "stand", "break") if verb in self._verbs)
        # With no foe left, an attack could only be on a friend.
        return next(filter(self._offer.allows, () if self.chronicle.scene.decided else tries), {"verb": "wait"})

    def heading(self) -> str:
        meters = status.meters(self.chronicle, self._fighter)
        pools = (status.meter(*meter, self.say) for meter in meters)
        return " · ".join([self.say(f"order.title.{self._command}", name=self._whose), *pools])

    def body(self) -> ComposeResult:
        yield self._shortlist
        yield self._plan
        with Horizontal(classes="halves"):
            yield self.column(self._offer.fields([step["verb"] for step in (*self._steps, *self._shortlist.steps)]))
            yield self._odds

    def on_mount(self) -> None:
        self._load(staying=self._shortlist.display)

    def on_shortlist_chosen(self) -> None:
        self._steps, self._at = steps_of(self._shortlist.orders), 0
        self._load(staying=True)

    def action_row(self, by: int) -> None:
        """The arrows run through the shortlist, and on into the fields."""
        shortlist = self._shortlist
        if shortlist.has_focus and shortlist.can_move(by):
            shortlist.choose(shortlist.cursor + by)
        else:
            super().action_row(by)

    def on_key(self, event: events.Key) -> None:
        """A letter spells a verb, wherever the cursor is."""
        verb = self.rows["verb"]
        if self._shortlist.has_focus and (event.character or "").isalpha() and isinstance(verb, Choice):
            self.set_focus(verb)
            verb.on_key(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        writing = isinstance(self.focused, Line)  # where + and - are text
        open_now = {
            "add": not writing and self._command != "change" and len(self._steps) < limits.ORDERS,
            "remove": not writing and len(self._steps) > 1,
            "turn_to": len(self._steps) > 1,
            "tactics": self._command == "orders" and not self._accept,
        }
        return open_now.get(action, True) and super().check_action(action, parameters)

    def _load(self, *, staying: bool = False) -> None:
        step = self._steps[self._at]
        depending = self._offer.depending(step["verb"])
        for name, row in self.rows.items():
            if isinstance(row, Text):
                row.line.write(step.get(name, ""))
            elif isinstance(row, Choice):
                row.offer(depending.get(name) or row.options, step.get(name, ""))
        self.set_focus(self._shortlist if staying else self.rows["verb"])
        self.changed()
        self.relabel()

    def changed(self) -> None:
        values, was = {name: row.value for name, row in self.rows.items()}, self._steps[self._at]["verb"]
        if values["verb"] != was:
            self._steps[self._at] = self._offer.fitted(values, values["verb"])
            return self._load()
        self._steps[self._at] = values
        shown = fields_for(self._verbs[was], values) - self._offer.useless(values)
        for name, row in self.rows.items():
            row.display = name in shown
        return self._preview()

    def _orders(self) -> Orders:
        """Through the parser, so that the form allows exactly what typing does."""
        words = Words(write_orders(self.chronicle, orders_of(self._steps, self._verbs)), self.chronicle)
        orders = read_orders(words)
        words.finish()
        return orders

    def _preview(self) -> None:
        refusal, casts = None, list[Forecast]()
        try:
            orders = self._orders()
            (vet if self._command == "orders" else vet_any_time)(self.chronicle, self._fighter, orders)
            casts = self._offer.system.forecast(self.chronicle, self._fighter, orders)
            self.notice.tell("")
        except Refusal as objection:
            self.notice.refuse(self.say.tell((refusal := objection).message))
        self.object_to(refusal)
        found = [casts.pop(0) if casts and self._has_a_pool(step) else None for step in self._steps]
        self._plan.cursor = self._at
        self._plan.show([self._summary(at, cast) for at, cast in enumerate(found)])
        self._plan.reveal()
        self._odds.show(list(self._details(found[self._at])))

    def _has_a_pool(self, step: Values) -> bool:
        return self._verbs[step["verb"]].role != "upkeep" and step.get("if") != OTHERWISE

    def _summary(self, at: int, cast: Forecast | None) -> Option[int]:
        say, step = self.say, self._steps[at]
        text = write_orders(
            self.chronicle, orders_of([step], self._verbs), say, lambda number: self.chronicle[number].name
        )
        notes = [say.tell(cast.size)] if cast and cast.size else []
        if cast and cast.odds and not cast.odds.levels:
            notes += chances(cast.odds, say)[:1] if cast.size else []
        elif cast and cast.odds:
            notes.append(say("order.brief", hit=say.percent(cast.odds.hit), mean=say.decimal(cast.odds.mean)))
        lead = say.term("modifier", OTHERWISE) if step.get("if") == OTHERWISE else f"{at + 1}."
        return Option(f"{lead} {text}", at, " · ".join(notes))

    def _details(self, cast: Forecast | None) -> Iterator[Content]:
        yield quiet(self._offer.what_it_does(self._steps[self._at]["verb"]))
        yield from map(Content, filter(None, [status.retests(self.chronicle, self._fighter, self.say)]))
        if cast and cast.parts:
            yield Content(Teller(self.chronicle, self.say).sum(cast.parts, self._fighter.number))
        if cast and (fitting := specialties(self.chronicle, self._fighter, cast, self.say)):
            yield Content.styled(self.say("specialty.form", names=fitting), "$accent")
        if cast and cast.odds and cast.odds.levels:
            yield from _histogram(cast.odds, self.say)

    def action_add(self) -> None:
        self._steps.append(self._offer.fitted({"targets.0": self._steps[self._at].get("targets.0", "")}, "attack"))
        self._go_to(len(self._steps) - 1)

    def action_remove(self) -> None:
        del self._steps[self._at]
        self._go_to(min(self._at, len(self._steps) - 1))

    def action_turn_to(self, by: int) -> None:
        self._go_to((self._at + by) % len(self._steps))

    def _go_to(self, at: int) -> None:
        self._at = at
        self.query_one(Choice).forget_typing()
        self._load()

    def on_picker_picked(self, event: Options.Picked) -> None:
        self.action_turn_to(event.entry.value - self._at)

    def action_tactics(self) -> None:
        with self.refusing():
            self.close(self.game.must(f"auto {self._fighter.name}"))

    def line(self) -> str:
        command = "" if self._command == "orders" else f"{self.say.term('command', self._command)} "
        return f"{command}{self._fighter.name}: {write_orders(self.chronicle, self._orders(), self.say)}"

    def play(self, *, overruling: bool) -> Outcome:
        return self._accept(self._orders(), overruling) if self._accept else super().play(overruling=overruling)


def _histogram(odds: Odds, say: Voice) -> Iterator[Content]:
    yield Content()
    yield from flow(map(Content, chances(odds, say)), 2 * BAR, " · ")
    yield Content()
    yield quiet(say("order.levels"))
    told = worth_showing(odds.levels, 7)
    for levels, chance in enumerate(told):
        more = "+" if levels == len(told) - 1 < len(odds.levels) - 1 else " "
        yield Content.assemble(f"{levels}{more}{say.percent(chance):>6} ", ("█" * round(BAR * chance), "$primary"))
