"""The fights of a solo chronicle: who comes, what the odds are, and who gets away."""

from ...model.annals import Bought
from ...model.combatant import Combatant
from ...model.commands import Edit, End, Item, Join, Remove, Round
from ...model.quest import Situation
from ...model.requests import AddTemplate
from ...rules.book.creatures import creature
from ..casting import cast_bundled
from ..encounters import DANGERS, Builder, Danger, Wish
from ..simulation import simulate, unattended
from .stage import Stage
from .standing import foes_of

WORK, REHEARSALS = 0.4, 80
# The hero's chance against the rival, when whole. Tuned to the first night's sheet, that fight would be a formality.
BLIND, A_CLUE, A_POINT_SPENT, MOST_SPENT = 0.06, 0.04, 0.005, 30
MOST_GRUDGES = 3


def muster(stage: Stage, scene: Situation, grudge: int) -> None:
    """The foes stand ready while the player chooses, so that the odds that are shown are those of this very fight."""
    quest, chronicle = stage.quest, stage.chronicle
    aim = _against_the_rival(stage) if scene.when == "lair" else min(0.96, DANGERS[scene.danger].most)
    before = set(chronicle.scene.combatants)
    with stage.backstage():
        if grudge:
            stage.do(Join(grudge))
            stage.restore(chronicle[grudge])
        whole = chronicle.copy()
        whole[quest.hero].sheet = stage.hero.sheet if scene.when == "lair" else quest.par
        stage.restore(whole[quest.hero])
        wish = Wish(Danger(aim), scene.band, scene.ground, quest.rival * (scene.when == "lair"), WORK)
        stage.do(*Builder(whole, stage.table.sitting, wish, stage.chance).build().commands)
        if quest.ally:
            request = AddTemplate(
                quest.ally, 1, (Item("name", stage.new_name()), Item("side", "players"), Item("tactic", "hunter"))
            )
            stage.do(*cast_bundled(chronicle, request, stage.say))
    stage.update(cast=tuple(number for number in chronicle.scene.combatants if number not in before))
    if quest.ally:
        stage.table.tell("quest.ally", aside=True, name=chronicle[stage.quest.cast[-1]].name)
    reckon(stage)


def reckon(stage: Stage) -> None:
    quest, chronicle = stage.quest, stage.chronicle
    results = simulate(unattended(chronicle), REHEARSALS, stage.chance.getrandbits(32))
    stage.update(odds=((results.wins["players"] + 0.5) / (REHEARSALS + 1), results.deaths[quest.hero] / REHEARSALS))


def _against_the_rival(stage: Stage) -> float:
    quest, annals = stage.quest, stage.chronicle.annals
    spent = sum(each.cost for each in annals if isinstance(each, Bought) and each.night >= quest.first_night)
    return BLIND + A_CLUE * quest.clues + A_POINT_SPENT * min(MOST_SPENT, spent)


def begin(stage: Stage, how: str) -> None:
    scene, situation, hero = stage.table.scene, stage.quest.scene, stage.hero
    scene.title, scene.premise = (situation.title, situation.text) if situation else ("", "")
    hero.previous = ()
    if how == "frenzy":
        hero.succumb("frenzy")
        stage.table.tell("frenzy.frenzy", hero, aside=True)
    ours = [fighter.side == "players" for fighter in scene.roster]
    surprise = [f.number for f, own in zip(scene.roster, ours, strict=True) if how == ("ambush" if own else "ambushed")]
    stage.update(stage="fight", fights=stage.quest.fights + 1, ally="")
    stage.do(Round(tuple(surprise)))


def was_seen(stage: Stage) -> bool:
    """By a mortal who got away."""
    return any(foe.state == "fled" and foe.sheet.kind == "mortal" for foe in foes_of(stage.chronicle))


def clear(stage: Stage) -> None:
    """Of those who lived through a fight, one may come back, and under a name of their own."""
    chronicle, quest, fought = stage.chronicle, stage.quest, stage.table.scene.round > 0
    living = [foe for foe in foes_of(chronicle) if foe.state != "dead" and foe.name != quest.rival]
    away = [foe for foe in living if foe.state in ("up", "fled") or stage.chance.random() < 0.3]
    here = stage.table.scene.combatants
    grudges = [foe for foe in quest.grudges if not (fought and foe in here)]
    enemy = next((foe for foe in away if not creature(foe).bloodless and foe.sheet.kind != "animal"), None)
    if fought and enemy and len(grudges) < MOST_GRUDGES and quest.scene and quest.scene.when != "verdict":
        grudges.append(_named(stage, enemy))
    stage.update(grudges=tuple(grudges), cast=())
    others = [fighter for fighter in stage.table.scene.roster if fighter.number in quest.cast]
    for fighter in others:
        fighter.state = "fled" if fighter.state == "up" else fighter.state
    with stage.backstage():
        stage.do(End(), *(Remove(fighter.number) for fighter in others if fighter.number not in grudges))
    if fought:
        stage.table.tell("scene.over", aside=True)


def _named(stage: Stage, enemy: Combatant) -> int:
    if enemy.number in stage.quest.grudges:
        stage.table.tell("quest.grudge.again", aside=True, name=enemy.name)
        return enemy.number
    stage.table.tell("quest.grudge", aside=True, was=enemy.name, name=(name := stage.new_name()))
    with stage.backstage():
        stage.do(Edit(enemy.number, (Item("name", name),)))
    return enemy.number
