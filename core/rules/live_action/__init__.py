"""The trait-bid rules."""

from ...model import commands as c
from ...model.character import ATTRIBUTES
from ..shared.system import Commands, System
from . import actions, boxes, creatures, downtime, npcs, odds, throwing, turns, upkeep, vetting
from .arbiter import ARBITER
from .options import OPTIONS, PRESETS, powers
from .verbs import VERBS
from .weapons import ARMORS, FLAWS, SPECIALS, WEAPONS

COMMANDS: Commands = {
    c.Harm: actions.harm,
    c.Rest: upkeep.rest,
    c.Throw: throwing.queue_signs,
    c.Challenge: actions.test,
}


class LiveAction(System):
    name = "live-action"
    presets = PRESETS
    options = OPTIONS
    verbs = VERBS
    weapons = WEAPONS
    weapon_tags = (*SPECIALS, *FLAWS)
    armors = ARMORS
    arbiter = ARBITER
    commands = COMMANDS
    items = ("ambidextrous", "shield", "flaw", "track")
    meters = ("physical", "blood", "willpower")
    idle_traits = ATTRIBUTES
    levels = boxes.PENALTIES
    rolls_dice = False
    lists_traits = True
    bashing_per_blood = upkeep.BASHING_PER_BLOOD
    aggravated_blood = upkeep.AGGRAVATED_BLOOD
    speed_only_buys_actions = False

    powers = staticmethod(powers)
    traits = staticmethod(creatures.fighting_traits)
    full_pools = staticmethod(creatures.full_pools)
    track = staticmethod(boxes.track)
    penalty = staticmethod(boxes.penalty)
    retests = staticmethod(creatures.retests_left)
    reassess = staticmethod(boxes.reassess)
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
    forecast = staticmethod(odds.forecast)
    improvise = staticmethod(npcs.improvise)
    trait_maximum = staticmethod(downtime.trait_maximum)
    hunt = staticmethod(downtime.hunt)
    repent = staticmethod(downtime.repent)
    tested = staticmethod(downtime.tested)
    attempt = staticmethod(downtime.attempt)
    chance = staticmethod(downtime.chance)
    overnight = staticmethod(downtime.overnight)
