"""Which order a player's verb comes to, given what their fighter carries."""

from msgspec import structs

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.gear import Weapon
from ...model.orders import Attack, Draw, Order
from ...model.verbs import order_of
from ...rules.shared.gear import find_weapon
from ...rules.systems import system_of

# Verbs that say no more than how the blow feels. The lexicons have each; the rules only have `attack`.
GENERIC = ("attack", "strike", "shoot", "spray", "cut")
_IN_LIVE_ACTION = {"flee": "escape"}


def has_claws(chronicle: Chronicle, fighter: Combatant, form: str) -> bool:
    return system_of(chronicle).powers(chronicle).grants(structs.replace(fighter, form=form), "claw")


class Arms:
    def __init__(self, chronicle: Chronicle, fighter: Combatant) -> None:
        self._chronicle, self._fighter, self._system = chronicle, fighter, system_of(chronicle)
        self._carried = [w for name in (fighter.in_hand, *fighter.weapons) if name and (w := self.weapon(name))]

    @property
    def clawed(self) -> bool:
        return has_claws(self._chronicle, self._fighter, self._fighter.form)

    def weapon(self, name: str = "") -> Weapon | None:
        """The one in hand, for no name."""
        return find_weapon(self._chronicle, self._system.weapons, name or self._fighter.in_hand)

    def fitting(self, family: str) -> list[str]:
        """What a word for a weapon may mean. `family` is `ranged`, `close`, or names from the likeliest down."""
        names = [w.name for w in self._carried if family == ("ranged" if w.ranged else "close")]
        for name in family.split("/"):
            names = names or [w.name for w in self._carried if name in (w.name, w.family)]
        if "pistol/" in family:
            names = [w.name for w in self._carried if w.family in family.split("/")]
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
            return (Attack("attack", weapon=weapons[0]), sure) if weapons else self._unarmed(verb, clawed, sure)
        weapon = "".join(weapons[:1])
        if verb == "offhand" and verb not in verbs:
            return Attack("attack", weapon=weapon, flags=("offhand",)), bool(weapon) and sure
        verb = verb if verb in verbs else _IN_LIVE_ACTION.get(verb, verb)
        if verb not in verbs or (verb == "draw" and not weapon):
            return None, False
        if verb == "draw":
            return Draw(weapon), sure
        if "with" in verbs[verb].takes:
            return order_of(verb, weapon="" if weapon == verb else weapon), sure
        return order_of(verb), sure and (not family or verb in ("parry", "block", "aim", "counter"))

    def _unarmed(self, verb: str, clawed: bool, sure: bool) -> tuple[Order, bool]:
        """No weapon is named, so the verb must tell."""
        held = self.weapon()
        if verb in ("shoot", "spray"):
            guns = self.fitting("ranged")
            return Attack("attack", weapon="".join(guns[:1])), sure and len(guns) == 1
        if clawed:
            return Attack("claw" if held is None or verb == "cut" else "attack"), sure and held is None
        if verb == "attack" or (verb == "strike" and not (held and held.ranged)):
            return Attack("attack"), sure
        blades = self.fitting("close")
        if verb == "cut" and blades:
            return Attack("attack", weapon=blades[0]), sure and len(blades) == 1
        return Attack("attack", weapon="".join(blades[:1])), False
