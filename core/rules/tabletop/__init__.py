"""The d10 rules."""

from types import MappingProxyType

from ...model import commands as c
from ...model.character import CATEGORIES
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.orders import Orders
from ..shared.system import Commands, Forecast, System
from ..shared.tactics import Intent, Plan
from . import (
    actions,
    creatures,
    downtime,
    exchange,
    frenzy,
    health,
    rolling,
    turns,
    upkeep,
    vetting,
    wounds,
)
from .arbiter import ARBITER
from .options import OPTIONS, PRESETS, powers
from .verbs import VERBS
from .weapons import WEAPONS

COMMANDS: Commands = {
    c.Harm: wounds.harm,
    c.Rest: upkeep.rest,
    c.ShakeOff: upkeep.shake,
    c.ChangeAction: actions.change,
    c.TypeDice: rolling.type_dice,
    c.Roll: actions.test,
    c.Frenzy: frenzy.provoke,
    c.Calm: frenzy.calm,
}


class Tabletop(System):
    name = "tabletop"
    presets = PRESETS
    options = OPTIONS
    verbs = VERBS
    weapons = WEAPONS
    weapon_tags = ("flat", "burst", "auto", "silver", "fire", "special", "staking", "wooden", "piercing")
    armors = MappingProxyType[str, int]({})  # only the GM names any
    arbiter = ARBITER
    commands = COMMANDS
    items = ("form", "breed", "track")
    meters = ("blood", "essence", "rage", "gnosis", "willpower")
    idle_traits = CATEGORIES
    levels = health.PENALTIES
    rolls_dice = True
    lists_traits = False
    bashing_per_blood = 1
    aggravated_blood = upkeep.AGGRAVATED_BLOOD
    speed_only_buys_actions = True

    powers = staticmethod(powers)
    traits = staticmethod(creatures.fighting_traits)
    full_pools = staticmethod(creatures.full_pools)
    track = staticmethod(health.track)
    penalty = staticmethod(health.penalty)
    defences = staticmethod(exchange.defences)
    reassess = staticmethod(health.reassess)
    rank = staticmethod(turns.rank)
    vet = staticmethod(vetting.vet)
    price = staticmethod(upkeep.price)
    prepare = staticmethod(upkeep.prepare)
    stage = staticmethod(turns.stage)
    stage_name = staticmethod(turns.stage_name)
    line_up = staticmethod(turns.line_up)
    act = staticmethod(actions.act)
    close_round = staticmethod(turns.close_round)
    close_scene = staticmethod(turns.close_scene)
    trait_maximum = staticmethod(downtime.trait_maximum)
    hunt = staticmethod(downtime.hunt)
    repent = staticmethod(downtime.repent)
    attempt = staticmethod(downtime.attempt)
    chance = staticmethod(downtime.chance)
    overnight = staticmethod(downtime.overnight)

    # These two take a tenth of a script's time to import, and a round of typed orders needs neither.

    def forecast(self, chronicle: Chronicle, fighter: Combatant, orders: Orders) -> list[Forecast]:
        from .odds import forecast

        return forecast(chronicle, fighter, orders)

    def improvise(self, chronicle: Chronicle, fighter: Combatant, intent: Intent) -> Plan:
        from .npcs import improvise

        return improvise(chronicle, fighter, intent)
