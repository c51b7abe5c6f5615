"""Turns the clauses of a player's mechanics into actions."""

from msgspec import structs

from ... import limits
from ...orders import Condition, Order
from . import details
from .clauses import ORDERS, SLIGHT, Clause, Sentence
from .conditions import condition_of, kind_of
from .draft import GENERIC, Deed, Draft
from .spending import Spending
from .targets import Targets
from .tokens import Token
from .verbs import order_for, stated_verbs


class Grammar:
    """Reads one statement of orders. `earlier` holds the actions that it may be correcting."""

    def __init__(self, draft: Draft, earlier: list[Deed]) -> None:
        self.draft, self.earlier = draft, earlier
        self.spending, self.targets = Spending(draft), Targets(draft, earlier)
        self.announced = 0
        self.waiting: list[tuple[Clause, Token]] = []  # details that came before their action
        self.recent: list[Deed] = []  # the last actions spoken of
        self.in_sentence: list[Deed] = []
        self.condition: list[Token] = []  # an `if` that waits for its order
        self.otherwise = False

    def read(self, sentence: Sentence) -> None:
        draft = self.draft
        self.in_sentence, self.condition, self.otherwise = [], [], False
        self.targets.start_sentence()
        chatting = any(clause.first("chatter") for clause in sentence.clauses)
        for place, clause in enumerate(sentence.clauses):
            if len(draft.actions) > limits.ORDERS:
                return
            used = len(draft.used)
            if not self._is_about_others(clause):
                self._clause(
                    clause, last=not any(later.first("verb") for later in sentence.clauses[place + 1 :])
                )
                self._doubt_the_rest(clause, understood=len(draft.used) > used, chatting=chatting)
        self.spending.settle()
        kinds = {token.kind for token in sentence.asked}
        if kinds & {"verb", "power"} and not kinds & {"ask", "diff", "dice", "sum", "they"}:
            draft.doubt("question", words=draft.quote(sentence.asked))

    def _is_about_others(self, clause: Clause) -> bool:
        """`Varga shoots`, `he dodged`, or `next round I heal`."""
        verb = clause.first("verb", "power")
        if clause.first("past") and not clause.first("same"):
            return True
        if verb is None or clause.first("i"):
            return False
        subject = clause.before(verb, "filler", "ne", "them", "the", "unknown")
        if subject.is_("name") and subject.number != self.draft.author.number:
            return not clause.before(subject, "the").is_("to", "verb", "after", "towards")
        return subject.is_("they") and subject.text not in ("il", "he") and not clause.first("name")

    def _clause(self, clause: Clause, *, last: bool) -> None:
        draft = self.draft
        powers = len(draft.upkeep)
        self._count(clause)
        self.spending.read(clause)
        draft.signs += [sign.value for sign in clause.all("sign")]
        draft.use(*clause.all("sign"))
        self.otherwise = self.otherwise or clause.opener.is_("else")
        leader = self.targets.leader(clause)
        fresh: list[Deed] = []
        if not self.targets.falls_back(clause, self.recent, conditional=self._conditional is not None):
            fresh = self._actions(clause)
        for deed in fresh or (self.in_sentence[-1:] if leader else []):
            deed.set(after=self.targets.take_leader() or deed.order.after)
        self._details(clause, fresh, last=last)
        self._conditions(clause, fresh + draft.upkeep[powers:])

    def _count(self, clause: Clause) -> None:
        """`Splitting 3 ways` is a promise to check the reading against."""
        for token in clause.all("split", "actions"):
            number = clause.after(token, *SLIGHT)
            self.announced = max(
                self.announced,
                token.number or (number.number if number.is_("number") and number.number < 6 else 2),
            )
            self.draft.use(token)

    def _actions(self, clause: Clause) -> list[Deed]:
        draft = self.draft
        if same := clause.first("same"):
            return self._repeat_last_round(same, clause)
        fresh: list[Deed] = []
        verbs = stated_verbs(draft, clause)
        for verb, part in verbs:
            if meant := self._meant(part, verb):
                draft.use(verb)
                self.recent = meant
                self.targets.aim(part, meant, again=True)
            else:
                fresh += self._add(part, verb, order_for(draft, part, verb))
        if not verbs:
            fresh = self._without_verb(clause)
        return fresh

    def _repeat_last_round(self, same: Token, clause: Clause) -> list[Deed]:
        draft = self.draft
        draft.use(same)
        if not draft.author.previous:
            draft.doubt("no-previous")
        if draft.actions or clause.first("verb"):
            return [
                deed
                for verb, part in stated_verbs(draft, clause)
                for deed in self._add(part, verb, order_for(draft, part, verb))
            ]
        for order in draft.author.previous:
            deed = Deed(order, order.verb)
            (draft.upkeep if draft.role(deed) == "upkeep" else draft.actions).append(deed)
        # What follows amends these, as an edit would.
        self.earlier, draft.actions = self.earlier + draft.actions, []
        self.targets.earlier = self.earlier
        return []

    def _meant(self, clause: Clause, verb: Token) -> list[Deed]:
        """The actions already read that this verb only refers to, as in `1 WP on the kick`."""
        known = self.draft.actions or self.earlier
        alike = [
            d
            for d in known
            if verb.value in (d.said, d.order.verb)
            or (verb.value in GENERIC and self.draft.role(d) == "attack")
        ]
        if not alike or clause.first("again", "add"):
            return []
        ordinal, before = clause.first("ordinal"), clause.before(verb, "ordinal", "filler")
        picked = _nth(alike, ordinal)
        detailed = bool(details.details_in(clause)) or bool(clause.first("sum", "diff"))
        pointed = (before.is_("the") and before.text not in ("le", "la", "l")) or (
            before.is_("the") and not clause.first("i")
        )
        unaimed = [deed for deed in picked if not deed.order.targets and self.draft.role(deed) == "attack"]
        if (
            unaimed
            and clause.first("name")
            and not set(unaimed) & set(self.in_sentence[-1:] if not ordinal else [])
        ):
            return unaimed[: 1 if not clause.first("all", "times") else None]
        if (pointed or (ordinal and self.earlier)) and (detailed or not self.draft.actions):
            return picked
        restated = detailed and not clause.first("name", "them", "ordinal") and not self.in_sentence
        return (
            picked
            if restated
            or (detailed and clause.before(verb, "the", "ordinal").is_("to") and not clause.first("name"))
            else []
        )

    def _add(self, clause: Clause, verb: Token, order: Order | None) -> list[Deed]:
        draft = self.draft
        draft.use(verb)
        if order is None:
            return []
        if (last := self.recent[-1:]) and self._refines(clause, last[0], order):
            for deed in self.recent:
                deed.set(verb=order.verb, weapon=order.weapon)
            return []
        deeds = [Deed(order, verb.value) for _ in range(self._times(clause, verb))]
        self.targets.aim(clause, deeds)
        if clause.opener.is_("or") and self.in_sentence:
            draft.doubt("either", words=draft.quote(clause.tokens))
        draft.actions += deeds
        self.recent = deeds
        self.in_sentence += deeds
        return deeds

    def _refines(self, clause: Clause, last: Deed, order: Order) -> bool:
        """`Attack Varga (kick)` is one action."""
        vague = last.said == "attack" and not last.order.weapon and last in self.in_sentence
        return (
            vague
            and clause.opener.is_("open")
            and not clause.first("name")
            and self.draft.role(Deed(order)) == "attack"
        )

    def _times(self, clause: Clause, verb: Token) -> int:
        before, counted = clause.before(verb, "filler"), clause.first("actions")
        times = clause.first("times") or (
            before if before.is_("number") and not clause.before(before).is_("power", "pool") else None
        )
        if times is None and counted and counted.start < verb.start and not clause.first("colon", "split"):
            times = counted
        if (
            times is None
            and clause.first("all")
            and clause.first("unit")
            and (speed := self.draft.author.sheet.rating("celerity"))
        ):
            self.draft.doubt("count")
            return speed
        if times and verb.text in ("balles", "bullets") and clause.first("flag"):
            return 1
        self.draft.use(times)
        return min(max(1, times.number), limits.ORDERS + 1) if times else 1

    def _without_verb(self, clause: Clause) -> list[Deed]:
        draft, known = (
            self.draft,
            self.draft.attacks or [d for d in self.earlier if self.draft.role(d) == "attack"],
        )
        ordinal, again, weapon = clause.first("ordinal"), clause.first("again"), clause.first("weapon")
        if (
            (times := clause.first("times"))
            and len(self.recent) == 1
            and self.in_sentence
            and not clause.first("pool", "power")
        ):
            return self._copies(times, self.recent[0], times.number - 1, clause)
        if again and draft.actions and not (clause.first("pool") and not clause.first("name")):
            unaimed = [
                deed for deed in self.recent if not deed.order.targets and draft.role(deed) == "attack"
            ]
            if not unaimed:
                count = times or clause.first("number")
                model = (
                    known[-1]
                    if known and (clause.first("name", "them") or draft.role(draft.actions[-1]) != "reaction")
                    else draft.actions[-1]
                )
                return self._copies(again, model, count.number if count else 1, clause)
        if ordinal and not self.targets.named(clause):
            self.recent = _nth(draft.actions or self.earlier, ordinal) or self.recent
        elif name := self.targets.named(clause):
            return self._name_alone(clause, name, _nth(known, ordinal) if ordinal else [], known)
        if weapon and clause.before(weapon, "the", "filler", "grade").is_("with", "", "to"):
            draft.use(weapon)
            for deed in self.recent:
                deed.set(
                    weapon=draft.carried(weapon.value) * (deed.order.verb == "attack") or deed.order.weapon
                )
        return []

    def _name_alone(self, clause: Clause, name: Token, picked: list[Deed], known: list[Deed]) -> list[Deed]:
        """`... and Thug 2`, `the second on Varga`, or, in an edit, `Varga instead`."""
        bare = not clause.first("unknown", "chatter")
        if clause.first("towards") and not known:
            self.targets.remember(name)
        elif picked or (unaimed := [deed for deed in known if not deed.order.targets]):
            whole = clause.first("all") or not (
                clause.first("number", "a", "again") or clause.first("ordinal")
            )
            self.recent = picked or (unaimed if whole else unaimed[:1])
            self.targets.aim(clause, self.recent, again=True)
        elif known and not self.draft.actions and (bare or clause.first("instead", "towards")):
            self.targets.correct(clause, known)
        elif known and bare and (self.in_sentence or clause.first("ordinal")):
            return self._another_target(clause, name, known[-1])
        return []

    def _another_target(self, clause: Clause, name: Token, model: Deed) -> list[Deed]:
        weapon = self.draft.weapon(model.order.weapon or self.draft.author.in_hand)
        if name.number in model.order.targets and not clause.first("ordinal", "number", "a"):
            self.draft.use(name)
        elif (
            weapon and "spray" in weapon.tags and model.order.verb == "attack" and not clause.first("ordinal")
        ):
            model.set(targets=(*model.order.targets, self.targets.take(name)))
        elif len(self.recent) > 1 and model in self.recent:
            self.recent = self.recent[1:]
            self.targets.aim(clause, self.recent, again=True)
        else:
            return self._copies(name, model, 1, clause)
        return []

    def _copies(self, word: Token, model: Deed, count: int, clause: Clause) -> list[Deed]:
        self.draft.use(word)
        flags = tuple(flag for flag in model.order.flags if flag != "willpower")
        deeds = [
            Deed(structs.replace(model.order, flags=flags), model.said)
            for _ in range(min(count, limits.ORDERS))
        ]
        self.targets.aim(clause, deeds, again=True)
        self.draft.actions += deeds
        self.in_sentence += deeds
        self.recent = deeds or self.recent
        return deeds

    def _details(self, clause: Clause, fresh: list[Deed], *, last: bool) -> None:
        draft = self.draft
        if fresh:
            for early, token in self.waiting:
                details.apply(draft, early, token, fresh)
            self.waiting = []
        known = draft.actions or self.earlier
        pointed = (
            fresh
            or clause.first("verb", "ordinal")
            or any(token.text in ("this", "that", "celui", "celle") for token in clause.tokens)
        )
        for token in details.details_in(clause):
            if not known or (not pointed and not last and not self.in_sentence and not self.earlier):
                self.waiting.append((clause, token))
            elif token.is_("pool") and not pointed and last and not clause.opener.is_("open"):
                details.apply(draft, clause, token, known)  # after them all, it could be for any
            elif (
                pointed
                or (self.in_sentence and draft.role(self.recent[0]) == "attack")
                or token.is_("pool", "dice")
            ):
                details.apply(draft, clause, token, self.recent or known)
            else:
                details.apply(
                    draft, clause, token, [deed for deed in known if draft.role(deed) == "attack"] or known
                )

    @property
    def _conditional(self) -> Deed | None:
        last = self.draft.actions[-1] if self.draft.actions else None
        return (
            last
            if last and (last.order.condition or last.said == "if attacked") and not last.order.otherwise
            else None
        )

    def _conditions(self, clause: Clause, fresh: list[Deed]) -> None:
        draft, words = self.draft, clause.condition or self.condition
        if self.otherwise and fresh and fresh[0] in draft.actions:
            self._otherwise(clause, fresh[0])
            return
        kind = kind_of(words)
        # `Punch Varga, if he turns` puts the condition after its order.
        deeds = fresh or (
            self.in_sentence[-1:]
            if clause.condition
            and kind == "attacked"
            and self.recent
            and draft.role(self.recent[0]) == "reaction"
            else []
        )
        self.condition = words if not deeds else []
        for deed in deeds if kind not in ("", "up") else []:
            if kind == "attacked" and draft.role(deed) == "reaction":
                deed.said = "if attacked"  # a defence waits for its attack anyway
                self.targets.aim(Clause(clause.opener, words), [deed], again=True)
            elif "finish" not in deed.order.flags:
                deed.set(condition=condition_of(draft, words))
        if (
            kind == "other"
            and not deeds
            and clause.condition
            and (self.in_sentence or clause.first("pool", "name"))
        ):
            draft.doubt("condition", words=draft.quote(words))

    def _otherwise(self, clause: Clause, deed: Deed) -> None:
        draft, self.otherwise = self.draft, False
        draft.actions.remove(deed)
        if first := self._conditional:
            condition = first.order.condition or Condition("attacked")
            self.targets.finish([deed])
            first.set(condition=condition, otherwise=deed.order)
        else:
            draft.doubt("either", words=draft.quote(clause.tokens))

    def _doubt_the_rest(self, clause: Clause, *, understood: bool, chatting: bool) -> None:
        """Words that look like an order, and that no rule of the grammar took."""
        draft, taken = self.draft, set(self.draft.used[-60:])
        left = [token for token in clause.tokens if (token.start, token.end) not in taken]
        words = [token for token in left if not token.is_(*SLIGHT, "them")]
        opens = clause.opener.is_("item", "plus") or clause.opener.text in ("then", "puis", "ensuite")
        unknown_verb = (
            bool(words)
            and words[0].is_("unknown", "towards")
            and (opens or clause.before(words[0], "filler", "them", "the", "spend").is_("i"))
        )
        stranger = any(token.is_("name") and token.number != draft.author.number for token in words[1:])
        power = any(
            token.is_("discipline") and token.value != "fortitude" for token in left
        ) and not draft.has("claws")
        if clause.first("hedge") and clause.first(*ORDERS):
            draft.doubt("either", words=draft.quote(clause.tokens))
        elif power or (not understood and not chatting and not clause.denied and (unknown_verb or stranger)):
            draft.doubt("unread", words=draft.quote(clause.tokens))

    def finish(self) -> None:
        draft = self.draft
        for clause, token in self.waiting:
            if draft.actions or token.is_("pool", "retest"):
                details.apply(draft, clause, token, draft.actions)
        self.targets.finish(draft.actions)
        if len(draft.actions) + len(self.earlier) < self.announced:
            draft.doubt("count")


def _nth(deeds: list[Deed], ordinal: Token | None) -> list[Deed]:
    if ordinal is None:
        return deeds
    return deeds[-1:] if ordinal.number < 0 else deeds[ordinal.number - 1 : ordinal.number]
