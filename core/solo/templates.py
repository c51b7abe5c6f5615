"""Ready-made fighters for each system, as the items of `add`. Their names are in the wording."""

_TABLETOP_HEROES = {
    "brawler": "vampire, generation 10, str 4, dex 4, sta 3, wits 3, brawl 4, dodge 3, athletics 2, celerity 1, potence 2, willpower 6",
    "duellist": "vampire, generation 9, str 3, dex 4, sta 3, wits 4, melee 4, dodge 3, athletics 3, celerity 2, fortitude 1, willpower 6, weapon sword",
    "gunslinger": "vampire, generation 11, dex 4, sta 4, wits 3, perception 3, firearms 4, dodge 2, athletics 3, fortitude 2, willpower 7, weapon heavy pistol, weapon knife",
    "ahroun": "werewolf, str 3, dex 3, sta 3, wits 3, brawl 4, dodge 2, athletics 2, primal-urge 3, rage 6, willpower 4",
}
_TABLETOP_FOES = {
    "thug": "mortal, str 3, brawl 2, melee 2, dodge 1, willpower 2, weapon club, tactic brute",
    "lookout": "mortal, dex 3, melee 1, dodge 2, willpower 2, weapon knife, tactic coward",
    "gunman": "mortal, dex 3, firearms 2, athletics 1, willpower 3, weapon light pistol, tactic shooter",
    "officer": "mortal, str 3, dex 3, sta 3, firearms 3, brawl 2, athletics 2, willpower 4, armor 2, weapon heavy pistol, tactic cautious",
    "hunter": "mortal, str 3, dex 3, sta 3, wits 3, firearms 3, melee 3, dodge 2, willpower 6, armor 2, weapon shotgun, weapon silver knife, tactic hunter",
    "bodyguard": "ghoul, str 3, dex 3, sta 3, melee 3, brawl 2, dodge 2, potence 1, willpower 3, weapon knife, tactic cautious",
    "fledgling": "vampire, blood 5, str 3, dex 2, sta 3, brawl 2, melee 1, potence 1, willpower 2, weapon club, tactic brute",
    "stalker": "vampire, generation 11, str 3, dex 3, sta 3, brawl 3, dodge 2, protean 2, fortitude 1, willpower 4, tactic brute",
    "enforcer": "vampire, generation 10, str 3, dex 3, sta 3, wits 3, melee 3, dodge 2, celerity 1, potence 1, weapon sword, tactic veteran",
    "elder": "vampire, generation 7, str 4, dex 4, sta 4, wits 4, melee 4, brawl 3, dodge 3, celerity 2, fortitude 2, willpower 8, weapon sword, tactic veteran",
    "cub": "werewolf, brawl 2, dodge 1, primal-urge 1, rage 3, willpower 2, tactic brute",
    "ravager": "werewolf, str 3, dex 3, sta 3, wits 3, brawl 3, dodge 2, primal-urge 3, rage 5, willpower 3, tactic brute",
}
_LIVE_HEROES = {
    "brawler": "vampire, generation 10, physical 9, brawl 4, dodge 2, potence 2, celerity 2, weapon knife",
    "duellist": "vampire, generation 9, physical 9, melee 4, dodge 3, celerity 2, fortitude 1, weapon rapier",
    "gunslinger": "vampire, generation 11, physical 8, firearms 4, dodge 3, fortitude 2, armor 2 vest, weapon heavy pistol",
}
_LIVE_FOES = {
    "thug": "mortal, physical 4, melee 1, weapon staff, tactic brute",
    "lookout": "mortal, physical 3, weapon knife, tactic coward",
    "gunman": "mortal, physical 4, firearms 1, weapon light pistol, tactic shooter",
    "hunter": "mortal, physical 6, firearms 2, dodge 1, armor 2 vest, weapon shotgun, tactic hunter",
    "bodyguard": "ghoul, physical 5, melee 1, potence 1, weapon knife, tactic cautious",
    "enforcer": "vampire, generation 11, physical 7, melee 2, dodge 1, weapon axe, tactic veteran",
    "elder": "vampire, generation 8, physical 12, melee 4, dodge 3, celerity 2, fortitude 2, weapon rapier, tactic veteran",
}

HEROES = {"tabletop": _TABLETOP_HEROES, "live-action": _LIVE_HEROES}
TEMPLATES = {
    system: {**{name: f"{items}, npc" for name, items in foes.items()}, **HEROES[system]}
    for system, foes in (("tabletop", _TABLETOP_FOES), ("live-action", _LIVE_FOES))
}
