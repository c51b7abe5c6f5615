"""Reads the words that follow each command."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias, get_args

from .. import limits
from ..model import commands as c
from ..model import requests as r
from ..model.character import CATEGORIES
from ..model.combatant import Beast
from ..model.gear import Gear
from ..model.health import TYPES
from ..model.orders import Do
from ..refusal import Malformed
from ..rules.shared.settings import SETTINGS
from ..rules.systems import system_of
from ..wording import GLOSSARY
from ..wording.languages import LANGUAGES
from ..wording.voice import Voice
from .cursor import Words
from .names import check_name, key
from .parse_downtime import (
    read_award,
    read_degenerate,
    read_hunt,
    read_night,
    read_raise,
    read_title,
)
from .parse_files import read_export, read_import, read_read
from .parse_ground import read_place
from .parse_items import read_armor, read_items, read_random_kind, read_track, read_weapon
from .parse_orders import read_details, read_difficulty, read_order, read_orders, read_traits
from .parse_posts import read_card, read_dialect, read_log, read_post
from .parse_solo import read_choice, read_oracle, read_thread

Parsed: TypeAlias = c.Command | r.Request


def read_who(words: Words) -> int:
    """`NAME:`"""
    who = words.need_name()
    words.need(":")
    return who


def _add(words: Words) -> Parsed:
    start = words.at
    name = words.until(":") or words.expected("name")
    listed = words.take(":")
    if listed and (kind := read_random_kind(words)):
        check_name(name)
        return r.AddRandom(name, kind, read_items(words))
    items = read_items(words) if listed else ()
    if any(item.key == "kind" for item in items):
        check_name(name)
        return c.Add(name, items)
    end, words.at = words.at, start
    count = words.need_number(1, limits.FIGHTERS) if words.next.isdigit() and " " in name else 0
    template = words.until(":")
    words.at = end
    return r.AddTemplate(template, count, items)


def _edit(words: Words) -> Parsed:
    return c.Edit(read_who(words), read_items(words) or words.expected("item"))


# A GM's own weapon of such a name keeps its spelling in the JSON report, which released scripts rely on.
KEEP_THEIR_SPELLING = ("klaive", "grand klaive", "throwing knife")


def _define(read: Callable[[Words, str], Gear], words: Words) -> Parsed:
    name = words.quoted() or words.until(":") or words.expected("name")
    check_name(name)
    words.need(":")
    # A new definition of a known thing replaces it, however it is spelt.
    known = {key(say.term("weapon", term)): term for term in GLOSSARY["weapon"] for say in map(Voice, LANGUAGES)}
    known = {spelt: term for spelt, term in known.items() if term not in KEEP_THEIR_SPELLING}
    known |= {key(other): other for other in words.chronicle.gear}
    return c.Define(read(words, known.get(key(name), name)))


def _adopt(words: Words) -> Parsed:
    from .definitions import SORTS, read_definition  # its checks cost 5 ms to import, and few games need them

    sort = SORTS[words.need_term("sort", SORTS)]
    name = words.quoted() or words.until(":") or words.expected("name")
    words.need(":")
    return c.Adopt(read_definition(sort, name, words.rest(), words.chronicle.definitions))


def _all(words: Words) -> Parsed:
    group = words.group()
    words.need(":")
    return c.DeclareAll(group, read_orders(words))


def _outcome(words: Words) -> Parsed:
    if text := words.quoted():
        return c.Settle("nothing", text=text)
    word = words.need_term("verdict") if words.next else "default"
    verdict = next(each for each in get_args(c.Verdict) if each == word)
    amount = (words.number() or 0) if verdict in ("dice", "damage") else 0
    word = (words.term("type") or "lethal") if verdict == "damage" else "lethal"
    type = next(each for each in TYPES if each == word)
    return c.Settle(verdict, amount, type, words.need_name() if words.says("on") else 0)


def _set(words: Words) -> Parsed:
    if words.says("dialect", "option"):
        return r.ChooseDialect(words.rest().lower() or words.expected("dialect"))
    options = {**SETTINGS, **system_of(words.chronicle).options}
    start = words.at
    if (option := words.term("option")) and option not in options:
        raise Malformed("system.other-option", system=system_of(words.chronicle).name)
    words.at = start
    option = words.need_term("option", options)
    return c.Set(option, words.need_term("value", options[option]))


def _alias(words: Words) -> Parsed:
    who, aliases = read_who(words), []
    while words.next:
        aliases.append(words.until(","))
        words.take(",")
    limits.within(len(aliases), limits.RATING, "items")
    return c.Alias(who, tuple(filter(None, aliases)) or words.expected("name"))


def _round(words: Words) -> Parsed:
    if not words.says("surprise"):
        return c.Round()
    surprising = [words.need_name()]
    while words.take(","):
        surprising.append(words.need_name())
    return c.Round(tuple(surprising))


def _standing(words: Words) -> Parsed:
    who = read_who(words)
    return c.Standing(who, () if not words.next or words.says("none") else read_orders(words))


def _dice(words: Words) -> Parsed:
    who, kind, faces = words.need_name(), words.need_term("roll"), list[int]()
    if words.says("none"):
        return c.TypeDice(who, kind, ())
    while words.next or not faces:
        words.take(",")
        faces.append(words.need_number(1, 10))
    return c.TypeDice(who, kind, tuple(faces))


def _throw(words: Words) -> Parsed:
    who, signs = words.need_name(), list[str]()
    if words.says("none"):
        return c.Throw(who, ())
    while words.next or not signs:
        words.take(",")
        signs.append(words.need_term("sign"))
    return c.Throw(who, tuple(signs))


def _roll(words: Words) -> Parsed:
    who, fields = words.need_name(), {"roll": read_traits(words)}
    return c.Roll(who, Do(**read_details(words, "do", ("diff", "willpower", "specialty", "bonus", "why"), fields)))


def _challenge(kind: Literal["challenge", "static", "simple"], words: Words) -> Parsed:
    who = words.need_name()
    if not words.says("vs"):
        words.expected("versus", [("word", "vs")])
    target = words.need_name()
    category = "physical" if kind == "simple" and not words.next else words.need_term("trait", CATEGORIES)
    return c.Challenge(who, target, category, kind, read_details(words, "do", ("retest",), {}).get("retests", ()))


def _harm(soaked: bool, words: Words) -> Parsed:
    who, levels = words.need_name(), words.need_number(1)
    cause = words.term("cause", ("fire", "sunlight"))
    type = "aggravated" if cause else words.need_term("type")
    cause = cause or words.term("cause") or ""
    if soaked and (difficulty := read_difficulty(words)):
        return c.Harm(who, levels, type, cause, soaked, difficulty)
    return c.Harm(who, levels, type, cause, soaked)


def _frenzy(kind: Beast, words: Words) -> Parsed:
    who = words.need_name()
    rolled = words.says("diff", "modifier") or words.next
    return c.Frenzy(who, kind, words.need_number(2, 10) if rolled else 0)


def _effect(words: Words) -> Parsed:
    who = words.need_name()
    words.take(":")
    on = words.quoted() or words.need_term("affected")
    amount, rounds = words.need_number(-limits.RATING), 0
    if words.says("for"):
        rounds = words.need_number(1, limits.DISTANCE)
        words.says("rounds")
    return c.Affect(who, on, amount, rounds, words.quoted() or "")


def _insert(words: Words) -> Parsed:
    before = words.need_number(1, limits.FIGHTS)
    return c.Narrate(words.need_text(), before)


def _word(words: Words) -> Parsed:
    return c.Word(words.need_name(), words.need_text())


def _answer(words: Words) -> Parsed:
    return c.Answer(words.need_term("word", ("yes", "no")) == "yes")


def _odds(words: Words) -> Parsed:
    return r.AskOdds(read_who(words), read_orders(words))


READERS: dict[str, Callable[[Words], Parsed]] = {
    "add": _add,
    "edit": _edit,
    "remove": lambda words: c.Remove(words.need_name()),
    "reveal": lambda words: c.Reveal(words.need_name()),
    "alias": _alias,
    "import": read_import,
    "keep": lambda words: r.Keep(words.need_name()),
    "export": read_export,
    "place": read_place,
    "round": _round,
    "read": read_read,
    "standing": _standing,
    "all": _all,
    "skip": lambda words: c.Skip(words.need_name()),
    "auto": lambda words: c.Auto(words.need_name() if words.next else 0),
    "remind": lambda words: r.Reminder(),
    "step": lambda words: c.Resolve(stepping=True),
    "resolve": lambda words: c.Resolve(),
    "answer": _answer,
    "outcome": _outcome,
    "change": lambda words: c.ChangeAction(read_who(words), read_order(words)),
    "dice": _dice,
    "throw": _throw,
    "roll": _roll,
    "challenge": partial(_challenge, "challenge"),
    "static": partial(_challenge, "static"),
    "simple": partial(_challenge, "simple"),
    "damage": partial(_harm, True),
    "hurt": partial(_harm, False),
    "effect": _effect,
    "dispel": lambda words: c.Dispel(words.need_name(), words.need_power() if words.next else ""),
    "frenzy": partial(_frenzy, "frenzy"),
    "rotschreck": partial(_frenzy, "rotschreck"),
    "calm": lambda words: c.Calm(words.need_name()),
    "shake": lambda words: c.ShakeOff(words.need_name()),
    "feed": lambda words: c.Feed(words.need_name(), words.need_number(1)),
    "repair": lambda words: c.Repair(words.need_name()),
    "rest": lambda words: c.Rest(words.need_name()),
    "end": lambda words: c.End(),
    "rematch": lambda words: c.Rematch(),
    "scene": lambda words: r.BringOn(words.need_text()),
    "encounter": lambda words: r.Encounter(words.need_term("danger")),
    "title": read_title,
    "cast": lambda words: r.ShowCast(),
    "sheet": lambda words: r.ShowSheet(words.need_name()),
    "bench": lambda words: c.Bench(words.need_name()),
    "join": lambda words: c.Join(words.need_name()),
    "night": read_night,
    "hunt": lambda words: read_hunt(words, words.need_name()),
    "degenerate": read_degenerate,
    "xp": read_award,
    "raise": lambda words: read_raise(words, words.need_name()),
    "narrate": lambda words: c.Narrate(words.need_text()),
    "insert": _insert,
    "note": lambda words: c.Note(words.need_text()),
    "word": _word,
    "oracle": read_oracle,
    "twist": lambda words: r.Twist(),
    "name": lambda words: r.DrawName(),
    "thread": read_thread,
    "chronicle": lambda words: r.Adventure(words.says("anew")),
    "choose": read_choice,
    "post": read_post,
    "notes": lambda words: r.PrivateNotes(read_dialect(words)),
    "card": read_card,
    "guide": lambda words: r.Guide(read_dialect(words)),
    "publish": lambda words: r.PublishPost(read_dialect(words)),
    "log": read_log,
    "odds": _odds,
    "powers": lambda words: r.ListPowers(words.need_name() if words.next else 0),
    "simulate": lambda words: r.Simulate(words.need_number(1, limits.FIGHTS)),
    "rules": lambda words: c.Rules(words.need_term("preset")),
    "set": _set,
    "weapon": partial(_define, read_weapon),
    "armor": partial(_define, read_armor),
    "track": partial(_define, read_track),
    "define": _adopt,
    "load": lambda words: r.Load(words.quoted() or words.rest()),
    "undo": lambda words: r.Undo(),
    "redo": lambda words: r.Redo(),
    "help": lambda words: r.Help(),
}
