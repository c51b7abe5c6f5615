"""Reads the sentences of one statement of orders, clause by clause."""

from ... import limits
from ...orders import Condition
from . import details, leftovers
from .actions import Actions
from .clauses import SLIGHT, Clause, Sentence
from .conditions import condition_of, kind_of
from .draft import Deed, Draft
from .spending import Spending
from .tokens import Token

IF_ATTACKED = "if attacked"


class Grammar:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.spending, self.actions = Spending(draft), Actions(draft)
        self.targets = self.actions.targets
        self.announced = 0  # how many actions the player says that there are
        self.waiting: list[tuple[Clause, Token]] = []  # details that came before their action
        self.condition: list[Token] = []  # an `if` that waits for its order
        self.otherwise = False

    def read(self, sentence: Sentence) -> None:
        draft = self.draft
        self.condition, self.otherwise = [], False
        self.actions.start_sentence()
        chatting = any(clause.first("chatter") for clause in sentence.clauses)
        for place, clause in enumerate(sentence.clauses):
            if len(draft.actions) > limits.ORDERS:
                return
            used = len(draft.used)
            if not self._is_about_others(clause):
                self._clause(clause, last=not any(c.first("verb") for c in sentence.clauses[place + 1 :]))
                leftovers.check(draft, clause, understood=len(draft.used) > used, chatting=chatting)
            self.targets.notice(clause)
        self.spending.settle()
        leftovers.check_question(draft, sentence.asked)

    def finish(self) -> None:
        draft = self.draft
        for clause, token in self.waiting:
            if draft.actions or token.is_("pool", "retest"):
                details.apply(draft, clause, token, draft.actions)
        self.targets.finish(draft.actions)
        leftovers.check_names(draft)
        if len(draft.actions) + len(draft.earlier) < self.announced:
            draft.doubt("count")

    def _is_about_others(self, clause: Clause) -> bool:
        """`Varga shoots`, `whoever attacks`, or `next round I heal`."""
        verb = clause.first("verb", "power")
        if clause.first("past") and not clause.first("same"):
            return not verb or not clause.first("name") or self._doubted(clause)
        if verb is None or clause.first("i"):
            return False
        subject = clause.before(verb, "filler", "ne", "them", "the", "unknown")
        if subject.is_("name") and subject.number != self.draft.author.number:
            return not clause.before(subject, "the").is_("to", "verb", "after", "towards")
        return subject.is_("they") and subject.text not in ("il", "he") and not clause.first("name")

    def _doubted(self, clause: Clause) -> bool:
        if not self.draft.actions:
            self.draft.doubt("unread", words=self.draft.quote(clause.tokens))
        return True

    def _clause(self, clause: Clause, *, last: bool) -> None:
        draft, actions, powers = self.draft, self.actions, len(self.draft.upkeep)
        self._count(clause)
        self.spending.read(clause)
        draft.signs += [sign.value for sign in clause.all("sign")]
        draft.use(*clause.all("sign"))
        self.otherwise = self.otherwise or clause.opener.is_("else")
        delayed = self.targets.find_leader(clause)
        if self.targets.falls_back(clause, actions.recent, conditional=self._conditional is not None):
            self.condition, self.otherwise = [], False
            return
        fresh = actions.read(clause)
        for deed in fresh or (actions.in_sentence[-1:] if delayed else []):
            deed.set(after=self.targets.take_leader() or deed.order.after)
        self._details(clause, fresh, last=last)
        if self.otherwise and fresh:
            self._otherwise(clause, fresh[0])
        else:
            self._conditions(clause, fresh + draft.upkeep[powers:])

    def _count(self, clause: Clause) -> None:
        """`Splitting 3 ways` is a promise to check the reading against."""
        for token in clause.all("split", "actions"):
            number = clause.after(token, *SLIGHT)
            ways = number.number if number.is_("number") and number.number < 6 else 2
            self.announced = max(self.announced, token.number or ways)
            self.draft.use(token)

    def _details(self, clause: Clause, fresh: list[Deed], *, last: bool) -> None:
        draft, actions = self.draft, self.actions
        if fresh:
            for early, token in self.waiting:
                details.apply(draft, early, token, fresh)
            self.waiting = []
        pointing = any(token.text in ("this", "that", "celui", "celle") for token in clause.tokens)
        pointed = bool(fresh or clause.first("verb", "ordinal") or pointing)
        for token in details.details_in(clause):
            if not draft.known or not (pointed or last or actions.in_sentence or draft.earlier):
                self.waiting.append((clause, token))
            elif pointed or clause.opener.is_("open"):
                details.apply(draft, clause, token, actions.recent or draft.known)
            elif token.is_("pool") and last:
                details.apply(draft, clause, token, draft.known)  # after them all, it could be for any
            elif actions.in_sentence and (token.is_("pool", "dice") or actions.recent[0] in draft.attacks):
                details.apply(draft, clause, token, actions.recent)
            else:
                details.apply(draft, clause, token, draft.attacks or draft.known)

    @property
    def _conditional(self) -> Deed | None:
        """The last action, if an `otherwise` may still follow it."""
        for deed in self.draft.actions[-1:]:
            if (deed.order.condition or deed.said == IF_ATTACKED) and not deed.order.otherwise:
                return deed
        return None

    def _conditions(self, clause: Clause, deeds: list[Deed]) -> None:
        draft, words = self.draft, clause.condition or self.condition
        kind = kind_of(words)
        if not deeds and clause.condition and kind == "attacked":
            deeds = [deed for deed in self.actions.in_sentence[-1:] if draft.role(deed) == "reaction"]
        self.condition = [] if deeds else words
        for deed in deeds if kind not in ("", "up") else []:
            if kind == "attacked" and draft.role(deed) == "reaction":
                deed.said = IF_ATTACKED  # a defence waits for its attack anyway
                self.targets.aim(Clause(clause.opener, words), [deed], again=True)
            elif "finish" not in deed.order.flags:
                deed.set(condition=condition_of(draft, words))
        about_orders = self.actions.in_sentence or clause.first("pool", "name")
        if kind == "other" and not deeds and clause.condition and about_orders:
            draft.doubt("condition", words=draft.quote(words))

    def _otherwise(self, clause: Clause, deed: Deed) -> None:
        draft, self.otherwise = self.draft, False
        draft.actions.remove(deed)
        if first := self._conditional:
            self.targets.finish([deed])
            first.set(condition=first.order.condition or Condition("attacked"), otherwise=deed.order)
        else:
            draft.doubt("either", words=draft.quote(clause.tokens))
