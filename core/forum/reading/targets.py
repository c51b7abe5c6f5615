"""Whom each action is aimed at: names, pronouns, fallbacks and delays."""

from itertools import takewhile

from .clauses import SLIGHT, Clause
from .conditions import kind_of
from .draft import GENERIC, Deed, Draft
from .tokens import Token

HIS = ("his", "him", "her", "son", "sa", "ses", "lui")


class Targets:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.last = 0  # whom `him` means
        self.leader = 0  # whom the next action waits for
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

    def notice(self, clause: Clause) -> None:
        """In `Varga is the danger, so I shoot him`, a foe is named before any order."""
        draft, name = self.draft, self.named(clause)
        if name and not name.value and not draft.attacks and draft.fight[name.number].side != draft.author.side:
            self.last = name.number

    def aim(self, clause: Clause, deeds: list[Deed], *, again: bool = False) -> None:
        """With `again`, the deeds keep their target unless the clause names one."""
        draft, name = self.draft, self.named(clause)
        for deed in deeds:
            if draft.system.verbs[deed.order.verb].target == "none":
                draft.use(name)
            elif name:
                self.remember(name)
                deed.set(targets=(name.number,), fallback=deed.order.fallback * (deed.order.fallback != name.number))
                deed.nickname = draft.quote([name]) if name.value == "guess" else ""
            elif not again and draft.role(deed) != "reaction":
                self._unnamed(clause, deed)
            elif not again and self.last and any(word.text in HIS for word in clause.tokens):
                deed.set(targets=(self.last,))

    def _unnamed(self, clause: Clause, deed: Deed) -> None:
        draft = self.draft
        foes = draft.fight.foes(draft.author)
        if foes and not clause.first("them") and (stranger := _description(clause, draft)):
            weapons = [name for weapon in clause.all("weapon") for name in weapon.value.split("/")]
            guess = next((foe for foe in foes if foe.in_hand in weapons), foes[0])
            deed.set(targets=(guess.number,))
            if foes[1:]:
                deed.nickname = draft.quote(stranger) if stranger[-1].is_("unknown") else ""
                draft.doubt("name.guess", words=draft.quote(stranger), name=guess.name)
        elif self.last and (clause.first("them", "again") or not clause.first("number", "times")):
            deed.set(targets=(self.last,))

    def correct(self, clause: Clause, attacks: list[Deed]) -> None:
        """`Varga instead`, or `Varga, not the Deacon`."""
        wrong = {name.number for name in clause.denied if name.is_("name")}
        changed = [deed for deed in attacks if deed.order.target in wrong] or attacks
        if len({deed.order.target for deed in changed}) > 1:
            self.draft.doubt("edit")
        self.aim(clause, changed, again=True)

    def find_leader(self, clause: Clause) -> bool:
        """Takes the name out of `after Maëlle`, so that it is no target."""
        draft = self.draft
        for word in clause.all("after", "verb"):
            name = clause.after(word, "filler", "the", "unit", "after", "to")
            if not name.is_("name") or name.number == draft.author.number:
                continue
            if word.is_("after") or (word.value == "wait" and draft.fight[name.number].side == draft.author.side):
                draft.use(word)
                self.leader = self.take(name)
                # `... until Maëlle has struck` tells of her blow, not of the author's.
                rest = clause.between(name.end, len(draft.text)).tokens
                hers = word.is_("verb") or clause.after(name).is_("filler", "a", "unknown") or clause.first("i")
                gone = [word, name, *takewhile(lambda token: not token.is_("i", "colon"), rest if hers else [])]
                clause.tokens = [token for token in clause.tokens if token not in gone]
                return True
        return False

    def take_leader(self) -> int:
        leader, self.leader = self.leader, 0
        return leader

    def falls_back(self, clause: Clause, recent: list[Deed], *, conditional: bool) -> bool:
        """Reads `or the blonde`, and `if he is down, Varga instead`. False if the clause is something else."""
        draft, attacks = self.draft, self.draft.attacks
        if not attacks:
            return False
        if kind_of(clause.condition) == "down":
            self.falling = clause.condition
            draft.use(*clause.condition)
        offered = (clause.opener.is_("or", "else") and not conditional) or clause.says("fallback")
        if offered and not clause.tokens:  # `Failing that, Varga`
            self.falling = []
        if not offered and self.falling is None:
            return False
        name, verb = self.named(clause), clause.first("verb")
        alike = verb is None or verb.value in GENERIC or any(verb.value == deed.said for deed in attacks)
        if name and alike:
            draft.use(verb)
            self._set_fallback(name, recent)
        elif self.falling is not None and verb:
            draft.doubt("either", words=draft.quote(clause.tokens))
        return bool(name and alike) or self.falling is not None or kind_of(clause.condition) == "down"

    def _set_fallback(self, name: Token, recent: list[Deed]) -> None:
        """Within a sentence it goes with the last attack; on its own, with every attack on that target."""
        attacks = self.draft.attacks
        fallen = next((word.number for word in self.falling or () if word.is_("name")), attacks[-1].order.target)
        on_him = [deed for deed in attacks if deed.order.target == fallen != name.number]
        latest = [deed for deed in on_him if deed in recent and len(self.draft.actions) > self.opening]
        for deed in latest or on_him:
            deed.set(fallback=self.take(name))
        self.falling = None

    def finish(self, deeds: list[Deed]) -> None:
        """An attack that names nobody shares the target of its neighbour, or takes the only foe."""
        draft = self.draft
        foes = [foe.number for foe in draft.fight.foes(draft.author) if not foe.hidden]
        aimed = [deed for deed in (*draft.actions, *draft.earlier) if draft.role(deed) == "attack"]
        known = [deed.order.target for deed in aimed if deed.order.targets] or [self.last] * bool(self.last)
        for deed in deeds:
            if not deed.order.targets and draft.system.verbs[deed.order.verb].target in ("one", "many"):
                deed.set(targets=tuple(known or sorted(foes, key=self._last_mention, reverse=True))[:1])
                if len(set(known)) != 1 and len(foes) != 1:
                    draft.doubt("no-target", verb=deed.order.verb)

    def _last_mention(self, number: int) -> int:
        return self.draft.text.rfind(self.draft.fight[number].name, -2000)


def _description(clause: Clause, draft: Draft) -> list[Token]:
    """The words in `punch the tall one` that stand where a name should."""
    verb = clause.first("verb") or clause.tokens[0]
    rest = clause.between(verb.end, len(draft.text)).tokens
    for place, token in enumerate(rest):
        article = clause.before(token)
        introduced = article.is_("the") and article.text not in ("my", "mon", "ma", "mes", "his")
        proper = token.is_("unknown") and (draft.text[token.start].isupper() or article is verb)
        if proper or token.is_("person") or (introduced and token.is_("unknown", "again", "number")):
            return list(takewhile(lambda word: word.is_("unknown", "person", "again", "number"), rest[place:]))
        if not token.is_(*SLIGHT):
            break
    return []
