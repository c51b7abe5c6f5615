"""What single words point to: a blow, a defence, a power, or nothing at all."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import structs

from ...model.orders import Defence, Do, Move, Order
from ...model.verbs import revised
from ...rules.book.formulas import term_in
from ...rules.book.powers import Power
from ...rules.shared.system import verb_of
from ...rules.systems import system_of
from .arms import GENERIC, Arms
from .evidence import BELIEVED, LITERAL, STOPS, Cue, Evidence
from .legal import foes_in_sight
from .lists import Scored
from .stunts import nameable

STUNTS = {"cast": 1.35, "": 0.6, "move": 0.45, "away": 0.45, "use": 0.4}  # by the hint; a name in capitals has none
NAMED, FAMILY = 2.2, 2.0  # one of the author's own powers outweighs any stunt
TO_A_PLACE, TO_A_FIGHTER, GUARDING = 1.3, 0.7, 1.1
AWAY = Move(flags=("away",))
STUNT_CHARACTERS = 60


def likely_targets(evidence: Evidence) -> dict[int, float]:
    """Each foe in sight, likeliest first, with 1 for the likeliest."""
    foes = foes_in_sight(evidence.chronicle, evidence.author)
    previous = {order.target for order in evidence.author.previous}
    scores = {foe: 0.2 + 0.2 * (foe in previous) for foe in foes}
    aiming = (cue for cue in evidence.cues if cue.acts or cue.kind == "weapon" or cue.value == "aim")
    aimed = {evidence.target_of(cue): evidence.weight(cue) for cue in aiming}
    for name in evidence.of("name"):
        for who in scores.keys() & set(name.who):
            scores[who] += (0.7 + 2.5 * aimed.get(name, 0)) / len(name.who) ** 0.8
    best = max(scores.values(), default=1)
    return {foe: scores[foe] / best for foe in sorted(foes, key=lambda foe: -scores[foe])}


class Hunches:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, author = evidence, evidence.author
        self._verbs, self._arms = system_of(evidence.chronicle).verbs, Arms(evidence.chronicle, author)
        self._acts = self._weighed()
        blows = {order: score for order, score in self._acts.items() if self._verbs[order.verb].role == "attack"}
        self.blow = max(blows, key=lambda order: blows[order], default=None)
        self._struck = max(blows.values(), default=0)

    def scored(self) -> Iterator[Scored]:
        """An attack may come without its target."""
        yield from (((order,), score) for order, score in self._acts.items())
        yield from self._with_more(self.blow) if self.blow else ()
        yield from self._powers()
        yield from self._moves()
        yield from self._guards()
        yield from self._stunts()
        evidence = self._evidence
        facing = any(map(evidence.is_foe, evidence.cues))
        if usual := self._arms.order("attack", clawed=self._arms.clawed)[0]:
            yield (usual,), max(0.4 if facing else 0.2, 0.5 * self._struck)
        talk = min(3, len(evidence.of("hint", "chatter", "ask", "later"))) if self._struck < 0.7 else 0
        yield (), (0.05 if facing else 0.27) + 0.15 * talk

    def _weighed(self) -> dict[Order, float]:
        evidence, acts = self._evidence, defaultdict[Order, float](float)
        weapons = [cue for cue in evidence.of("weapon") if self._arms.fitting(cue.value)]
        for cue in (*evidence.of("verb"), *weapons):
            if order := self._order(cue, weapons):
                score = evidence.weight(cue) * (LITERAL.get(cue.value, 1) if cue.kind == "verb" else 0.5)
                score *= 1.2 if self._verbs[order.verb].role == "attack" and evidence.target_of(cue) else 1
                acts[order] = max(acts[order], score) + min(acts[order], score, 0.5) / 4
        return acts

    def _order(self, cue: Cue, weapons: list[Cue]) -> Order | None:
        verb = cue.value if cue.kind == "verb" else "attack"
        beside = [
            other for other in self._evidence.beside(cue) if other.kind == "weapon" and self._arms.fitting(other.value)
        ]
        nearest = min(beside, key=lambda weapon: abs(weapon.at - cue.at), default=None)
        nearest = nearest or (weapons[-1] if weapons and verb == "attack" else None)
        family = nearest.value if nearest and verb in (*GENERIC, "draw") else ""
        order, _ = self._arms.order(verb, family, clawed=self._arms.clawed)
        return revised(order, weapon="") if order and order.weapon == self._evidence.author.in_hand else order

    def _with_more(self, blow: Order) -> Iterator[Scored]:
        """One blow is the rule. A second needs a number or a second target."""
        evidence = self._evidence
        if any(evidence.belief(cue) > BELIEVED for cue in evidence.of("hint", "twice")):
            yield (blow, blow), self._struck * 0.9
        targets = list(dict.fromkeys(foes for foes in evidence.struck() if len(foes) == 1))
        if len(targets) == 2:
            yield tuple(revised(blow, targets=target) for target in targets), self._struck * 0.75
        for other, score in self._acts.items():
            if other.verb in ("dodge", "parry", "stand") and score > BELIEVED:
                yield (other, blow) if other.verb == "stand" else (blow, other), min(self._struck, score) * 0.7

    def _moves(self) -> Iterator[Scored]:
        """A run at a foe is most often the start of a blow, which brings its own."""
        evidence = self._evidence
        if not evidence.chronicle.scene.places:
            return
        moves = [(cue, Move(goal.value, goal.who[:1])) for cue, goal in evidence.moves()]
        moves += [(cue, AWAY) for cue in (*evidence.of("hint", "away"), *evidence.of("verb", "flee"))]
        blows = [cue for cue in evidence.deeds() if cue.kind == "verb" and self._is_a_blow(cue)]
        for cue, move in moves:
            score = evidence.weight(cue) * (TO_A_PLACE if move.place else 1 if cue.value == "away" else TO_A_FIGHTER)
            yield (move,), score
            if self.blow and blows and not move.targets and score > BELIEVED:
                both = (move, self.blow) if cue.at < blows[-1].at else (self.blow, move)
                yield both, min(score, self._struck) * 1.15 + abs(score - self._struck) * 0.7

    def _guards(self) -> Iterator[Scored]:
        evidence = self._evidence
        for cue in evidence.of("hint", "guard"):
            friends = [name for name in evidence.beside(cue) if evidence.is_another(name) and not evidence.is_foe(name)]
            for friend in sorted(friends, key=lambda name: abs(name.at - cue.at))[:1]:
                yield (Defence("guard", friend.who[:1]),), evidence.weight(cue) * GUARDING

    def _is_a_blow(self, cue: Cue) -> bool:
        order = self._order(cue, [])
        return order is not None and self._verbs[order.verb].role == "attack"

    def _powers(self) -> Iterator[Scored]:
        """Those that are named. A Discipline's name stands for each of its powers, the highest first."""
        evidence = self._evidence
        known = nameable(evidence.chronicle, evidence.author)
        for cue in evidence.of("power"):
            discipline = term_in("discipline", evidence.text[slice(*cue.span)])
            kin = [power for power in reversed(known) if discipline and power.trait == discipline]
            meant = [power for power in known if power.name == cue.value] + kin
            for place, power in enumerate(meant):
                order, score = self._aimed(power, cue), evidence.weight(cue) * (NAMED if cue.value else FAMILY)
                yield (order,), score * 0.9**place * (1 if power.turns else 0.6)
                if self.blow:  # a power that takes no action leaves room for it
                    yield (order, self.blow), min(score, self._struck) * (0.75 if power.turns else 1.25)

    def _aimed(self, power: Power, cue: Cue) -> Order:
        evidence, order = self._evidence, power.order()
        others = (name for name in evidence.beside(cue) if evidence.is_another(name))
        name = evidence.target_of(cue) or next(
            (name for name in others if evidence.is_foe(name) == power.hostile), None
        )
        takes_one = verb_of(system_of(evidence.chronicle), power).target != "none"
        return revised(order, targets=name.who[:1]) if name and takes_one else order

    def _stunts(self) -> Iterator[Scored]:
        """A power, or anything else that has no order of its own, in the player's words."""
        evidence = self._evidence
        found = [(*self._stunt_at(cue), cue) for cue in (*evidence.of("hint", *STUNTS), *evidence.of("power"))]
        if not found:
            yield from (((Do(words[:STUNT_CHARACTERS]),), 0.22) for words in self._last_sentence())
            return
        score, words, cue = max(found)
        stunt = Do(words[:STUNT_CHARACTERS])
        others = sorted(filter(evidence.is_another, evidence.cues), key=lambda name: not evidence.is_foe(name))
        name = evidence.target_of(cue) or next(iter(others), None)
        aimed = cue.value not in ("move", "away")
        yield (stunt,), score * (0.7 if name and aimed else 1)
        likeliest = list(likely_targets(evidence))[:1] if aimed else []
        for who in name.who[:1] if name else likeliest:
            yield (structs.replace(stunt, targets=(who,)),), score * (1 if name and aimed else 0.45)

    def _stunt_at(self, cue: Cue) -> tuple[float, str]:
        evidence = self._evidence
        power = next((c for c in evidence.beside(cue) if c.kind == "power" and 0 <= c.at - cue.at < 4), None)
        words = " ".join(evidence.text[slice(*power.span)].split()) if power else evidence.clause_from(cue.at)
        hint = cue.value if cue.kind == "hint" else ""
        return evidence.weight(cue) * (STUNTS[hint] + 0.5 * bool(power and hint)), words

    def _last_sentence(self) -> list[str]:
        """Its opening words, if there is one of three words or more."""
        words = self._evidence.words
        starts = (
            at
            for at in range(len(words) - 2)
            if not at or words[at - 1].text in STOPS or (not words[at - 1].spoken and at < 3)
        )
        full = [at for at in starts if all(word.spoken for word in words[at : at + 2])]
        return [self._evidence.clause_from(at) for at in full[-1:]]
