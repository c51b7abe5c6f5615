"""The tables that a solo chronicle and the oracle draw from: the bundled ones, and a player's own."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from random import Random
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import structs

from .. import limits
from ..data import Entry, load_each
from ..model.quest import Choice, Effects, Goal, Situation, When
from ..refusal import Malformed
from ..rules.systems import each_system
from ..syntax.definitions.toml import line_of, parse_toml
from ..text import clean, has_controls, nearest
from ..wording import GLOSSARY, LANGUAGES
from .lineups import stock
from .templates import templates

Shape = TypeVar("Shape")
POOLS = ("blood", "willpower", "rage", "gnosis")
MOST = 10  # of any amount


class Tales(Entry, frozen=True):
    goals: Mapping[str, Goal] = {}
    scenes: Mapping[str, Situation] = {}
    always: Mapping[When, tuple[Choice, ...]] = {}  # offered in every scene of that sort
    first_names: tuple[str, ...] = ()
    surnames: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    twists: tuple[str, ...] = ()
    turns: tuple[str, ...] = ()  # twists about a thread

    def __add__(self, other: "Tales") -> "Tales":
        """A goal or a scene replaces one of the same name. All else is added."""
        always = {
            when: self.always.get(when, ()) + other.always.get(when, ()) for when in {**self.always, **other.always}
        }
        lists = {
            name: own + getattr(other, name) for name, own in structs.asdict(self).items() if isinstance(own, tuple)
        }
        return Tales({**self.goals, **other.goals}, {**self.scenes, **other.scenes}, always, **lists)

    def name(self, chance: Random, unlike: Iterable[str] = ()) -> str:
        """It shares no part with those names, while there are others."""
        taken = {part for name in unlike for part in name.split()}
        parts = ([part for part in each if part not in taken] or each for each in (self.first_names, self.surnames))
        return " ".join(map(chance.choice, parts))

    def told(self, entry: Shape, chance: Random, **names: str) -> Shape:
        """With its blanks filled in."""
        names = {"someone": self.name(chance, names.values()), "somewhere": chance.choice(self.places), **names}
        return msgspec.convert(_filled(msgspec.to_builtins(entry), names), type(entry))


def _filled(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return re.sub(r"\{(\w+)\}", lambda blank: names.get(blank[1], blank[0]), value)
    if isinstance(value, dict):
        return {key: _filled(each, names) for key, each in value.items()}
    return [_filled(each, names) for each in value] if isinstance(value, list | tuple) else value


def _in_language(value: Any, language: str) -> Any:
    """A table of translations becomes one text: in this language if it has it, else in its first."""
    if isinstance(value, dict) and value and value.keys() <= set(LANGUAGES):
        return _in_language(value.get(language, next(iter(value.values()))), language)
    if isinstance(value, dict):
        return {key: _in_language(each, language) for key, each in value.items()}
    if isinstance(value, str) and has_controls(value := " ".join(value.split())):
        raise Malformed("line.controls")
    return [_in_language(each, language) for each in value] if isinstance(value, list) else value


@cache
def bundled(language: str) -> Tales:
    return sum((msgspec.convert(_in_language(keys, language), Tales) for keys in load_each("solo/tales")), Tales())


def read_tales(text: str, language: str) -> Tales:
    limits.within(len(text), limits.FILE, "text")
    try:
        tales = msgspec.convert(_in_language(parse_toml(clean(text)), language), Tales)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at ")
        quoted = re.findall(r"`([^`]*)`|'([^']*)'", problem)
        fault = "unknown" if "unknown" in problem else "missing" if "missing" in problem else "value"
        path = tuple(re.findall(r"\.(\w+)", place))
        key = "".join(quoted[0]) if quoted and fault != "value" else "".join(path[-1:])
        refusal = Malformed(f"tales.{fault}", key=key)
        refusal.line = line_of(text, (key,)) if fault == "unknown" or len(path) == 1 else 1
        raise refusal from None
    for name, words, known in _references(tales):
        if (unknown := next((word for word in words if word not in known), None)) is not None:
            choices = tuple(filter(None, [nearest(unknown, known)] if len(known) > 12 else known))
            raise Malformed("tales.word" if choices else "tales.no-such", name=name, word=unknown, choices=choices)
    return tales


def _references(tales: Tales) -> Iterator[tuple[str, tuple[str, ...], tuple[str, ...]]]:
    """For each entry: words that it uses, and those that there are."""
    yield "first_names", tuple(name for name in (*tales.first_names, *tales.surnames) if not _is_a_name(name)), ()
    for name, entry in (*tales.goals.items(), *tales.scenes.items()):
        assert isinstance(entry, Goal | Situation)
        yield name, (entry.band,), (*stock().bands, *[""] * isinstance(entry, Situation))
        yield name, (entry.ground,), ("", *stock().grounds)
    for name, scene in tales.scenes.items():
        yield name, (scene.danger,), tuple(GLOSSARY["danger"])
        yield name, (scene.when,), tuple(when for when in get_args(When) if when != "lair")
        yield from _of_effects(name, scene.spoils)
        if scene.spoils.fight or scene.spoils.nights or scene.spoils.rises:
            raise Malformed("tales.idle", name=name)
        if not scene.band and any(choice.win.fight or choice.lose.fight for choice in scene.choices):
            raise Malformed("tales.no-band", name=name)
    for name, choices in (*((name, scene.choices) for name, scene in tales.scenes.items()), *tales.always.items()):
        for choice in choices:
            yield name, (*choice.roll, *choice.needs), tuple(GLOSSARY["trait"])
            yield name, tuple(choice.cost), POOLS
            anywhere = name not in (*tales.scenes, "lair")
            if any(effects.fight and (effects.nights or anywhere) for effects in (choice.win, choice.lose)):
                raise Malformed("tales.idle", name=name)
            _must_be_small(name, choice.difficulty, choice.successes, *choice.cost.values(), least=1)
            yield from (*_of_effects(name, choice.win), *_of_effects(name, choice.lose))


def _is_a_name(name: str) -> bool:
    return re.fullmatch(r"[^\W\d_][\w' ’-]{0,24}", name) is not None


def _of_effects(name: str, effects: Effects) -> Iterator[tuple[str, tuple[str, ...], tuple[str, ...]]]:
    systems = each_system().values()
    _must_be_small(name, effects.clues, effects.heat, *effects.gain.values(), least=-MOST)
    _must_be_small(name, effects.xp, effects.wounds, effects.nights, effects.armor, least=0)
    yield name, tuple(effects.gain), POOLS
    yield name, (effects.weapon,), ("", *(weapon for system in systems for weapon in system.weapons))
    yield name, (effects.ally,), ("", *(ally for system in systems for ally in templates(system.name)))


def _must_be_small(name: str, *amounts: int, least: int) -> None:
    if any(not least <= amount <= MOST for amount in amounts):
        raise Malformed("tales.amount", name=name, least=least, most=MOST)
