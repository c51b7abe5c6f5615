"""What holds whatever is played."""

import random

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from helpers import BRAWL, SALON, gifted, played
from nightpost.core.engine.history import History, Record
from nightpost.core.engine.stand_ins import missing
from nightpost.core.model.events import Acted, Noted, Rolled, Thrown
from nightpost.core.rules.systems import system_of
from nightpost.core.wording import LANGUAGES, Voice
from strategies import random_command, random_orders

OUTCOMES = ("default", "turn", "flee", "dice", "damage 2 bashing", "nothing")
chances = st.randoms(use_true_random=True)


class Evening(RuleBasedStateMachine):
    opening = ""

    @initialize()
    def sit_down(self):
        self.game = played(self.opening)
        self.addresses = set()

    def play(self, line):
        before, done = self.game.chronicle, len(self.game.history.done)
        as_it_was = msgspec.json.encode(before)
        outcome = self.game.play(line, attended=True)
        assert msgspec.json.encode(before) == as_it_was, "deciding altered its input"
        if outcome.refusal:
            assert self.game.chronicle == before
            assert all(outcome.refusal.reason(language) for language in LANGUAGES)
        elif len(self.game.history.done) > done:
            after = self.game.chronicle
            self.check(before, outcome)
            self.game.must("undo")
            assert self.game.chronicle == before
            self.game.must("redo")
            assert self.game.chronicle == after
        return not outcome.refusal

    def check(self, before, outcome):
        assert all(isinstance(outcome.text(Voice(language)), str) for language in LANGUAGES)
        fallen = {number for number, fighter in before.characters.items() if fighter.state != "up"}
        for event in outcome.events:
            if isinstance(event, Noted) and event.message.key.startswith("falls."):
                fallen.add(event.who)
            if isinstance(event, Noted) and event.message.key in ("rises", "rises.later", "remains-active"):
                fallen.discard(event.who)
            assert not (isinstance(event, Acted) and event.attack and event.who in fallen)
            if isinstance(event, Rolled | Thrown) and event.address:
                address = (event.origin, event.address)
                assert address not in self.addresses
                self.addresses.add(address)

    @rule(chance=chances)
    def command(self, chance):
        self.play(random_command(chance, self.game.chronicle))

    @rule(chance=chances)
    def declare(self, chance):
        if self.game.chronicle.scene.phase == "between":
            self.play("round")
        for fighter in self.game.chronicle.scene.awaited:
            any(self.play(f"{fighter.name}: {random_orders(chance, self.game.chronicle, fighter)}") for _ in range(4))

    @rule(chance=chances)
    def finish_the_round(self, chance):
        for _ in range(100):
            chronicle = self.game.chronicle
            if chronicle.scene.phase == "between":
                return
            if chronicle.scene.question:
                assert self.play(f"answer {chance.choice(['yes', 'no'])}")
            elif chronicle.scene.rulings:
                assert self.play(f"outcome {chance.choice(OUTCOMES)} on {chance.choice(chronicle.scene.roster).name}")
            elif absent := missing(chronicle):
                assert self.play(f"auto {absent[0].name}")
            else:
                assert self.play(chance.choice(["step", "step", "resolve"]))
        pytest.fail("the round did not end")

    @invariant()
    def numbers_stay_in_bounds(self):
        chronicle = self.game.chronicle
        for fighter in chronicle.scene.roster:
            assert min([*fighter.pools.values(), *msgspec.structs.astuple(fighter.wounds)]) >= 0
            assert fighter.wounds.total <= len(system_of(chronicle).track(chronicle, fighter))

    def teardown(self):
        if hasattr(self, "game"):
            self.game.must("post discord\nlog")
            saved = msgspec.json.encode(list(self.game.history.done))
            reopened = History(self.game._before_them().chronicle)
            for record in msgspec.json.decode(saved, type=list[Record]):
                reopened.take(record)
            assert reopened.chronicle == self.game.chronicle


@pytest.mark.parametrize(
    "opening",
    [BRAWL, "rules revised" + BRAWL, "rules v20" + BRAWL, SALON, gifted("forum"), gifted("larp")],
    ids=["forum", "revised", "v20", "larp", "powers", "larp powers"],
)
def test_any_evening_keeps_the_invariants(opening):
    machine = type("Evening", (Evening,), {"opening": opening})
    examples = settings().max_examples // 3
    run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=25))


@pytest.mark.parametrize("rules", ["forum", "larp"])
def test_every_power_keeps_the_invariants(rules):
    evening, chance, say = type("Evening", (Evening,), {"opening": gifted(rules)})(), random.Random(1), Voice()
    evening.sit_down()
    powers = system_of(evening.game.chronicle).powers(evening.game.chronicle)
    for power in (power for power in powers.values() if power.usable):
        user = {"gift": "Bo", "charm": "Thug"}.get(power.sort, "Ana")
        assert evening.play("round")
        assert evening.play(f"!{user}: use {say.term('power', power.name)}{'' if power.personal else ' on Wolf'}")
        evening.finish_the_round(chance)
        evening.numbers_stay_in_bounds()
        assert evening.play("rematch")
    evening.teardown()
