"""Checkable dice: the stamps that a post carries.

⟨9 8 2⟩ → 2 successes ⟨#3.1 2/1/n1/attack 3d⟩   the first roll of post 3, its address and its dice
⟨#3 secret HEX rolls 4 words crow,moon⟩         what post 3 reveals
⟨#4 seal HEX⟩ ⟨#4 strict⟩                       the hash of the secret that post 4 will reveal

Seals of format 1 lack `strict`: their posts do not say how a roll was counted, nor number a fighter's rolls.
"""

from typing import Self

from msgspec import structs

from ..model.chronicle import Chronicle
from ..model.events import Event, Published, Rolled, Thrown
from ..views.teller import Line
from ..wording import Voice

EARLY = "°"  # rolled before the players' words were fixed


def unforgeable(text: str) -> str:
    """Users' text cannot pass for a stamp."""
    return text.replace("⟨", "‹").replace("⟩", "›")


class Stamper:
    """Stamps the rolls of one post, which must come in the order in which they were made."""

    def __init__(self, say: Voice, post: int, *, sealed: bool, worded: bool, checkable: bool) -> None:
        self.say, self.post, self.sealed, self.worded, self.checkable = say, post, sealed, worded, checkable
        self.rolls, self.unsealed = 0, False

    @classmethod
    def of_the_next_post(cls, chronicle: Chronicle, say: Voice) -> Self:
        post, checkable = chronicle.published + 1, chronicle.on("checkable")
        return cls(say, post, sealed=chronicle.sealed, worded=bool(chronicle.words), checkable=checkable)

    def stamp(self, event: Event, line: Line) -> Line:
        if not isinstance(event, Rolled | Thrown) or event.origin != "drawn" or not line.faces:
            return line
        if not self.sealed:
            self.unsealed = self.checkable
            label = f" ({self.say('check.unsealed')})" * self.unsealed
            return structs.replace(line, outcome=(line.outcome + label).lstrip())
        self.rolls += 1
        clock, words, *place = event.address.split("|")
        early = EARLY if self.worded and not words else ""
        stamp = f"⟨#{self.post}.{self.rolls} {'/'.join((clock, *place))} {len(line.faces)}d{early}⟩"
        faces = tuple(f"⟨{' '.join(line.faces)}⟩".split())
        return structs.replace(line, faces=faces, outcome=f"{line.outcome} {stamp}".lstrip())

    def footer(self, published: Published | None, undos: int) -> tuple[str, ...]:
        say = self.say
        if not self.sealed and not self.checkable:
            return ()
        lines = [say("check.scope")]
        lines += [say("check.unsealed.why")] if self.unsealed else []
        lines += [say("check.undos", undos=undos)] if undos and self.sealed else []
        return (*lines, *(self.proofs(published) if published else [say("check.draft")]))

    def proofs(self, published: Published) -> list[str]:
        lines, following = [], self.post + 1
        if published.revealed:
            words = f" words {published.words}" if published.words else ""
            stamp = f"⟨#{self.post} secret {published.revealed} rolls {self.rolls}{words}⟩"
            lines.append(self.say("check.secret", stamp=stamp))
        if published.seal:
            stamp = f"⟨#{following} seal {published.seal}⟩" + f" ⟨#{following} strict⟩" * published.strict
            lines.append(self.say("check.seal", stamp=stamp))
        return lines
