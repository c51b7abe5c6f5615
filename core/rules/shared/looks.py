"""All that tactics know: themselves, and what shows of a foe.

They weigh their orders on a table apart, against someone ordinary who looks the same. So no hidden trait can sway
them, and what they have weighed once holds for the rest of the fight.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import msgspec

from ...model.character import ATTRIBUTES, CATEGORIES, Sheet
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant, Conditions
from ...model.definitions import Definition
from ...model.gear import Gear
from ...model.scene import Scene
from ...model.statuses import BOOST, Grant, Modifier, Status
from ..book.creatures import PLAIN, creature

ORDINARY = {
    **dict.fromkeys((*ATTRIBUTES, "brawl", "melee", "firearms", "archery", "athletics"), 3),
    **dict.fromkeys(CATEGORIES, 6),
    "gnosis": 3,
}
ME, FOE = 1, 2
_SHOWS: tuple[Grant, ...] = ("claw", "intangible", "frozen")
_PASSING = (BOOST, "rage", "celerity")  # tactics count these for themselves


class Look(NamedTuple):
    kind: str
    own_kind: Definition | None
    form: str
    armor: int
    armor_kind: str
    in_hand: str
    shows: tuple[Grant, ...]


PLAIN_LOOK = Look("mortal", None, PLAIN, 0, "", "", ())


def look_of(foe: Combatant) -> Look:
    """A shapeshifter is taken for what it is about to become."""
    sheet, form = foe.sheet, creature(foe).war_form if foe.form == PLAIN else foe.form
    shows = tuple([grant for s in foe.statuses for grant in s.grants if grant in _SHOWS and not s.secret])
    return Look(sheet.kind, sheet.own_kind, form, sheet.armor, sheet.armor_kind, foe.in_hand, shows)


class Portrait(msgspec.Struct, array_like=True):
    rules: str
    options: Mapping[str, str]
    gear: Mapping[str, Gear]
    definitions: tuple[Definition, ...]
    fighter: Combatant


def _against_anyone(status: Status) -> tuple[Modifier, ...]:
    return tuple([each for each in status.modifiers if not each.versus or isinstance(each.versus, str)])


def portrait(chronicle: Chronicle, fighter: Combatant, form: str, pools: dict[str, int]) -> bytes:
    """The rules, and the fighter unhurt and unboosted, as something that a cache can be asked for."""
    lasting = (s for s in fighter.statuses if s.source not in _PASSING and not s.waiting)
    statuses = tuple([Status(s.source, _against_anyone(s), s.grants, edges=s.edges) for s in lasting])
    had = fighter.conditions
    arms = Conditions(dropped=had.dropped, thrown=had.thrown, lodged=had.lodged, emptied=had.emptied)
    plain = Combatant(ME, fighter.sheet, pools=pools, statuses=statuses, form=form, conditions=arms)
    return msgspec.msgpack.encode((chronicle.rules, chronicle.options, chronicle.gear, chronicle.definitions, plain))


@cache
def _reader() -> msgspec.msgpack.Decoder[Portrait]:
    return msgspec.msgpack.Decoder(Portrait)


def sparring(own: bytes, look: Look) -> Chronicle:
    """The fighter of a portrait as `ME`, and an ordinary one with this look as `FOE`."""
    drawn = _reader().decode(own)
    weapons = (look.in_hand,) if look.in_hand else ()
    sheet = Sheet("", look.kind, ORDINARY, weapons, look.armor, look.armor_kind, side="?", own_kind=look.own_kind)
    pools = {pool: sheet.rating(pool) for pool in (*CATEGORIES, "willpower")} | {"blood": 5, "essence": 10}
    foe = Combatant(FOE, sheet, pools=pools, statuses=(Status("", grants=look.shows),), form=look.form)
    foe.in_hand = look.in_hand
    scene = Scene({ME: drawn.fighter, FOE: foe})
    return Chronicle("", "", drawn.rules, drawn.options, drawn.gear, drawn.definitions, scene)
