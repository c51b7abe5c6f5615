"""The top of the order form: a few good orders to start from."""

from itertools import groupby
from typing import ClassVar

from textual.binding import BindingType
from textual.message import Message

from ...core.model.chronicle import Chronicle
from ...core.model.combatant import Combatant
from ...core.model.orders import Orders
from ...core.syntax.short_names import short_names_in
from ...core.syntax.write import write_orders
from ...core.views.shortlist import PICKS, shortlist
from ...core.wording import Voice
from ..dialogs.menu import Option, Options
from ..keys import DIGITS, key
from .order_values import Values, steps_of


class Shortlist(Options[Orders]):
    SHARE = 0.5
    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab,right,space", "app.focus_next", "details"),
        *(key(digit, f"take({at})") for at, digit in enumerate(DIGITS[: PICKS + 1])),
    ]

    class Chosen(Message):
        pass

    def __init__(self, chronicle: Chronicle, fighter: Combatant, say: Voice, usual: Orders, *, wanted: bool) -> None:
        """It opens on the `usual` orders, else on the best that cost nothing: Enter spends no blood unasked.

        A solo player's opens on the very best, since a plain punch from a werewolf in human shape is a trap.
        """
        super().__init__(id="shortlist")
        picks = shortlist(chronicle, fighter, usual) if wanted else []
        self.entries = [
            Option(
                f"{at} {_in_short(chronicle, pick.orders, say)}",
                pick.orders,
                " · ".join(filter(None, [pick.in_words(say), say("order.as-before") * (pick.orders == usual)])),
            )
            for at, pick in enumerate(picks, 1)
        ]
        first = (at for at, pick in enumerate(picks) if (pick.orders == usual if usual else not pick.price))
        self.cursor, self.display = 0 if chronicle.on("solo") else next(first, 0), bool(picks)

    def on_mount(self) -> None:
        self.show(self.entries)

    @property
    def shows_cursor(self) -> bool:
        return self.has_focus

    @property
    def orders(self) -> Orders:
        return self.current.value if self.current else ()

    @property
    def steps(self) -> list[Values]:
        return [step for option in self.entries for step in steps_of(option.value)]

    def can_move(self, by: int) -> bool:
        return 0 <= self.cursor + by < len(self.entries)

    def choose(self, at: int) -> None:
        self.point_at(at)
        self.post_message(self.Chosen())

    def action_take(self, at: int) -> None:
        if at < len(self.entries):
            self.choose(at)

    def action_pick(self) -> None:
        self.choose(self.cursor)


def _in_short(chronicle: Chronicle, orders: Orders, say: Voice) -> str:
    """`celerity; attack Vasile ×3`"""
    short = short_names_in(chronicle)
    runs = [(order, len(list(alike))) for order, alike in groupby(orders)]
    written = (
        (write_orders(chronicle, [order], say, lambda n: short.get(n) or chronicle[n].name), times)
        for order, times in runs
    )
    return say("orders.between").join(text + f" ×{times}" * (times > 1) for text, times in written)
