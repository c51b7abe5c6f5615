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
from .sums import Sums, check_sums, read_sums

# The story's page is given these too, so they must mean the same in JavaScript.
ROLL = re.compile(r"⟨([^⟨⟩#]{1,2000})⟩([^⟨⟩]{0,1000})⟨#(\d{1,9})\.(\d{1,9}) (\d{1,9})/([\w/]{1,60}) (\d{1,4})d(°?)⟩")
SECRET = re.compile(r"⟨#(\d{1,9}) secret (\w{1,200}) rolls (\d{1,9})(?: words ([^⟨⟩ ]+))?⟩")
SEAL = re.compile(r"⟨#(\d{1,9}) seal (\w{1,200})⟩")
STRICT = re.compile(r"⟨#(\d{1,9}) strict⟩")
COUNTED = re.compile(r"(\d+)/n(\d{1,9})/(\w+)")  # a seat, which of its rolls, and their kind
PATTERNS = {"ROLL": ROLL, "SECRET": SECRET, "SEAL": SEAL, "STRICT": STRICT, "COUNTED": COUNTED}
LEAD = 2000  # characters before the faces, in which a roll's pool is looked for


class Shown(Struct, frozen=True):
    """A roll as a post shows it."""

    number: int
    clock: str
    place: str
    count: int
    early: bool
    faces: str
    sums: Sums

    @property
    def kind(self) -> str:
        return next(filter(str.isalpha, self.place.split("/")), "")


class Verdict(Struct):
    faults: list[Message] = []
    notes: list[Message] = []


def verify(posts: str) -> Verdict:
    """The posts may come in any order, as markup or as the board shows them, and may be quoted."""
    text = fold(" ".join(clean(html.unescape(posts)).replace("\\", "").split()))
    rolls: defaultdict[int, dict[Shown, None]] = defaultdict(dict)
    secrets: defaultdict[int, set[tuple[str, int, str]]] = defaultdict(set)
    seals: defaultdict[int, set[str]] = defaultdict(set)
    for found in ROLL.finditer(text):
        faces, tail, post, number, clock, place, count, early = found.groups()
        sums = read_sums(text[max(0, found.start() - LEAD) : found.start()].rpartition("⟩")[2], tail)
        rolls[int(post)][Shown(int(number), clock, place, int(count), bool(early), faces.strip(), sums)] = None
    for post, secret, count, words in SECRET.findall(text):
        secrets[int(post)].add((secret, int(count), words))
    for post, digest in SEAL.findall(text):
        seals[int(post)].add(digest)
    strict = set(map(int, STRICT.findall(text)))

    verdict, numbers = Verdict(), sorted({*rolls, *secrets})
    if not numbers:
        (verdict.notes if seals else verdict.faults).append(message("verify.sealed" if seals else "verify.nothing"))
    for post in numbers:
        shown = sorted(rolls[post], key=lambda roll: roll.number)
        faults = list(_faults(post, shown, secrets[post], seals[post]))
        faults += _gaps(post, shown) if post in strict and not faults else ()
        for roll in shown if not faults else ():
            name = f"{post}.{roll.number}"
            for remark in check_sums(name, roll.kind, roll.faces, roll.sums, strict=post in strict):
                (verdict.notes if remark.key == "verify.house-rule" else faults).append(remark)
        if not seals[post] and secrets[post]:
            # The oldest post may be there only for the seal that it gives to the next.
            only_seals = post == numbers[0] and post + 1 in numbers
            (verdict.notes if only_seals else faults).append(message("verify.no-seal", post=post))
        elif not faults:
            verdict.notes.append(message("verify.good", post=post, rolls=len({roll.number for roll in shown})))
        verdict.faults += faults
    return verdict


def _gaps(post: int, rolls: list[Shown]) -> Iterator[Message]:
    """A fighter's rolls of one kind are numbered from 1, so none can be passed over for a better one."""
    made = {(roll.clock, roll.place) for roll in rolls}
    for roll in rolls:
        place = COUNTED.fullmatch(roll.place)
        if not place or (place[2] != "1" and (roll.clock, f"{place[1]}/n{int(place[2]) - 1}/{place[3]}") not in made):
            yield message("verify.skipped", roll=f"{post}.{roll.number}")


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
        repeated = addresses.setdefault((roll.clock, roll.place), roll.number) != roll.number
        sprayed = roll.kind == "attack" and not roll.faces[:1].isdigit()  # one sign meets each of its targets
        if not 0 < roll.number <= count or (repeated and not sprayed):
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
