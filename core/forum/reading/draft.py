"""Orders in the making, as a post is read."""

from typing import Any

from msgspec import Struct, structs

from ...checks import find_weapon
from ...fight import Fight
from ...fighter import Fighter
from ...gear import SILVER, Weapon
from ...message import Arg, Message
from ...orders import Order
from ...systems import system_of
from .markup import Span
from .tokens import Token

GENERIC = ("attack", "shoot", "cut")


class Deed(Struct, eq=False):
    """An order, with what the player called it."""

    order: Order
    said: str = ""
    nickname: str = ""  # a name for its target that the game does not know yet

    def set(self, **fields: Any) -> None:
        self.order = structs.replace(self.order, **fields)

    def flag(self, flag: str, on: bool = True) -> None:
        others = tuple(other for other in self.order.flags if other != flag)
        self.set(flags=(*others, flag) if on else others)


class Draft:
    def __init__(self, fight: Fight, author: Fighter) -> None:
        self.fight, self.author, self.system = fight, author, system_of(fight)
        self.text = ""
        self.upkeep: list[Deed] = []
        self.actions: list[Deed] = []
        self.earlier: list[Deed] = []  # the actions that an edit may be correcting
        self.signs: list[str] = []
        self.doubts: list[Message] = []
        self.unexplained: list[tuple[int, str]] = []  # foes who were named outside any order
        self.used: list[Span] = []

    def use(self, *tokens: Token | None) -> None:
        self.used += [(token.start, token.end) for token in tokens if token]

    def quote(self, tokens: list[Token]) -> str:
        return " ".join(self.text[tokens[0].start : tokens[-1].end].split())[:80] if tokens else ""

    def doubt(self, key: str, /, **args: Arg) -> None:
        if len(self.doubts) < 8 and (doubt := Message(f"doubt.{key}", args)) not in self.doubts:
            self.doubts.append(doubt)

    def role(self, deed: Deed) -> str:
        verb = self.system.verbs.get(deed.order.verb)
        return verb.role if verb else ""

    @property
    def known(self) -> list[Deed]:
        return self.actions or self.earlier

    @property
    def attacks(self) -> list[Deed]:
        """Those of this statement, or else those that it may be correcting."""
        own = [deed for deed in self.actions if self.role(deed) == "attack"]
        return own or [deed for deed in self.earlier if self.role(deed) == "attack"]

    @property
    def clawed(self) -> bool:
        forms = [self.author.form, *(deed.order.subject for deed in self.upkeep if deed.order.verb == "shift")]
        return "claws" in self.author.conditions or self.has("claws") or forms[-1] in ("crinos", "hispo")

    def power(self, verb: str, subject: str = "") -> Deed:
        """The order for this power. To speak of it twice does not pay for it twice."""
        for deed in self.upkeep:
            if deed.order.verb == verb and (verb not in ("boost", "retest") or deed.order.subject == subject):
                deed.set(subject=subject or deed.order.subject)
                return deed
        self.upkeep.append(Deed(Order(verb, subject=subject)))
        return self.upkeep[-1]

    def has(self, verb: str) -> bool:
        return any(deed.order.verb == verb for deed in self.upkeep)

    def weapon(self, name: str) -> Weapon | None:
        return find_weapon(self.fight, self.system.weapons, name)

    def carried(self, family: str) -> str:
        """The author's weapon of this family, the one in hand first. `ranged` and `close` are families too."""
        names = family.split("/")
        owned = [w for name in (self.author.in_hand, *self.author.sheet.weapons) if name and (w := self.weapon(name))]
        fitting = [w.name for name in names for w in owned if w.name.removeprefix(SILVER) == name]
        fitting += [w.name for w in owned if family == ("ranged" if w.ranged else "close")]
        if self.author.in_hand in fitting and "pistol" in family:
            return self.author.in_hand
        return fitting[0] if fitting else names[0] * (family not in ("ranged", "close"))
