"""Reads what happens between fights: `Ana: heal 2; hunt`, `night 3`, `xp all 2`."""

from collections.abc import Callable

from .. import limits
from ..model import commands as c
from ..refusal import Malformed
from ..rules.systems import system_of
from .cursor import Words
from .names import check_name
from .parse_items import read_trait
from .parse_orders import read_difficulty, read_traits

_ENDS = ("", ";", ",")


def read_night(words: Words) -> c.Night:
    days = words.need_number(1, limits.DAYS) if words.next[:1].isdigit() or words.next[:1] == "-" else 1
    if hunting := words.says("hunt", "chore"):
        limits.within(days, limits.HUNTING_DAYS, "number")
    return c.Night(days, hunting)


def read_title(words: Words) -> c.Title:
    start, text = words.at, words.quoted()
    if text is None and words.says("none"):
        text = ""
    if text is None or words.next:
        words.at = start
        text = words.need_text()
    limits.within(len(text), 2 * limits.NAME, "title")
    return c.Title(text)


def read_hunt(words: Words, who: int) -> c.Hunt:
    if (difficulty := read_difficulty(words)) or words.next in _ENDS:
        return c.Hunt(who, difficulty=difficulty)
    if not (system := system_of(words.chronicle)).rolls_dice:
        raise Malformed("system.other-detail", detail="roll", system=system.name)
    return c.Hunt(who, read_traits(words), read_difficulty(words))


def read_degenerate(words: Words) -> c.Degenerate:
    return c.Degenerate(words.need_name(), read_difficulty(words))


def read_award(words: Words) -> c.Award:
    if not (who := words.exact_name()) and words.says("all", "command"):
        group = tuple(f.number for f in words.chronicle.scene.roster if not f.npc and f.state != "dead")
        if not group:
            raise Malformed("xp.nobody")
    else:
        group = (who or words.need_name(),)
    amount, reason = words.need_number(-limits.XP, limits.XP), words.quoted() or words.rest()
    limits.within(len(reason), 2 * limits.NAME, "title")
    return c.Award(group, amount, reason)


def read_raise(words: Words, who: int) -> c.Raise:
    start, trait = words.at, words.reach("trait")
    gift = words.power() is not None and words.at - start > trait
    words.at = start
    gift = gift or (not trait and words.says("power", "item"))
    what = words.need_power() if gift else (not trait and _unknown_trait(words)) or read_trait(words)
    return c.Raise(who, what, gift, words.need_number(0, limits.XP) if words.says("cost", "modifier") else None)


def _unknown_trait(words: Words) -> str:
    """A Background needs no quotes, since its price shows where its name ends."""
    start, name = words.at, list[str]()
    while words.next not in _ENDS and words.next[0] not in '"«“':
        if name and words.says("cost", "modifier"):
            words.at = start + len(name)
            check_name(" ".join(name))
            return " ".join(name)
        name.append(words.word())
    words.at = start
    return ""


def _mend(words: Words, who: int) -> c.Mend:
    def amount() -> int | None:
        return 0 if words.says("everything") else words.need_number(1) if words.next[:1].isdigit() else None

    blood, type = amount(), words.term("type") or ""
    blood = amount() if blood is None else blood
    return c.Mend(who, 1 if blood is None else blood, type)


_CHORES: dict[str, Callable[[Words, int], c.Chore | None]] = {
    "heal": _mend,
    "hunt": read_hunt,
    "rest": lambda words, who: c.Rest(who, nightly=True),
    "raise": read_raise,
    "sleep": lambda words, who: None,
}


def starts_a_chore(words: Words) -> bool:
    """A GM's own power may start with the same word."""
    start = words.at
    found = bool(words.reach("chore")) and words.power() is None
    words.at = start
    return found


def read_plan(words: Words, who: int) -> c.Plan:
    chores: list[c.Chore] = []
    words.usage = "plan"
    while True:
        if chore := _CHORES[words.need_term("chore")](words, who):
            chores.append(chore)
        limits.within(len(chores), limits.ORDERS, "orders")
        if not (words.take(";") or words.take(",")) or not words.next:
            return c.Plan(who, tuple(chores))
