"""Tells the players of a change to anything that they could see: what it is now, and what it was."""

from ..model.chronicle import Chronicle
from ..model.combatant import Combatant
from ..model.events import Audience
from ..model.message import Arg, Message, listed, message
from ..rules.shared.harming import by_type
from ..rules.shared.table import Table
from ..rules.systems import system_of
from ..wording import GLOSSARY


def tell_corrections(table: Table, before: Combatant, fighter: Combatant) -> None:
    chronicle = table.chronicle
    if before.hidden:
        return

    def tell(what: Message, was: Arg, now: Arg, to: Audience) -> None:
        if was != now:
            table.tell("corrected", fighter, to=to, aside=True, what=what, was=was, now=now)

    if chronicle.sealed and before.concealed != fighter.concealed:
        # By name, since one who has just been hidden is in no public note.
        key = "dice.concealed" if fighter.concealed else "dice.opened"
        table.tell(key, aside=True, roller=before.name)
    if before.name != fighter.name:
        table.tell("correction.name", fighter, aside=True, name=before.name)
    if (before.wounds, before.full_state) != (fighter.wounds, fighter.full_state):
        tell(message("corrected.health"), _health(chronicle, before), _health(chronicle, fighter), "all")
    tell(message("corrected.initiative"), before.initiative, fighter.initiative, "open")
    for trait in {**before.sheet.traits, **fighter.sheet.traits}:
        rolled = trait in GLOSSARY["attribute"] or trait in GLOSSARY["ability"]  # which every roll shows anyway
        ratings = before.sheet.rating(trait), fighter.sheet.rating(trait)
        tell(message("term.trait", trait=trait), *ratings, "open" if rolled else "owner")
    for pool in fighter.pools:
        if pool in before.pools and pool in GLOSSARY["pool"]:
            tell(message("corrected.pool", pool=pool), before.pools[pool], fighter.pools[pool], "owner")


def _health(chronicle: Chronicle, fighter: Combatant) -> Message:
    wounds, level = fighter.wounds, fighter.wounds.level(system_of(chronicle).track(chronicle, fighter))
    state = message("correction.state", state=fighter.full_state)
    marked = by_type(wounds)
    standing = message("correction.level", level=level.name) if fighter.able else state
    return message("corrected.wounded", standing=standing, wounds=listed(marked, "list.and")) if marked else standing
