"""Fighters whom a power brings, and who go when it ends."""

from itertools import count, islice

from ... import limits
from ...model.character import Mark, Sheet
from ...text import fold
from ...wording import LANGUAGES, Voice
from ..book.creatures import become, kind_of
from ..book.figures import Figures
from ..book.steps import Summon
from ..book.working import Working
from ..shared.arbiter import Arbiter
from ..shared.bars import in_sight
from ..shared.table import Table


def summon(table: Table, arbiter: Arbiter, working: Working, step: Summon, figures: Figures) -> None:
    """They run themselves from the next round, unless they are given orders. They come beside a foe who is in range."""
    chronicle, maker = table.chronicle, working.user
    chosen = chronicle.options.get("language", "")
    first = chosen if chosen in LANGUAGES else table.sitting.language
    voices = [Voice(language) for language in dict.fromkeys((first, *LANGUAGES))]

    def names(number: int) -> list[str]:
        key = "summoned.by-nobody" if maker.hidden else "summoned"
        return [say(key, maker=maker.name, what=step.name, number=number) for say in voices]

    taken = {fold(name) for other in chronicle.scene.roster for name in (other.name, *other.sheet.aliases)}
    free = (each for each in map(names, count(1)) if taken.isdisjoint(map(fold, each)))
    wanted = min(figures.amount(step.count), limits.SUMMONED, limits.FIGHTERS - len(chronicle.scene.combatants))
    traits = {trait: max(0, figures.amount(amount)) for trait, amount in step.traits.items()}
    marks: tuple[Mark, ...] = ("npc", "auto") if maker.concealed else ("npc", "auto", "open")
    reach = figures.amount(working.power.range or 0)
    near = [foe for foe in chronicle.scene.foes(maker) if maker.gap_to(foe) <= reach and in_sight(maker, foe)]
    position = min(near, key=maker.gap_to, default=maker).position
    come = []
    for name, *aliases in islice(free, max(0, wanted)):
        sheet = Sheet(name, traits=traits, marks=marks, side=maker.side, aliases=tuple(aliases))
        fighter = table.enlist(sheet := become(chronicle.definitions, sheet, step.kind))
        fighter.position = position
        fighter.pools, fighter.summoned = arbiter.full_pools(chronicle, sheet), (maker.number, working.power.name)
        chronicle.give_a_seat(fighter)
        come.append(name)
    if come:
        table.tell("summons", None if maker.hidden else maker, aside=maker.hidden, names=tuple(come))


def dismiss_the_unbound(table: Table) -> None:
    chronicle = table.chronicle
    for fighter, (number, power) in [(f, f.summoned) for f in chronicle.scene.combatants.values() if f.summoned]:
        maker = chronicle[number]
        bound = maker.state == "up" and any(status.source == power and status.casting for status in maker.statuses)
        if not bound or (fighter.state != "up" and kind_of(fighter.sheet).bloodless):
            if fighter.state == "up":
                table.tell("leaves", fighter, aside=True)
            chronicle.send_off(fighter)
