"""Dice that a player rolled on the forum, their signs, and their dice word."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import TypeDice
from ...model.message import Message, message
from ...model.orders import Order, Orders
from ...rules.shared.counting import NEVER_BOTCH
from ...rules.shared.pool import Pool
from ...rules.shared.system import System
from ...rules.systems import system_of
from ...rules.tabletop.rolling import count, tens
from ...syntax.cursor import phrases
from ...text import flatten, fold
from ...wording import GLOSSARY
from ..threads.markup import Span

_FACES = re.compile(r"(?<![\w/.+-])(?:10|[1-9])(?:[ ,;+]{1,3}(?:10|[1-9])\b){2,200}(?! ?(?:d10|succ|reussite))")
_CUE = re.compile(
    r"d10|\b(?:roll(?:s|ed|ing)?|dice|results?|jets?|lancer?s?|des|resultats?|successes|succes|reussites?)\b"
)
_CLAIM = re.compile(r"(\d{1,2}) ?(?:succ[a-z]*|reussites?|sux|hits?)\b")
_DIFFICULTY = re.compile(r"\b(?:diff\w{0,7}\.?|vs|seuil) ?:? ?(10|[2-9])\b")
_KINDS = {
    "damage": r"\b(?:damage|dmg|degats?|dommages)\b",
    "soak": r"\b(?:soak|encaiss|absor)",
    "defence": r"\b(?:dodge|parry|block|defen[cs]e|esquive|parade|blocage)\b",
    "attack": r"\b(?:attack|hit|attaque|toucher?)\b",
}
# Prose too has `his word is law`, so a bare `word` must open its clause and take a colon.
_WORD = re.compile(
    r"(?:\b(?:dice ?word|mot de des?)\s{0,2}(?:[:=]|is\b|est\b)|(?<![a-z'] )\b(?:my word|word|mon mot|mot)\s{0,2}[:=])"
    r"\W{0,4}(\w{1,40})"
)
_SIGNS = re.compile(r"(?m)^\W{0,9}(?:my |mes )?(?:signs?|signes?|throws?)\W{0,3}:(.{1,200})")
CONTEXT = 120
_UNDECLARED = ("damage", "soak")  # rolls whose size no order tells


class PostedRoll(Struct, frozen=True):
    kind: str
    faces: tuple[int, ...]
    difficulty: int
    claimed: int | None
    span: Span


def offers(body: str) -> Iterator[PostedRoll]:
    flat, previous = flatten(body), 0
    for found in _FACES.finditer(flat):
        before = flat[max(previous, found.start() - CONTEXT) : found.start()]
        after = flat[found.end() : found.end() + CONTEXT].partition("\n")[0]
        if not _CUE.search(before + after):
            continue
        # The label is what stands before the faces in their own sentence.
        label = re.split(r"\n|\. |; ", before)[-1]
        cues = [(cue.start(), kind) for kind, words in _KINDS.items() for cue in re.finditer(words, label)]
        claim, difficulty = _CLAIM.search(after[:30]), _DIFFICULTY.search(label + after[:30])
        alone = re.fullmatch(rf"(?:\W|\d|{_CUE.pattern}|{'|'.join(_KINDS.values())}|diff|\b\w{{1,3}}\b)*+", label)
        previous = found.end() + (claim.end() if claim else 0)
        yield PostedRoll(
            max(cues)[1] if cues else "",
            tuple(map(int, re.findall(r"\d+", found[0]))),
            int(difficulty[1]) if difficulty else 0,
            int(claim[1]) if claim else None,
            (
                found.start() - (len(label) if alone and ":" in label and cues and cues[0][1] != "defence" else 0),
                previous,
            ),
        )


def signs_in(body: str) -> tuple[list[str], list[Message]]:
    """On a line of their own, as in `Signs: rock, paper`. With any other word on it, none is taken."""
    known = phrases("sign")
    for line in _SIGNS.findall(flatten(body))[-1:]:
        words = [word for word in re.findall(r"\w+", line) if word not in GLOSSARY["word"]["then"]]
        if all((word,) in known for word in words):
            return [known[word,] for word in words], []
        return [], [message("doubt.unread", words=line.strip(" *")[:80])]
    return [], []


def dice_word(body: str) -> tuple[str, Span]:
    found = _WORD.search(flatten(body))
    return (fold(found[1]), found.span()) if found and found[1].isalnum() else ("", (0, 0))


class Recount(Struct):
    typed: list[TypeDice] = []
    notes: list[Message] = []
    doubts: list[Message] = []


def dice_for(chronicle: Chronicle, fighter: Combatant, orders: Orders, offered: list[PostedRoll]) -> Recount:
    """Recounts each roll, and uses it if it fits a pool of these orders."""
    system, dice = system_of(chronicle), Recount()
    casts = system.forecast(chronicle, fighter, orders) if offered and orders else []
    pools = [(_kind_of_roll(system, cast.order), cast.pool) for cast in casts if cast.pool]
    for offer in offered:
        kind, faces = offer.kind or (pools[0][0] if pools else "attack"), offer.faces
        if found := next((each for each in pools if each[0] == kind), None):
            pools.remove(found)
            pool = found[1]
            size = pool.size + faces.count(10) * (tens(chronicle, pool) == "reroll")
        else:
            size = len(faces)
            pool = Pool((("base", size),), (("base", offer.difficulty or 6),), cannot_botch=kind in NEVER_BOTCH)
        successes = count(chronicle, pool, faces)
        dice.notes.append(message("reading.dice", kind=kind, faces=" ".join(map(str, faces)), successes=successes))
        if offer.claimed not in (None, successes):
            dice.doubts.append(message("doubt.claim", kind=kind, claimed=offer.claimed or 0, successes=successes))
        if size != len(faces):
            dice.doubts.append(message("doubt.pool", kind=kind, rolled=len(faces), dice=size))
        elif orders and not found and kind not in _UNDECLARED:
            dice.doubts.append(message("doubt.no-pool", kind=kind))
        else:
            dice.typed.append(TypeDice(fighter.number, kind, faces))
    return dice


def _kind_of_roll(system: System, order: Order) -> str:
    roles = {"attack": "attack", "reaction": "defence"}
    return "power" if order.verb == "use" else roles.get(system.verbs[order.verb].role, "test")
