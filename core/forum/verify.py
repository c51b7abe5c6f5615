"""Checks the dice from the posts alone. `checkable` writes the stamps that are read here."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct, structs

from ..model.message import Message, message
from ..rules.shared.dice import SIGNS, draw, seal
from ..syntax.cursor import phrases
from ..text import clean, fold

_ROLL = re.compile(r"⟨([^⟨⟩#]{1,2000})⟩[^⟨⟩]{0,500}⟨#(\d{1,9})\.(\d{1,9}) (\d{1,9})/([\w/]{1,60}) (\d{1,4})d(°?)⟩")
_SECRET = re.compile(r"⟨#(\d{1,9}) secret (\w{1,200}) rolls (\d{1,9})(?: words ([^⟨⟩ ]+))?⟩")
_SEAL = re.compile(r"⟨#(\d{1,9}) seal (\w{1,200})⟩")


class Shown(Struct, frozen=True, order=True):
    """A roll as a post shows it."""

    number: int
    clock: str
    place: str
    count: int
    early: bool
    faces: str


class Verdict(Struct):
    faults: list[Message] = []
    notes: list[Message] = []


def verify(posts: str) -> Verdict:
    """The posts may come in any order, as markup or as the board shows them, and may be quoted."""
    text = " ".join(clean(html.unescape(posts)).replace("\\", "").split())
    rolls: defaultdict[int, set[Shown]] = defaultdict(set)
    secrets: defaultdict[int, set[tuple[str, int, str]]] = defaultdict(set)
    seals: defaultdict[int, set[str]] = defaultdict(set)
    for faces, post, number, clock, place, count, early in _ROLL.findall(fold(text)):
        rolls[int(post)].add(Shown(int(number), clock, place, int(count), bool(early), faces.strip()))
    for post, secret, count, words in _SECRET.findall(fold(text)):
        secrets[int(post)].add((secret, int(count), words))
    for post, digest in _SEAL.findall(fold(text)):
        seals[int(post)].add(digest)

    verdict, numbers = Verdict(), sorted({*rolls, *secrets})
    if not numbers:
        (verdict.notes if seals else verdict.faults).append(message("verify.sealed" if seals else "verify.nothing"))
    for post in numbers:
        faults = list(_faults(post, sorted(rolls[post]), secrets[post], seals[post]))
        if not seals[post] and secrets[post]:
            # The oldest post may be there only for the seal that it gives to the next.
            only_seals = post == numbers[0] and post + 1 in numbers
            (verdict.notes if only_seals else faults).append(message("verify.no-seal", post=post))
        elif not faults:
            verdict.notes.append(message("verify.good", post=post, rolls=len(rolls[post])))
        verdict.faults += faults
    return verdict


def _faults(post: int, rolls: list[Shown], secrets: set[tuple[str, int, str]], seals: set[str]) -> Iterator[Message]:
    if len(secrets) != 1:
        yield message("verify.two-secrets" if secrets else "verify.no-secret", post=post)
        return
    [(secret, count, words)] = secrets
    if seals and seals != {seal(secret)}:
        yield message("verify.wrong-secret", post=post)
        return
    numbers = {roll.number for roll in rolls}
    # Looking one past the rolls that are there finds a gap, however large the count claims to be.
    for number in range(1, min(count, len(numbers) + 1) + 1):
        if number not in numbers:
            yield message("verify.missing", roll=f"{post}.{number}")
    addresses: dict[tuple[str, str], int] = {}
    worded = False
    for roll in rolls:
        name = f"{post}.{roll.number}"
        if not 0 < roll.number <= count or addresses.setdefault((roll.clock, roll.place), roll.number) != roll.number:
            yield message("verify.extra", roll=name)
        # Once the words are in use, no later roll may do without them.
        roll = structs.replace(roll, early=roll.early and not worded)
        worded = not roll.early
        if (due := _due(roll, secret, words)) != (shown := _plain_faces(roll)):
            yield message("verify.wrong", roll=name, place=f"{roll.clock}/{roll.place}", shown=shown, due=due)


def _due(roll: Shown, secret: str, words: str) -> str:
    address = "|".join((roll.clock, "" if roll.early else words, *roll.place.split("/")))
    if roll.faces[:1].isdigit():
        return " ".join(map(str, draw(secret, address, roll.count, 10)))
    return SIGNS[draw(secret, address, 1, 3)[0] - 1]


def _plain_faces(roll: Shown) -> str:
    sign = phrases("sign").get((roll.faces,), roll.faces)
    return "paper" if sign == "bomb" else sign
