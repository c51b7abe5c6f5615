"""How a fight went."""

from collections import Counter
from collections.abc import Sequence

from ..model import keys
from ..model.chronicle import Chronicle
from ..model.events import Acted, Began, Event, Noted
from ..wording import Voice
from .status import health


def summary(chronicle: Chronicle, log: Sequence[Event], say: Voice) -> list[str]:
    start = next((at for at in range(len(log) - 1, -1, -1) if isinstance(e := log[at], Began) and e.round == 1), 0)
    attacks: Counter[int] = Counter()
    dealt: Counter[int] = Counter()
    striker = 0
    for event in log[start:]:
        if isinstance(event, Acted):
            striker = event.who if event.targets else 0
            attacks[event.who] += event.attack
        elif isinstance(event, Noted) and event.message.key == keys.COUNTERED:
            striker = event.who
        elif isinstance(event, Noted) and event.message.key in keys.HARM and event.who != striker:
            levels = event.message.args["levels"]
            dealt[striker] += levels if isinstance(levels, int) else 0
    winner = next(iter(chronicle.scene.sides_standing), "")
    return [
        say(
            f"summary.{'going' if not chronicle.scene.decided else 'won' if winner else 'nobody'}",
            rounds=chronicle.scene.round,
            side=winner,
        ),
        *(
            say(
                "summary.fighter",
                name=f.name,
                health=health(chronicle, f, say),
                attacks=attacks[f.number],
                dealt=dealt[f.number],
            )
            for f in chronicle.scene.roster
        ),
    ]
