"""Reads what a player spends: blood, Rage, and the powers that take no action."""

from .clauses import SLIGHT, Clause
from .draft import Deed, Draft
from .tokens import Token

BLOOD_POWERS = ("celerity", "boost", "heal", "claws", "potence")
USUAL = 3  # a larger number after a pool is what it holds, not what is spent


def count_of(clause: Clause, token: Token) -> int:
    """The number in `2 points of blood`, `blood: 2` or `Dex +2`; 0 if there is none."""
    before, after = (
        clause.before(token, "filler", "to", "the", "unit", "plus", "a"),
        clause.after(token, "colon", "plus", "filler", "to"),
    )
    if before.is_("number", "traits"):
        return before.number
    counts_another = clause.after(after, "filler", "to").is_("pool", "verb", "attribute")
    return after.number if after.is_("number", "times") and not counts_another else 0


class Spending:
    """Blood may be counted in one clause and given its use in the next, so a sentence is settled as a whole."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.loose: list[tuple[Token, int]] = []  # blood that has no use yet
        self.unpriced: list[Deed] = []
        self.bleeding = False

    def read(self, clause: Clause) -> None:
        draft, blood, points = self.draft, None, 0
        for pool in clause.all("pool"):
            count = count_of(clause, pool)
            if count > USUAL and not clause.before(pool, "filler", "to").is_("number"):
                clause.tokens.remove(pool)
            elif pool.value == "blood":
                blood, points, self.bleeding = pool, count, True
            elif pool.value == "rage":
                self._rage(clause, pool, count)
        total = any(token.text == "total" for token in clause.tokens)
        deeds = [
            deed
            for token in clause.all("power", "attribute", "form", "verb", "boost")
            if (deed := self._power(clause, token, 0 if total else points))
        ]
        draft.use(blood)
        if (grade := clause.first("grade")) and clause.opener.is_("open") and draft.has("cover"):
            draft.power("cover", grade.value)
        if (
            blood
            and len(deeds) == 1
            and not total
            and deeds[0].order.verb in ("boost", "heal")
            and points
            and not clause.first("plus")
        ):
            deeds[0].set(amount=points)
        elif blood and (not deeds or points > 1):
            self.loose.append((blood, points))
            self.unpriced += deeds
        elif not blood:
            self.unpriced += deeds

    def _rage(self, clause: Clause, pool: Token, count: int) -> None:
        self.draft.use(pool)
        if clause.first("form") and not clause.first("actions"):
            count -= 1
            if count < 1:
                return
        deed = self.draft.power("rage")
        # `Rage action 1` only names an action that was already paid for.
        if (
            count
            and not clause.first("ordinal")
            and (not deed.order.amount or clause.before(pool, "filler", "to").is_("number"))
        ):
            deed.set(amount=deed.order.amount + count)

    def _power(self, clause: Clause, token: Token, points: int) -> Deed | None:
        draft, author = self.draft, self.draft.author
        deed = None
        match token.kind, token.value:
            case "attribute", trait if self._is_boost(clause, token):
                deed = draft.power("boost", "physical" if "physical" in draft.system.meters else trait)
                amount = count_of(clause, token)
                deed.set(amount=amount if amount and clause.after(token).text not in ("to", "a") else deed.order.amount)
            case "boost", _ if "physical" in draft.system.meters and not clause.first("attribute"):
                deed = draft.power("boost", "physical")
            case "form", form if form != author.form:
                draft.power("shift", form)
            case "verb", "claw" if self._grows_claws(clause, token):
                clause.tokens.remove(token)
                deed = draft.power("claws") if "claws" not in author.conditions else None
            case "power", "cover":
                grade = clause.first("grade")
                draft.power("cover", grade.value if grade else "")
            case "power", "potence" if not any(pool.value == "blood" for pool in clause.all("pool")):
                return None
            case "power", "claws" if "claws" in author.conditions:
                return None
            case "power", verb:
                type = clause.first("type") if verb == "heal" else None
                deed = draft.power(verb, type.value if type else "")
                self._count(clause, token, deed, points)
            case _:
                return None
        draft.use(token)
        return deed

    def _is_boost(self, clause: Clause, token: Token) -> bool:
        signed = clause.opener.is_("plus") or clause.first("plus")
        asked = clause.first("boost") or (signed and count_of(clause, token) and not clause.first("sum"))
        paid = self.bleeding and not clause.first("sum", "bid", "retest")
        return bool(asked or (paid and not (clause.first("verb") and not clause.first("pool"))))

    def _grows_claws(self, clause: Clause, token: Token) -> bool:
        """`Claws` with no target is the power, for one who has it."""
        noun = token.text in ("claws", "griffes") and not clause.before(token, "the").is_("with")
        alone = not clause.first("name", "them", "again") and clause.all("verb") == [token]
        return noun and alone and self.draft.author.sheet.kind != "werewolf" and not self.draft.attacks

    def _count(self, clause: Clause, token: Token, deed: Deed, points: int) -> None:
        author = self.draft.author
        if deed.order.verb == "heal" and (levels := clause.after(token, *SLIGHT)).is_("number"):
            # Live action heals two bashing levels for one point.
            paired = deed.order.subject == "bashing" and "physical" in self.draft.system.meters
            deed.set(amount=(levels.number + 1) // 2 if paired else levels.number)
        elif deed.order.verb == "celerity":
            level, own = clause.after(token, "filler", "wounded"), clause.before(token, "to", "the")
            points = own.number if own.is_("number") else points
            if points > 1 and not clause.first("attribute") and len(clause.all("power")) == 1:
                deed.set(amount=points)
            elif level.is_("number") and not clause.after(level, "filler").is_("pool", "verb", "to"):
                deed.set(amount=level.number * (level.number != author.sheet.rating("celerity")))

    def settle(self) -> None:
        """Shares the sentence's loose blood among its powers, and doubts any that is left over."""
        points = sum(count for _, count in self.loose)
        deeds = list(dict.fromkeys(self.unpriced))
        open_ended = [deed for deed in deeds if deed.order.verb in ("boost", "heal") and not deed.order.amount]
        spare = points - sum(deed.order.amount or 1 for deed in deeds)
        if open_ended and spare > 0 and not spare % len(open_ended):
            for deed in open_ended:
                deed.set(amount=1 + spare // len(open_ended))
        elif self.loose and (spare > 0 or not deeds):
            stated = sum(d.order.amount or 1 for d in self.draft.upkeep if d.order.verb in BLOOD_POWERS)
            if not stated or (points and points != stated):  # a total of what was already said is no news
                self.draft.doubt("blood")
        self.loose, self.unpriced, self.bleeding = [], [], False
