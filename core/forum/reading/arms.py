"""Which order a player's verb comes to, given what their fighter carries."""

from ...model.fight import Fight
from ...model.fighter import Fighter
from ...model.gear import SILVER, Weapon
from ...model.orders import Order
from ...rules.shared.checks import find_weapon
from ...rules.systems import system_of

# Verbs that say no more than how the blow feels. The lexicons have each; the rules only have `attack`.
GENERIC = ("attack", "strike", "shoot", "spray", "cut")
CLAWED_FORMS = ("crinos", "hispo")
_IN_LIVE_ACTION = {"flee": "escape"}


def has_claws(fighter: Fighter, form: str) -> bool:
    return "claws" in fighter.conditions or form in CLAWED_FORMS


class Arms:
    def __init__(self, fight: Fight, fighter: Fighter) -> None:
        self._fight, self._fighter, self._system = fight, fighter, system_of(fight)
        self._carried = [w for name in (fighter.in_hand, *fighter.sheet.weapons) if name and (w := self.weapon(name))]

    @property
    def clawed(self) -> bool:
        return has_claws(self._fighter, self._fighter.form)

    def weapon(self, name: str = "") -> Weapon | None:
        """The one in hand, for no name."""
        return find_weapon(self._fight, self._system.weapons, name or self._fighter.in_hand)

    def fitting(self, family: str) -> list[str]:
        """What a word for a weapon may mean. `family` is `ranged`, `close`, or names from the likeliest down."""
        names = [w.name for w in self._carried if family == ("ranged" if w.ranged else "close")]
        for name in family.split("/"):
            names = names or [w.name for w in self._carried if name in (w.name, w.name.removeprefix(SILVER))]
        if "pistol/" in family:
            names = [w.name for w in self._carried if w.name.removeprefix(SILVER) in family.split("/")]
        return names[:1] if names[:1] == [self._fighter.in_hand] else list(dict.fromkeys(names))

    def firing(self, mode: str) -> str:
        """The one gun that can fire so."""
        able = list(dict.fromkeys(weapon.name for weapon in self._carried if mode in weapon.tags))
        return able[0] if len(able) == 1 else ""

    def order(self, verb: str, family: str = "", *, clawed: bool = False) -> tuple[Order | None, bool]:
        """The order, if the rules have one, and whether it is the only one that the words can mean."""
        verbs = self._system.verbs
        weapons = self.fitting(family) if family else []
        sure = not family or len(weapons) == 1
        if verb in ("strike", "cut") and set(weapons).intersection(self.fitting("ranged")):
            sure = False  # a shot, or a blow with the butt
        if verb in GENERIC:
            return (Order("attack", weapon=weapons[0]), sure) if weapons else self._unarmed(verb, clawed, sure)
        weapon = "".join(weapons[:1])
        if verb == "offhand" and verb not in verbs:
            return Order("attack", weapon=weapon, flags=("offhand",)), bool(weapon) and sure
        verb = verb if verb in verbs else _IN_LIVE_ACTION.get(verb, verb)
        if verb not in verbs or (verb == "draw" and not weapon):
            return None, False
        if verb == "draw":
            return Order(verb, subject=weapon), sure
        if "with" in verbs[verb].takes:
            return Order(verb, weapon="" if weapon == verb else weapon), sure
        return Order(verb), sure and (not family or verb in ("parry", "block", "aim", "counter"))

    def _unarmed(self, verb: str, clawed: bool, sure: bool) -> tuple[Order, bool]:
        """No weapon is named, so the verb must tell."""
        held = self.weapon()
        if verb in ("shoot", "spray"):
            guns = self.fitting("ranged")
            return Order("attack", weapon="".join(guns[:1])), sure and len(guns) == 1
        if clawed:
            return Order("claw" if held is None or verb == "cut" else "attack"), sure and held is None
        if verb == "attack" or (verb == "strike" and not (held and held.ranged)):
            return Order("attack"), sure
        blades = self.fitting("close")
        if verb == "cut" and blades:
            return Order("attack", weapon=blades[0]), sure and len(blades) == 1
        return Order("attack", weapon="".join(blades[:1])), False
