"""Commands and text at random, for the property tests."""

from itertools import islice

from hypothesis import strategies as st
from msgspec.structs import replace

from nightpost.core.forum.reading.lexicon import lexicon
from nightpost.core.forum.sheets.vocabulary import table
from nightpost.core.rules.shared.settings import SETTINGS
from nightpost.core.rules.shared.system import verb_of
from nightpost.core.rules.systems import system_of
from nightpost.core.wording import GLOSSARY, LANGUAGES, Voice

MARKUP = [
    *("[b]", "[/b]", "[quote]", "[/quote]", "[url=x]", "[/spoiler]", "[spoiler]", "[hide]", "[*]", "[/td]", "[code]"),
    *("**", "_", "`", "||", ">!", "!<", "# ", "> ", "- ", "1. ", "|", "~~", "\\", "<b>", "</div>", "&amp;", "[a](b)"),
    *("@everyone", "u/x", "((", "))", "[/]", "{0}", "⟨", "⟩", "«", "»", '"', "漢", "é", " ", "x"),
]
marked_up = st.lists(st.sampled_from(MARKUP), min_size=1, max_size=6).map("".join)

_NOISE = ["Ana", "Bo", "Thug", "Wolf", *"0123 9:;,+-!?./()\n", "100", "8/11", "●●○", "Today at 19:02", *MARKUP]
_TERMS = sorted({word for terms in GLOSSARY.values() for words in terms.values() for word in words})
_SPOKEN = sorted(word for language in LANGUAGES for word in lexicon(language).known if word.islower())
_COMMANDS = sorted(words[0] for words in GLOSSARY["command"].values())


_ON_ONE = ("frenzy", "rotschreck", "calm", "shake", "rest", "repair", "auto", "skip", "dispel", "reveal")
_ON_ONE += ("hunt", "degenerate", "sheet")


def _soup(words, size):
    word = st.sampled_from(words) | st.sampled_from(_NOISE) | st.sampled_from(["Ana", "Thug", "2", ","])
    return st.lists(word, max_size=size).map(" ".join)


command_soup = st.tuples(st.sampled_from([*_COMMANDS, "Ana:", "add X:", "edit Ana:"]), _soup(_TERMS, 8)).map(" ".join)
post_soup = _soup(_SPOKEN, 25).map("(({}))".format) | _soup(_SPOKEN, 40)
_ON_SHEETS = [
    each
    for name in ("labels", "headings", "weapons", "words")
    for spelt in table(name).spellings.values()
    for each in spelt[:2]
]
_SHEET_MARKS = [
    "Strength 3",
    "Name: Ana",
    ":",
    ":",
    "\n",
    "\n",
    "\n\n",
    ",",
    "|",
    "\t",
    "(",
    ")",
    "3",
    "x2",
    "4/6",
    "●●○",
    "-1",
    "²",
    '"',
]
sheet_soup = _soup(_TERMS, 40) | st.lists(st.sampled_from(_ON_SHEETS) | st.sampled_from(_SHEET_MARKS), max_size=40).map(
    " ".join
)


def random_order(chance, chronicle, fighter):
    verbs = system_of(chronicle).verbs
    name = chance.choice(["attack", "attack", "punch", *verbs])
    verb, words = verbs[name], [name]
    powers = system_of(chronicle).powers(chronicle)
    if verb.subject == "power" or (powers.known(fighter)[3:] and chance.random() < 0.5):
        power = chance.choice(powers.open_to(fighter) or [powers["dread-gaze"]])
        if name == "stop":
            return f"stop {Voice().term('power', power.name)}"
        verb, words = verb_of(system_of(chronicle), power), ["use", Voice().term("power", power.name)]
        verb = replace(verb, subject="", target="optional" if verb.target == "any" else verb.target)
    others = [other.name for other in chronicle.scene.roster if other is not fighter] or [fighter.name]
    if name == "move":
        return chance.choice(["move away", f"move to {chance.choice(others)}", f"move to {chance.randint(-9, 40)} m"])
    if verb.target in ("one", "many") or (verb.target == "optional" and chance.random() < 0.3):
        words.append(chance.choice(others))
    if verb.subject:
        own = ['"a trick"'] if verb.subject == "text" else fighter.sheet.weapons or ["knife"]
        words.append(chance.choice(verb.subjects or own))
    values = {
        "with": fighter.sheet.weapons or ["knife"],
        **dict.fromkeys(("else", "after", "vs"), others),
        **dict.fromkeys(("at", "dice", "bonus", "steps", "bid", "cost"), "123"),
        "diff": ["+1", "-2"],
        "roll": ["wits+brawl"],
        "retest": ["melee", "brawl", "overbid", "potence"],
        "naming": ["clumsy"],
    }
    for detail in verb.takes:
        if chance.random() < 0.06:
            words += [detail, chance.choice(values.get(detail, [""]))]
    if chance.random() < 0.08:
        words += ["if", chance.choice(["attacked", "wounds 1", "blood 5", '"it rains"'])]
    return " ".join(words)


def random_orders(chance, chronicle, fighter):
    return "; ".join(random_order(chance, chronicle, fighter) for _ in range(chance.choice([1, 1, 2, 3])))


def random_command(chance, chronicle):
    """Often legal, and always well formed for one system or the other."""
    fighter, other = chance.choice(chronicle.scene.roster), chance.choice(chronicle.scene.roster).name
    name, number = fighter.name, chance.randint(1, 4)
    option, values = chance.choice([*system_of(chronicle).options.items(), *list(SETTINGS.items())[:3]])
    wound = f"{number} {chance.choice(['bashing', 'lethal', 'aggravated'])}"
    return chance.choice(
        [
            *(
                "step",
                "step",
                "resolve",
                "auto",
                "end",
                "rematch",
                "publish text",
                "add thug",
                "round surprise " + name,
            ),
            *(f"{command} {name}" for command in _ON_ONE),
            f"damage {name} {wound}",
            f"hurt {name} {wound}",
            f"damage {name} 1 fire",
            f"place P{number} at {7 * number} m {chance.choice(['', 'cover light', 'dark'])}",
            f"edit {name}: at {5 * number} m",
            f"!{name}: {random_orders(chance, chronicle, fighter)}",
            f"change {name}: {random_order(chance, chronicle, fighter)}",
            f"standing {name}: {random_orders(chance, chronicle, fighter)}",
            f"odds {name}: {random_orders(chance, chronicle, fighter)}",
            f"effect {name} {chance.choice(['dice', 'stamina', 'physical', 'fortitude'])} {number - 3} for 2 rounds",
            f"edit {name}: {chance.choice(['fortitude', 'generation 1', 'willpower', 'lethal', 'armor'])} {number}",
            f"edit {name}: {chance.choice([*GLOSSARY['kind'], 'hidden', 'no weapon'])}",
            f"challenge {name} vs {other} physical",
            f"all {name[0]}: {random_order(chance, chronicle, fighter)}",
            f"feed {name} {number}",
            f"set {option} {chance.choice(values)}",
            *(f"{leave} {name}" if len(chronicle.scene.roster) > 3 else "step" for leave in ("remove", "bench")),
            *(f"{command} {benched.name}" for benched in islice(chronicle.bench, 2) for command in ("join", "hunt")),
            *(f"night {number}", f"night {number**2} hunt", f"{name}: heal all; hunt", f"!raise {name} willpower"),
        ]
    )
