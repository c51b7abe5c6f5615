"""Checkable dice: the stamps that a post carries, and their check from the posts alone.

⟨9 8 2⟩ → 2 successes ⟨#3.1 2/1/1/attack 3d⟩    the first roll of post 3, its address and its dice
⟨#3 secret HEX rolls 4 words crow,moon⟩         what post 3 reveals
⟨#4 seal HEX⟩                                   the hash of the secret that post 4 will reveal
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct, structs

from ..dice import SIGNS, draw, seal
from ..events import Event, Published, Rolled, Thrown
from ..fight import Fight
from ..language.story import Line
from ..language.words import phrases
from ..message import Message, message
from ..text import clean, fold
from ..wording import Voice

EARLY = "°"  # rolled before the players' words were fixed
_ROLL = re.compile(r"⟨([^⟨⟩#]{1,2000})⟩[^⟨⟩]{0,500}⟨#(\d{1,9})\.(\d{1,9}) (\d{1,9})/([\w/]{1,60}) (\d{1,4})d(°?)⟩")
_SECRET = re.compile(r"⟨#(\d{1,9}) secret (\w{1,200}) rolls (\d{1,9})(?: words ([^⟨⟩ ]+))?⟩")
_SEAL = re.compile(r"⟨#(\d{1,9}) seal (\w{1,200})⟩")


def unforgeable(text: str) -> str:
    """Users' text cannot pass for a stamp."""
    return text.replace("⟨", "‹").replace("⟩", "›")


class Notary:
    """Stamps the rolls of one post."""

    def __init__(self, fight: Fight, say: Voice) -> None:
        self.fight, self.say = fight, say
        self.post, self.rolls, self.unsealed = fight.published + 1, 0, False

    def stamp(self, event: Event, line: Line) -> str:
        plain = unforgeable(str(line))
        if not isinstance(event, Rolled | Thrown) or event.origin != "drawn" or not line.faces:
            return plain
        if not self.fight.sealed:
            self.unsealed = self.fight.on("checkable")
            return f"{plain} ({self.say('check.unsealed')})" if self.unsealed else plain
        self.rolls += 1
        clock, words, *place = event.address.split("|")
        early = EARLY if self.fight.words and not words else ""
        stamp = f"⟨#{self.post}.{self.rolls} {'/'.join((clock, *place))} {len(line.faces)}d{early}⟩"
        faces = (f"⟨{' '.join(line.faces)}⟩",)
        return f"{Line('roll', unforgeable(line.text), faces, unforgeable(line.outcome))} {stamp}"

    def footer(self, published: Published | None, undos: int) -> tuple[str, ...]:
        say = self.say
        if not self.fight.sealed and not self.fight.on("checkable"):
            return ()
        lines = [say("check.scope")]
        lines += [say("check.unsealed.why")] if self.unsealed else []
        lines += [say("check.undos", undos=undos)] if undos and self.fight.sealed else []
        if published is None:
            return (*lines, say("check.draft"))
        if published.revealed:
            words = f" words {published.words}" if published.words else ""
            stamp = f"⟨#{self.post} secret {published.revealed} rolls {self.rolls}{words}⟩"
            lines.append(say("check.secret", stamp=stamp))
        if published.seal:
            lines.append(say("check.seal", stamp=f"⟨#{self.post + 1} seal {published.seal}⟩"))
        return tuple(lines)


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
            lenient = post == numbers[0] and post + 1 in numbers and min(seals, key=lambda n: (not seals[n], n)) > post
            (verdict.notes if lenient else faults).append(message("verify.no-seal", post=post))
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
