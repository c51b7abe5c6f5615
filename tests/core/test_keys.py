"""Every key that the source can ask the wording for is there, and the wording has no other."""

import ast
import re
from random import Random
from typing import get_args

from helpers import ROOT, TESTS, played
from nightpost.core.forum.threads.post import Guess
from nightpost.core.model import keys as looked_for
from nightpost.core.model.character import DESCRIPTIONS, MARKS
from nightpost.core.model.combatant import Beast, Source
from nightpost.core.model.health import TYPES
from nightpost.core.model.keys import MISSES
from nightpost.core.model.quest import Ending
from nightpost.core.model.scene import Phase
from nightpost.core.model.statuses import COMPULSIONS, Grant, Point, Until
from nightpost.core.rules.book.catalogue import bundled
from nightpost.core.rules.book.creatures import CREATURES, FORMS
from nightpost.core.rules.book.describing import TOWARD_ITS_MAKER
from nightpost.core.rules.downtime.tables import nights
from nightpost.core.rules.shared.counting import WAYS
from nightpost.core.rules.shared.settings import SETTINGS
from nightpost.core.rules.shared.tactics import TACTICS, Means, Reason
from nightpost.core.rules.systems import PRESETS, each_system, system_of
from nightpost.core.solo.creation import BACKGROUNDS
from nightpost.core.solo.dealing import conceive
from nightpost.core.solo.fights import FIGHTS
from nightpost.core.solo.oracle import verdict
from nightpost.core.solo.templates import templates
from nightpost.core.syntax.definitions.shapes import STEPS
from nightpost.core.syntax.parse_commands import READERS
from nightpost.core.wording import GLOSSARY, Voice
from nightpost.core.wording.languages import messages
from nightpost.saves import answering, files
from nightpost.saves.home import CHOICES
from nightpost.tui import keys
from nightpost.tui.forms.order_fields import Offer
from nightpost.tui.screens.character import TELLING

