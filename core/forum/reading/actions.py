"""Which actions a clause adds, repeats, or only points back to."""

from msgspec import structs

from ... import limits
from .clauses import Clause
from .details import details_in
from .draft import GENERIC, Deed, Draft
from .targets import Targets
from .tokens import Token
from .verbs import order_for, stated_verbs


class Actions:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.targets = draft, Targets(draft)
        self.recent: list[Deed] = []  # the last ones spoken of
        self.in_sentence: list[Deed] = []
        self.readied = ""  # a weapon that was named before its action

    def start_sentence(self) -> None:
        self.in_sentence = []
        self.targets.start_sentence()

    def read(self, clause: Clause) -> list[Deed]:
        """Gives the actions that are new."""
        draft = self.draft
        verbs = stated_verbs(draft, clause, continuing=bool(self.in_sentence))
        if same := clause.first("same"):
            draft.use(same)
            if not verbs and not draft.actions:
                return self._repeat_last_round()
        fresh: list[Deed] = []
        for verb, part in verbs:
            draft.use(verb)
            if meant := self._meant(part, verb):
                self.recent = meant
                self.targets.aim(part, meant, again=True)
            else:
                fresh += self._add(part, verb)
        return fresh if verbs else self._without_verb(clause)

    def _repeat_last_round(self) -> list[Deed]:
        """What follows amends these, as an edit would."""
        draft = self.draft
        if not draft.author.previous:
            draft.doubt("no-previous")
        for order in draft.author.previous:
            deed = Deed(order, order.verb)
            (draft.upkeep if draft.role(deed) == "upkeep" else draft.earlier).append(deed)
        return []

    def _meant(self, clause: Clause, verb: Token) -> list[Deed]:
        """The actions already read that this verb only refers to, as in `1 WP on the kick`."""
        draft, ordinal = self.draft, clause.first("ordinal")
        alike = [deed for deed in draft.known if verb.value in (deed.said, deed.order.verb)]
        alike = draft.attacks if verb.value in GENERIC else alike
        detailing = details_in(clause) and clause.before(verb, "the").is_("to")  # `I add 1 WP on the shot`
        if not alike or clause.first("again") or (clause.first("add") and not detailing):
            return []
        picked, named = _nth(alike, ordinal), clause.first("name")
        unaimed = [deed for deed in picked if deed in draft.attacks and not deed.order.targets]
        if unaimed and named and (ordinal or not set(unaimed) & set(self.in_sentence[-1:])):
            return unaimed if clause.first("all", "times") else unaimed[:1]
        article = clause.before(verb, "ordinal", "filler")
        # In French, `je le frappe` has a pronoun where `la frappe` has an article.
        pointed = article.is_("the") and not (article.text in ("le", "la", "l") and clause.first("i"))
        if not draft.actions:
            return picked if pointed or ordinal or clause.before(verb, "the").is_("to") else []
        if not details_in(clause) and not clause.first("sum", "diff"):
            return []
        restated = not clause.first("name", "them", "ordinal") and not self.in_sentence
        aimed_at = clause.before(verb, "the", "ordinal").is_("to") and not named
        return picked if pointed or restated or aimed_at else []

    def _add(self, clause: Clause, verb: Token) -> list[Deed]:
        draft = self.draft
        order = order_for(draft, clause, verb)
        if order is None or (order.verb == "wait" and any(deed.said == "wait" for deed in self.in_sentence)):
            return []
        if self.readied and order.verb == "attack" and not clause.first("weapon"):
            order = structs.replace(order, weapon=self.readied)
        if self._glosses(clause, Deed(order, verb.value)):
            for deed in self.recent if verb.value not in GENERIC else []:
                deed.set(verb=order.verb, weapon=order.weapon)
            return []
        deeds = [Deed(order, verb.value) for _ in range(self._times(clause, verb))]
        self.targets.aim(clause, deeds)
        if clause.opener.is_("or") and self.in_sentence:
            draft.doubt("either", words=draft.quote(clause.tokens))
        return self._took(deeds)

    def _took(self, deeds: list[Deed]) -> list[Deed]:
        self.draft.actions += deeds
        self.in_sentence += deeds
        self.recent = deeds or self.recent
        return deeds

    def _glosses(self, clause: Clause, deed: Deed) -> bool:
        """`Attack Varga (kick)` is one action."""
        if not clause.opener.is_("open") or clause.first("name", "again", "ordinal") or not self.in_sentence:
            return False
        last = self.in_sentence[-1]
        return self.draft.role(last) == self.draft.role(deed) and bool(
            {last.said, deed.said} & {*GENERIC} or last.said == deed.said
        )

    def _times(self, clause: Clause, verb: Token) -> int:
        times, counted = clause.first("times"), clause.first("actions")
        before = clause.before(verb, "filler", "weapon")
        if not times and before.is_("number") and not clause.before(before).is_("power", "pool"):
            times = before
        if not times and counted and counted.start < verb.start and not clause.first("colon", "split"):
            times = counted
        if not times and clause.first("all") and clause.says("actions"):
            self.draft.doubt("count")
            return max(1, self.draft.author.sheet.rating("celerity"))
        if not times or (verb.text in ("balles", "bullets") and clause.says("burst")):
            return 1
        self.draft.use(times)
        return min(max(1, times.number), limits.ORDERS + 1)

    def _without_verb(self, clause: Clause) -> list[Deed]:
        draft, name = self.draft, self.targets.named(clause)
        ordinal, again, times = clause.first("ordinal"), clause.first("again"), clause.first("times")
        spends = clause.first("pool", "power")
        if times and len(self.recent) == 1 and self.in_sentence and not spends:
            return self._copies(clause, times, self.recent[0], times.number - 1)
        all_aimed = all(deed.order.targets for deed in self.recent if deed in draft.attacks)
        if again and draft.actions and all_aimed and (name or not spends):
            model = draft.actions[-1]
            if draft.attacks and (clause.first("name", "them") or draft.role(model) != "reaction"):
                model = draft.attacks[-1]
            count = times or clause.first("number")
            return self._copies(clause, again, model, count.number if count else 1)
        if ordinal and not name:
            self.recent = _nth(draft.known, ordinal) or self.recent
        weapon = clause.first("weapon")
        if (
            weapon
            and not clause.first("unknown")
            and clause.before(weapon, "the", "filler", "grade", "name").is_("with", "", "to")
        ):
            draft.use(weapon)
            self.readied = "" if draft.actions else draft.carried(weapon.value)
            for deed in self.recent:
                if deed.order.verb == "attack":
                    deed.set(weapon=draft.carried(weapon.value) or deed.order.weapon)
        return self._name_alone(clause, name) if name else []

    def _name_alone(self, clause: Clause, name: Token) -> list[Deed]:
        """`... and Thug 2`, `the second on Varga`, or, in an edit, `Varga instead`."""
        draft, ordinal = self.draft, clause.first("ordinal")
        attacks, bare = draft.attacks, not clause.first("unknown", "chatter")
        unaimed = [deed for deed in attacks if not deed.order.targets]
        if not attacks:
            if self.readied and bare:  # `Shotgun, Hunter 2, 2 metres`
                return self._add(clause, structs.replace(name, kind="verb", value="attack"))
            if clause.first("towards"):
                self.targets.remember(name)
        elif picked := (_nth(attacks, ordinal) if ordinal else unaimed):
            self.recent = picked[:1] if clause.first("number", "a", "again") and not clause.first("all") else picked
            self.targets.aim(clause, self.recent, again=True)
        elif not draft.actions and (bare or clause.first("instead", "towards")):
            self.targets.correct(clause, attacks)
        elif bare and ordinal:
            return self._copies(clause, name, attacks[-1], 1)
        elif bare and self.in_sentence:
            return self._another_target(clause, name, attacks[-1])
        return []

    def _another_target(self, clause: Clause, name: Token, model: Deed) -> list[Deed]:
        weapon = self.draft.weapon(model.order.weapon or self.draft.author.in_hand)
        if name.number in model.order.targets and not clause.first("number", "a"):
            self.draft.use(name)
        elif len(self.recent) > 1 and model in self.recent and not clause.first("number", "a"):
            self.recent = self.recent[1:]
            self.targets.aim(clause, self.recent, again=True)
        elif weapon and "spray" in weapon.tags and model.order.verb == "attack":
            model.set(targets=(*model.order.targets, self.targets.take(name)))
        else:
            return self._copies(clause, name, model, 1)
        return []

    def _copies(self, clause: Clause, word: Token, model: Deed, count: int) -> list[Deed]:
        self.draft.use(word)
        flags = tuple(flag for flag in model.order.flags if flag != "willpower")
        order = structs.replace(model.order, flags=flags, retests=(), steps=0, after=0)
        deeds = [Deed(order, model.said) for _ in range(min(count, limits.ORDERS))]
        self.targets.aim(clause, deeds, again=True)
        return self._took(deeds)


def _nth(deeds: list[Deed], ordinal: Token | None) -> list[Deed]:
    if ordinal is None:
        return deeds
    return deeds[-1:] if ordinal.number < 0 else deeds[ordinal.number - 1 : ordinal.number]
