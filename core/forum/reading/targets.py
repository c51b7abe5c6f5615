"""Whom each action is aimed at: names, pronouns, fallbacks and delays."""

from itertools import takewhile

from .clauses import SLIGHT, Clause
from .conditions import kind_of
from .draft import GENERIC, Deed, Draft
from .tokens import Token


class Targets:
    def __init__(self, draft: Draft, earlier: list[Deed]) -> None:
        self.draft, self.earlier = draft, earlier
        self.last = 0  # whom `him` means
        self.delay = 0
        self.falling: list[Token] | None = None  # an `if he is down` that waits for its name
        self.opening = 0  # how many actions came before this sentence

    def start_sentence(self) -> None:
        self.falling, self.opening = None, len(self.draft.actions)

    def named(self, clause: Clause) -> Token | None:
        return next((name for name in clause.all("name") if name.number != self.draft.author.number), None)

    def take(self, name: Token) -> int:
        draft = self.draft
        draft.use(name)
        if name.value:
            draft.doubt(f"name.{name.value}", words=draft.quote([name]), name=draft.fight[name.number].name)
        return name.number

    def remember(self, name: Token) -> None:
        self.last = self.take(name)

    def aim(self, clause: Clause, deeds: list[Deed], *, again: bool = False) -> None:
        """With `again`, the deeds keep their target unless the clause names one."""
        draft, name = self.draft, self.named(clause)
        aimed = [
            deed
            for deed in deeds
            if (verb := draft.system.verbs.get(deed.order.verb)) and verb.target != "none"
        ]
        if name and aimed:
            self.remember(name)
        elif name and deeds and deeds[0].order.verb in ("flee", "escape", "break", "defend"):
            draft.use(name)
        for deed in aimed:
            if name:
                deed.set(
                    targets=(name.number,),
                    fallback=deed.order.fallback * (deed.order.fallback != name.number),
                )
                deed.nickname = draft.quote([name]) if name.value == "guess" else ""
            elif not again and draft.role(deed) != "reaction":
                self._unnamed(clause, deed)

    def _unnamed(self, clause: Clause, deed: Deed) -> None:
        draft = self.draft
        if (stranger := _description(clause, draft)) and not clause.first("them"):
            weapon = clause.first("weapon")
            foes = draft.fight.foes(draft.author)
            armed = [foe for foe in foes if weapon and foe.in_hand in weapon.value.split("/")]
            if guess := next(iter(armed or foes), None):
                deed.set(targets=(guess.number,))
                deed.nickname = draft.quote(stranger)
                if foes[1:]:
                    draft.doubt("name.guess", words=deed.nickname, name=guess.name)
        elif self.last and (clause.first("them", "again") or not clause.first("number", "times")):
            deed.set(targets=(self.last,))

    def correct(self, clause: Clause, attacks: list[Deed]) -> None:
        """`Varga instead`, or `Varga, not the Deacon`."""
        wrong = {name.number for name in clause.denied if name.is_("name")}
        changed = [deed for deed in attacks if deed.order.target in wrong] or attacks
        if len({deed.order.target for deed in changed}) > 1:
            self.draft.doubt("edit")
        self.aim(clause, changed, again=True)

    def leader(self, clause: Clause) -> bool:
        """Takes the name out of `after Maëlle`, so that it is no target."""
        for word in clause.all("after", "verb"):
            name = clause.after(word, "filler", "the", "unit", "after", "to")
            ally = name.is_("name") and self.draft.fight[name.number].side == self.draft.author.side
            if name.is_("name") and (word.is_("after") or (word.value == "wait" and ally)):
                self.draft.use(word)
                self.delay = self.take(name)
                # `... until Maëlle has struck` tells of her blow, not of the author's.
                told = takewhile(
                    lambda token: not token.is_("i", "colon"),
                    (t for t in clause.tokens if t.start > name.start),
                )
                gone = [
                    word,
                    name,
                    *(told if clause.after(name).is_("filler", "a", "unknown") or word.value else []),
                ]
                clause.tokens = [token for token in clause.tokens if token not in gone]
                return True
        return False

    def take_leader(self) -> int:
        leader, self.delay = self.delay, 0
        return leader

    def falls_back(self, clause: Clause, recent: list[Deed], *, conditional: bool) -> bool:
        """Reads `or the blonde`, and `if he is down, kick Varga instead`. False if the clause is something else."""
        draft = self.draft
        attacks = draft.attacks or [deed for deed in self.earlier if draft.role(deed) == "attack"]
        if kind_of(clause.condition) == "down" and attacks:
            self.falling = clause.condition
            draft.use(*clause.condition)
        alternative = (clause.opener.is_("or", "else") and not conditional) or any(
            t.text in ("fallback", "backup", "repli") for t in clause.tokens
        )
        name, verb = self.named(clause), clause.first("verb")
        if not attacks or not (alternative or self.falling is not None):
            return False
        alike = verb is None or verb.value in GENERIC or any(verb.value == deed.said for deed in attacks)
        if name is None or not alike:
            if self.falling is not None and verb:
                draft.doubt("either", words=draft.quote(clause.tokens))
                return True
            return self.falling is not None
        fallen = next(
            (word.number for word in self.falling or () if word.is_("name")), attacks[-1].order.target
        )
        # Within a sentence it goes with the last attack; on its own, with every attack on that target.
        scope = [deed for deed in recent if deed in attacks] if len(draft.actions) > self.opening else []
        draft.use(verb)
        for deed in [d for d in scope if d.order.target == fallen] or attacks:
            if deed.order.target == fallen != name.number:
                deed.set(fallback=self.take(name))
        self.falling = None
        return True

    def finish(self, deeds: list[Deed]) -> None:
        """An attack that names nobody shares the target of its neighbour, or takes the only foe."""
        draft = self.draft
        foes = [foe for foe in draft.fight.foes(draft.author) if not foe.hidden]
        known = [
            deed.order.target
            for deed in (*deeds, *self.earlier)
            if deed.order.targets and draft.role(deed) == "attack"
        ]
        known = known or [self.last] * bool(self.last)
        for deed in deeds:
            verb = draft.system.verbs.get(deed.order.verb)
            if deed.order.targets or not verb or verb.target not in ("one", "many"):
                continue
            guess = known[0] if known else self._last_in_prose() or (foes[0].number if foes else 0)
            deed.set(targets=(guess,) * bool(guess))
            if len(set(known)) != 1 and len(foes) != 1:
                draft.doubt("no-target", verb=deed.order.verb)

    def _last_in_prose(self) -> int:
        text = self.draft.text.casefold()
        places = {
            foe.number: text.rfind(foe.name.casefold()) for foe in self.draft.fight.foes(self.draft.author)
        }
        return max((number for number in places if places[number] >= 0), key=places.__getitem__, default=0)


def _description(clause: Clause, draft: Draft) -> list[Token]:
    """The words in `punch the tall one` that stand where a name should."""
    verb = clause.first("verb") or clause.tokens[0]
    rest = [token for token in clause.tokens if token.start > verb.start]
    for place, token in enumerate(rest):
        proper = token.is_("unknown") and draft.text[token.start].isupper()
        introduced = (
            place
            and rest[place - 1].is_("the")
            and rest[place - 1].text not in ("my", "mon", "ma", "mes", "his")
        )
        if proper or token.is_("person") or (introduced and token.is_("unknown", "again", "number")):
            return list(
                takewhile(lambda word: word.is_("unknown", "person", "again", "number"), rest[place:])
            )
        if not token.is_(*SLIGHT):
            break
    return []