NODES = [
    node
    for layer in ("core", "saves", "tui")
    for path in (ROOT / layer).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
CALLS = [(f".{ast.unparse(node.func)}", node.args) for node in NODES if isinstance(node, ast.Call)]
SPEAKERS = (
    "say",
    "self",
    "message",
    "Message",
    "Malformed",
    "Illegal",
    "Ambiguous",
    "act",
    "forbid",
    "table.tell",
    "head",
    "tell_gm",
)
SHORT = {"word", "item", "value"}  # large glossaries, of which only a few terms are ever wanted at once
KEYS = messages("en").keys()
FAMILIES = {key.partition(".")[0] for key in KEYS}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    return {node.value} - {""} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def given(*functions, at=0):
    """The words that the source passes to these functions."""
    names = tuple(f".{name}" for name in functions)
    return {word for name, args in CALLS if name.endswith(names) and args[at:] for word in literals(args[at])}


def patterns():
    """`act.*` for each `f"act.{verb}"`."""
    for node in NODES:
        if isinstance(node, ast.JoinedStr):
            pattern = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
            if re.fullmatch(r"[a-z]+\.[a-z.*-]+", pattern) and pattern.partition(".")[0] in FAMILIES:
                yield pattern


def fillings():
    """What each pattern may be filled with, from the code's own tables wherever it has one."""
    systems = each_system()
    games = [played(f"rules {preset}\nadd thug").chronicle for preset in systems]
    verbs = {name: verb for system in systems.values() for name, verb in system.verbs.items()}
    options = SETTINGS | {name: values for system in systems.values() for name, values in system.options.items()}
    powers = [power for game in games for power in system_of(game).powers(game).values()]
    acts = {name for name, verb in verbs.items() if verb.role in ("attack", "action")} - {"offhand", "use", "drink"}
    sizes = ("damage", "difficulty", "bonus", "range", "rate", "rounds", "piercing")
    blanks = given("b.who", "b.term", "b.number", "b.text") | {"who", *TYPES, *(f"weapon.{size}" for size in sizes)}
    form = [field for game in games for field in Offer(game, game[1], Voice()).fields()]
    concepts = [conceive(game, "vampire", Random(0)) for game in games]
    panes = ("combatants", "health", "queue")
    return {
        "act.*": {*acts, "shoot", "strike", "squeeze", "throw", "challenge", "static", "simple"},
        "creation.*": {"kind", "rules", "clan", "tribe", "auspice", "breed", "weapon", "attributes", "abilities"},
        "creation.about.*": BACKGROUNDS,
        "ending.*": set(get_args(Ending)) - {""},
        "ending.*.text": {"dead", "exposed", "beast", "broken"},
        "group.*": {group.name for concept in concepts for group in concept.groups()} | {"breed", "auspice", "tribe"},
        "heat.*": {"masquerade", "veil", "exposure"},
        "journal.*": {"page", "dice", "markdown"},
        "oracle.*": {verdict(roll, 50) for roll in range(1, 101)},
        "stake.fight.*": {"even", "ambush", "ambushed", "frenzy"},
        "cause.*": {*files._CAUSES.values(), "other"},
        "cli.*": {"demo", "open", "run", "verify"},
        "compelled.*": COMPULSIONS,
        "complication.*": nights().complications,
        "copy.title.*": {*answering.DRAFTS.values(), "publish", "story"},
        "counted.*": WAYS,
        "brief.*": {*MISSES, "miss.counter", "unharmed"},
        "run.*": {*MISSES, "hit"},
        "harm.*": GLOSSARY["cause"],
        "field.format.*": GLOSSARY["format"],
        "option.narration.*": SETTINGS["narration"],
        "declared.*": set(get_args(Source)) - {""},
        "does.*": {*READERS, "orders", "plan", "surprise", "last-post", "summary"},
        "doubt.*": given("doubts.add", "_doubts.add") | given("doubts.about", at=1) | {"unclear"},
        "doubt.guess.*": get_args(Guess),
        "effect.*": TOWARD_ITS_MAKER,
        "expected.*": given("expected") | {name for name in given("need_term") if len(GLOSSARY[name]) > 12} - SHORT,
        "falls.*": {"incapacitated", "torpor", "dead"},
        "field.*": blanks,
        "fighter.*": {*MARKS, *DESCRIPTIONS, *given("choice")},
        "frenzy.*": get_args(Beast),
        "how.*": get_args(Means),
        "hunting.*": nights().grounds,
        "if.*": {*GLOSSARY["when"], "ask", "otherwise"},
        "key.*": given("key", at=2),
        "key.*.long": {binding.description for binding in keys.EVERY_KEY},
        "keycap.*": keys._NAMED,
        "limit.*": given("limits.within", at=2),
        "miss.*": {"dodge", "parry", "block"},
        "odds.*": {"hit", "botch", "wound", "stun", "down"},
        "offer.*": {"feeding", "frenzy", "hunt"},
        "option.*.*": {f"{name}.{value}" for name, values in options.items() for value in values},
        "order.*": {re.sub(r"targets.[3-9]", "targets.more", field.key) for field in form},
        "order.title.*": {"orders", "standing", "change", "odds"},
        "outcome.*": {"turn", "flee", "dice", "damage"},
        "own.not-*": {"table", "text", "number", "flag"},
        "pane.*": {"combatants", "health"},
        "pane.*.empty": panes,
        "pane.queue.*": get_args(Phase),
        "post.column.*": {"name", "boxes", "state", "pools"},
        "preset.*": PRESETS,
        "price.*": TELLING,
        "raise.guessed.*": {"clan", "lineage"},
        "scene.*": FIGHTS,
        "sheet.*": {"read", "aliases", "unplayed", "defaulted", "skipped"},
        "sheet.doubt.kind.*": given("asking"),
        "settings.*.*": {f"{name}.{value}" for name, values in CHOICES.items() for value in values},
        "stand.*": get_args(Phase),
        "start.*": {"demo", "new", "solo"},
        "start.*.note": {"demo", "new", "solo"},
        "summary.*": {"going", "won", "nobody"},
        "tales.*": {"unknown", "missing", "value"},
        "tie.*": {"wounded", "potence"},
        "usage.*": {*READERS, "orders", "plan", "do", "use", "move"},
        "uses.*": {"shift", "cover", *(p.name for p in powers if p.word and p.seen != "nobody")},
        "verb.*": verbs.keys() - {"activate"},
        "why.*": get_args(Reason),
        "wounds.*": TYPES,
    }


def built():
    return {re.sub(r"\*(\.\*)?", word, pattern) for pattern, words in fillings().items() for word in words}


def test_every_way_of_building_a_key_is_known_here():
    assert set(patterns()) - {"weapon.*"} == fillings().keys()  # that one is the end of a field's key


def test_every_key_has_its_words():
    assert (given(*SPEAKERS, "refusing") | given("refuse", at=1) | built()) - KEYS == set()


def test_every_sentence_is_used():
    written = {node.value for node in NODES if isinstance(node, ast.Constant)}
    released = {
        line.split()[0]
        for path in TESTS.glob("samples/saves/*/sentences.txt")
        for line in path.read_text(encoding="utf-8").splitlines()
    }
    assert KEYS - written - built() - released == set()


def test_what_is_looked_for_in_the_log_is_logged():
    wanted = [(each,) if isinstance(each, str) else each for name, each in vars(looked_for).items() if name.isupper()]
    named = [node.value for node in NODES if isinstance(node, ast.Constant)]
    assert [key for each in wanted for key in each if named.count(key) < 2 and key not in built()] == []


def test_all_that_the_data_names_has_its_words():
    for system in each_system().values():
        assert system.verbs.keys() <= GLOSSARY["verb"].keys()
        assert bundled(system.name).keys() <= GLOSSARY["power"].keys()
        assert system.weapons.keys() <= GLOSSARY["weapon"].keys() & GLOSSARY["armed"].keys()
        assert templates(system.name).keys() <= GLOSSARY["template"].keys()
        assert {trait for kind in CREATURES.values() for trait in system.traits(kind)} <= GLOSSARY["trait"].keys()
    named = {"kind": CREATURES, "form": FORMS, "tactic": TACTICS, "scene": FIGHTS}
    named |= {"grant": get_args(Grant), "point": get_args(Point), "until": get_args(Until), "step": STEPS}
    assert {name: set(table) for name, table in named.items()} == {name: set(GLOSSARY[name]) for name in named}
