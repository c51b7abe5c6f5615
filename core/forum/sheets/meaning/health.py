"""A sheet's own health levels, and the wounds that it carries."""

import re

from msgspec import structs

from .... import limits
from ....model.character import Sheet
from ....model.combatant import Combatant
from ....model.commands import Item
from ....model.gear import Track
from ....model.health import TYPES
from ....text import flatten
from ..vocabulary import is_word, table
from .draft import Draft

USUAL = 6  # boxes; a shorter list that does not end at Incapacitated is a note on someone's wounds
_LEVEL = re.compile(
    r"(?:(?P<first>[0-9]{1,2}) ?[x×]? (?=[a-z]))?(?P<name>[a-z ]+?|-?[0-9])(?: ?\(?[x×] ?(?P<times>[0-9]{1,2})\)?)?"
    r"(?P<rest>(?:[\s:(]*-?[0-9]{1,2}\)?)?)"
)


def levels(draft: Draft) -> None:
    """`OK, OK, -1 x2, -5, Incapacitated`, or `Healthy x2, Bruised x3`."""
    penalties: list[int] = []
    read = []
    for entry in draft.left("health"):
        parts = [_LEVEL.fullmatch(part.strip(" .:")) for part in flatten(entry.said).split("/")]
        boxes = [_boxes_of(draft, part) if part else None for part in parts]
        if None not in boxes:
            penalties += [penalty for some in boxes for penalty in some or ()]
            read.append(entry)
    is_whole = len(penalties) >= USUAL or any("incapacitated" in table("levels").within(entry.said) for entry in read)
    if is_whole and 0 < len(penalties) <= limits.RATING:
        draft.take(*read)
        track = Track("/".join(map(str, penalties))[: limits.NAME], tuple(penalties))
        if _boxes(draft, track) != _boxes(draft, None):
            draft.proposal.gear.append(track)
            draft.add(Item("track", track.name))


def _boxes_of(draft: Draft, found: re.Match[str]) -> list[int] | None:
    """Their penalties. Incapacitated and Torpor are always there, and add none."""
    name, bare = found["name"], found["rest"].strip(" \t:()")
    times = int(found["times"] or found["first"] or (bare if draft.system.lists_traits and bare.isdigit() else 1))
    if level := table("levels")[name]:
        return [draft.system.levels[level]] * times if level in draft.system.levels else []
    if is_word("unhurt", name):
        return [0] * times
    return [-int(name)] * times if re.fullmatch(r"0|-\d", name) else None


def _boxes(draft: Draft, track: Track | None) -> list[tuple[str, int]]:
    chronicle = structs.replace(draft.chronicle, gear={track.name: track} if track else {})
    fighter = Combatant(0, Sheet("", track=track.name if track else ""))
    return [
        ("", level.penalty) if draft.system.rolls_dice else (level.name, 0)
        for level in draft.system.track(chronicle, fighter)
    ]


def wounds(draft: Draft) -> None:
    """The worst first, as far as there are boxes."""
    room = len(_boxes(draft, next((gear for gear in draft.proposal.gear if isinstance(gear, Track)), None)))
    marked = {item.key: item.number for item in draft.of_type(Item) if item.key in TYPES}
    for type in reversed(TYPES):
        if taken := min(room, marked.get(type, 0)):
            draft.add(Item(type, number=taken))
            room -= taken
