"""Reads an actor exported from Foundry VTT's `worldofdarkness` system, in any of its three layouts."""

import re
from collections.abc import Iterator

import msgspec

from ... import limits
from ...model.chronicle import Chronicle
from ...model.commands import Item
from ...model.gear import Armor, Weapon
from ...model.health import TYPES
from ...refusal import Malformed
from ...rules.systems import system_of
from ...syntax.cursor import phrases
from ...syntax.names import as_name, key
from ...text import clean
from .proposal import Proposal

POOLS = ("willpower", "rage", "gnosis")


class Node:
    """A place in JSON of unknown shape. What is missing, or of another type, is empty."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for step in path.split("."):
            value = value.get(step) if isinstance(value, dict) else None
        return Node(value)

    def __iter__(self) -> Iterator["Node"]:
        return map(Node, self.value if isinstance(self.value, list) else ())

    def __bool__(self) -> bool:
        return bool(self.value)

    def entries(self) -> list[tuple[str, "Node"]]:
        return [(name, Node(value)) for name, value in self.value.items()] if isinstance(self.value, dict) else []

    @property
    def text(self) -> str:
        return " ".join(clean(self.value).split()) if isinstance(self.value, str) else ""

    def number(self, most: int = limits.RATING) -> int:
        digits = re.search(r"[0-9]{1,9}", str(self.value)) if isinstance(self.value, int | float | str) else None
        return min(int(digits[0]), most) if digits else 0


def read_foundry(text: str, chronicle: Chronicle) -> Proposal:
    try:
        actor = Node(msgspec.json.decode(text))
    except (msgspec.DecodeError, RecursionError):
        raise Malformed("sheet.not-foundry") from None
    system = actor["system"] or actor["data"]
    if not system["attributes"]:
        raise Malformed("sheet.not-foundry")
    proposal = Proposal(as_name(actor["name"].text))
    _creature(proposal, actor, system)
    for name, entry in _traits(system):
        _rate(proposal, name, entry["value"].number() or entry["permanent"].number())
    for name, entry in system["advantages"].entries():
        _advantage(proposal, name, entry)
    for item in list(actor["items"])[: limits.FIGHTERS]:
        _item(proposal, item["name"].text, item["type"].text, item["system"] or item["data"], chronicle)
    room = 7
    for type in reversed(TYPES):
        if levels := system[f"health.damage.{type}"].number(room):
            proposal.items.append(Item(type, number=levels))
            room -= levels
    proposal.fit(chronicle)
    return proposal


def _creature(proposal: Proposal, actor: Node, system: Node) -> None:
    said = (system["settings.splat"] if actor["type"].text == "PC" else actor["type"]).text
    kind = phrases("kind").get(key(said), "mortal")
    if kind == "mortal":
        kind = "ghoul" if system["settings.variant"].text.lower() == "ghoul" else kind
        proposal.skip(said * (said.lower() != "mortal"))
    proposal.items.append(Item("kind", kind))
    if kind == "vampire" and (
        generation := (system["bio.splatfields.generation.value"] or system["generation"]).number()
    ):
        proposal.rate("generation", generation)
    if kind == "werewolf":
        breed = (system["bio.splatfields.breed.value"] or system["breed"]).text.lower()
        proposal.items += [Item("breed", name) for name in ("metis", "lupus") if name in breed]
        active = [
            name for name, shape in system["shapes"].entries() if shape["isactive"] and (name,) in phrases("form")
        ]
        proposal.items += [Item("form", phrases("form")[name,]) for name in active[:1] if name != "homid"]


def _traits(system: Node) -> Iterator[tuple[str, Node]]:
    # An attribute's `total` has armour taken off, so only `value` will do.
    yield from system["attributes"].entries()
    yield from system["advantages.virtues"].entries()
    for name, entry in system["abilities"].entries():
        yield from entry.entries() if name in ("talent", "skill", "knowledge") else [(name, entry)]


def _rate(proposal: Proposal, name: str, dots: int) -> None:
    trait = phrases("trait").get(key(name.rpartition(".")[2]))
    if trait and dots:
        proposal.rate(trait, dots)
    elif dots:
        proposal.skip(f"{clean(name)} {dots}")


def _advantage(proposal: Proposal, name: str, entry: Node) -> None:
    permanent, temporary = entry["permanent"].number(), entry["temporary"]
    if name == "bloodpool" and temporary.value is not None:
        proposal.rate("blood", temporary.number())
    elif name in POOLS and permanent:
        proposal.rate(name, permanent if temporary.value is None else temporary.number(permanent), permanent)
    else:
        _rate(proposal, name, permanent)


def _item(proposal: Proposal, name: str, type: str, data: Node, chronicle: Chronicle) -> None:
    name = as_name(name)
    tabletop = "track" in system_of(chronicle).items
    if type == "Ability":
        _rate(proposal, data["id"].text or name, data["value"].number())
    elif type == "Advantage":
        _advantage(proposal, data["id"].text.lower(), data)
    elif type == "Power" and data["type"].text == "wod.types.discipline":
        _rate(proposal, name, data["value"].number())
    elif type.endswith(" Weapon") and tabletop and key(name) and not data["isnatural"]:
        weapon = _weapon(name, data, ranged=type == "Ranged Weapon")
        proposal.gear += [weapon] if weapon != system_of(chronicle).weapons.get(weapon.name) else []
        armed = proposal.has("weapon") and data["isequipped"]
        proposal.items.insert(1 if armed else len(proposal.items), Item("weapon", weapon.name))
    elif (
        type == "Armor"
        and tabletop
        and key(name)
        and data["isequipped"].value is not False
        and not proposal.has("armor")
    ):
        soak = {type: data[f"soak.{type}"].number() for type in TYPES}
        armor = Armor(name, **soak, penalty=data["dexpenalty"].number())
        proposal.gear.append(armor)
        proposal.items.append(Item("armor", name, armor.lethal))
    else:
        proposal.skip(name)


def _weapon(name: str, data: Node, *, ranged: bool) -> Weapon:
    skill, type = data["attack.ability"].text, data["damage.type"].text
    if skill not in ("melee", "brawl", "firearms", "archery"):
        skill = "firearms" if ranged else "melee"
    flags = {
        "burst": data["mode.hasburst"],
        "auto": data["mode.hasfullauto"],
        "flat": skill != "firearms" and not data["damage.attribute"],
    }
    return Weapon(
        phrases("weapon").get(key(name), name) if name.isalpha() and len(name) < 6 else name,
        data["damage.bonus"].number(),
        type if type in TYPES else "lethal",
        skill,
        max(2, data["difficulty"].number(10) or 6),
        data["attack.accuracy"].number(),
        data["range"].number(limits.DISTANCE),
        data["rate"].number(),
        (data["clip.max"] or data["clip"]).number(limits.DISTANCE),
        tuple(tag for tag, there in flags.items() if there),
    )
