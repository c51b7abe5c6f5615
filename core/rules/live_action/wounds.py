"""From levels to marked boxes: Aegis, armour and Fortitude."""

from ...model.combatant import Combatant
from ...model.statuses import Flames
from ..book.creatures import creature
from ..powers.fire import catch_fire
from ..shared.table import Table
from .boxes import mark, through_armor
from .damage import has_aegis, levels_taken, may_shrug, may_soften
from .throwing import simple_test


def wound(
    table: Table,
    target: Combatant,
    levels: int,
    type: str,
    attacker: Combatant | None,
    *,
    piercing: bool = False,
    bare: bool = False,
) -> int:
    """The boxes that it marks."""
    if has_aegis(table.chronicle, target) and levels and table.scene.phase != "between":
        _aegis(table, target)
        return 0
    levels = levels_taken(table.chronicle, target, levels, type)
    through = levels if bare else through_armor(target, levels, piercing=piercing)
    if through < levels:
        target.spend("armor", levels - through)
        table.tell("armor-takes", target, levels=levels - through)
    types = [type] * through
    if may_soften(table.chronicle, target, types) and simple_test(table, target, attacker, "fortitude") > 0:
        types[-1] = "lethal"
        table.tell("softens", target, to="open")
    if may_shrug(table.chronicle, target, types) and simple_test(table, target, attacker, "fortitude") > 0:
        types.pop()
        table.tell("shrugs", target, to="open")
    if types:
        mark(table, target, types)
    else:
        table.tell("unharmed", target)
    return len(types)


def scorch(table: Table, target: Combatant, cause: str, levels: int) -> None:
    """After a wound. These rules have no Rötschreck of their own, so the GM is reminded of it."""
    if cause in ("fire", "sunlight") and table.chronicle.options.get("fire") != "once":
        if cause == "fire":
            catch_fire(table, target, Flames(levels, 6))
        if creature(target).undead and target.state == "up":
            table.tell("fear.your-call", target, to="gm")


def _aegis(table: Table, target: Combatant) -> None:
    if not target.tally.used_aegis:
        target.tally.used_aegis = True
        table.rewrite(target, "willpower", -1)
        table.tell("aegis", target, to="open")
    table.tell("unharmed", target)
