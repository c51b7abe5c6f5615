"""Checkable dice: the stamps that a post carries.

⟨9 8 2⟩ → 2 successes ⟨#3.1 2/1/1/attack 3d⟩    the first roll of post 3, its address and its dice
⟨#3 secret HEX rolls 4 words crow,moon⟩         what post 3 reveals
⟨#4 seal HEX⟩                                   the hash of the secret that post 4 will reveal
"""

from ..model.chronicle import Chronicle
from ..model.events import Event, Published, Rolled, Thrown
from ..views.story import Line
from ..wording import Voice

EARLY = "°"  # rolled before the players' words were fixed


def unforgeable(text: str) -> str:
    """Users' text cannot pass for a stamp."""
    return text.replace("⟨", "‹").replace("⟩", "›")


class Stamper:
    """Stamps the rolls of one post."""

    def __init__(self, chronicle: Chronicle, say: Voice) -> None:
        self.chronicle, self.say = chronicle, say
        self.post, self.rolls, self.unsealed = chronicle.published + 1, 0, False

    def stamp(self, event: Event, line: Line) -> str:
        plain = unforgeable(str(line))
        if not isinstance(event, Rolled | Thrown) or event.origin != "drawn" or not line.faces:
            return plain
        if not self.chronicle.sealed:
            self.unsealed = self.chronicle.on("checkable")
            return f"{plain} ({self.say('check.unsealed')})" if self.unsealed else plain
        self.rolls += 1
        clock, words, *place = event.address.split("|")
        early = EARLY if self.chronicle.words and not words else ""
        stamp = f"⟨#{self.post}.{self.rolls} {'/'.join((clock, *place))} {len(line.faces)}d{early}⟩"
        faces = (f"⟨{' '.join(line.faces)}⟩",)
        return f"{Line('roll', unforgeable(line.text), faces, unforgeable(line.outcome))} {stamp}"

    def footer(self, published: Published | None, undos: int) -> tuple[str, ...]:
        say = self.say
        if not self.chronicle.sealed and not self.chronicle.on("checkable"):
            return ()
        lines = [say("check.scope")]
        lines += [say("check.unsealed.why")] if self.unsealed else []
        lines += [say("check.undos", undos=undos)] if undos and self.chronicle.sealed else []
        if published is None:
            return (*lines, say("check.draft"))
        if published.revealed:
            words = f" words {published.words}" if published.words else ""
            stamp = f"⟨#{self.post} secret {published.revealed} rolls {self.rolls}{words}⟩"
            lines.append(say("check.secret", stamp=stamp))
        if published.seal:
            lines.append(say("check.seal", stamp=f"⟨#{self.post + 1} seal {published.seal}⟩"))
        return tuple(lines)
