"""The events that are looked for in the log, by the keys of their sentences. A key is saved, so it never changes."""

LOST, UNABLE, WAITS, DRINKS, HURT_BY_GM = "lost", "lost.unable", "act.wait", "act.drink", "harm.hurt"
UNFELT = ("act.aim", "act.move.at")  # by their target

BLANK, COUNTERED, UNHARMED, WINS = "blank", "miss.counter", "unharmed", "wins"
MISSES = ("miss", "miss.botch", "miss.dodge", "miss.parry", "miss.block", "miss.defends", BLANK)
WOUNDS = ("takes", "takes.level", "takes.penalty")
HARM = (*WOUNDS, "takes.pool")
STUNS = ("stunned.now", "stunned.next")
DEATHS = ("falls.dead", "falls.final-death")
FED, SPENDS, NARRATORS_SIGN = "fed", "spends", "narrator-throws"

STILL_STANDING = (*MISSES, UNHARMED, "takes.level", "takes.penalty", "takes.pool")
PASSING = (*STUNS, "shakes", "knocked-down", "keeps-footing")  # which a fall makes moot
# How a result was reached.
WITH_THE_DICE = (
    "halved",
    "harm.levels",
    NARRATORS_SIGN,
    "loses-bid",
    "retests",
    "retests.unnamed",
    "hunt.again",
    "tie.wounded",
    "tie.potence",
    "motionless",
)
BOOKKEEPING = ("why", "option.dialect")

AT_ONCE, CORRECTED, RENAMED = "at-once", "corrected", "correction.name"
TITLE, SCENE_OVER, QUEST_SCENE, QUEST_RULES = "text", "scene.over", "quest.scene", "quest.rules"
