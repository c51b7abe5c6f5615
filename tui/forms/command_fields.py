"""The fields of every command that has no screen of its own."""

from collections.abc import Iterable

from ...core import limits
from ...core.model.character import ATTRIBUTES, CATEGORIES
from ...core.model.chronicle import Chronicle
from ...core.model.health import TYPES
from ...core.model.statuses import RULING
from ...core.rules.downtime import conscience
from ...core.rules.systems import system_of
from ...core.solo.fights import fights_for
from ...core.solo.oracle import LIKELIHOODS
from ...core.syntax.names import quote, spoken
from ...core.syntax.parse_items import SKILLS
from ...core.wording import GLOSSARY, Voice
from ..dialogs.menu import Option
from .fields import NONE, Field, numbers, switch


class Blanks:
    """Fields whose values are the words of a command."""

    def __init__(self, chronicle: Chronicle, say: Voice, who: int) -> None:
        self.chronicle, self.say, self._who = chronicle, say, who

    def who(self, label: str = "who", pattern: str = "{}", *, optional: bool = False) -> Field:
        numbers = dict.fromkeys(filter(None, (*self.chronicle.scene.combatants, self._who)))  # who may be on the bench
        options = [Option(self.chronicle[number].name, spoken(self.chronicle, number)) for number in numbers]
        chosen = spoken(self.chronicle, self._who) if self._who and label == "who" else ""
        return Field(label, self.say(f"field.{label}"), [NONE] * optional + options, chosen, pattern)

    def term(self, label: str, glossary: str, keys: Iterable[str] = (), value: str = "", pattern: str = "{}") -> Field:
        words = [self.say.term(glossary, term) for term in keys or GLOSSARY[glossary]]
        options = [Option(word, word) if word else NONE for word in words]
        return Field(f"{label} {pattern}", self.say(f"field.{label}"), options, self.say.term(glossary, value), pattern)

    def number(self, label: str, least: int, most: int = limits.RATING, value: int = 0, pattern: str = "{}") -> Field:
        options = numbers(least, most, zero=False)
        return Field(label, self.say(f"field.{label}"), options, str(value or ""), pattern)

    def text(self, label: str, pattern: str = "{}", value: str = "", *, needed: bool = True) -> Field:
        return Field(label, self.say(f"field.{label}"), None, value, pattern, needed)

    def flag(self, glossary: str, term: str, pattern: str = "{}") -> Field:
        word = self.say.term(glossary, term)
        return Field(term, word[0].upper() + word[1:], switch(self.say, word), "", pattern)

    def after(self, glossary: str, term: str) -> str:
        return f"{self.say.term(glossary, term)} {{}}"

    def boxes(self, level: str) -> Field:
        pattern = f"{self.after('level', level)},"
        return Field(level, self.say("field.boxes", level=level), numbers(0, 10, zero=False), "1", pattern)

    def difficulty(self, value: int = 0) -> Field:
        options = [NONE, *numbers(2, 10)]
        return Field(
            "difficulty", self.say("field.difficulty"), options, str(value or ""), self.after("modifier", "diff")
        )


def fields_of(command: str, b: Blanks) -> list[Field]:
    """None at all for a command that takes no words."""
    system = system_of(b.chronicle)
    match command:
        case "remove" | "reveal" | "keep" | "skip" | "calm" | "shake" | "repair" | "rest" | "bench":
            return [b.who()]
        case "dispel":
            borne = dict.fromkeys(s.source for f in b.chronicle.scene.roster for s in f.statuses if s.maker)
            return [b.who(), b.term("power", "power", ("", *(name for name in borne if name != RULING)))]
        case "load":
            return [b.text("file", needed=False)]
        case "alias":
            return [b.who(pattern="{}:"), b.text("aliases")]
        case "import":
            return [b.text("file"), b.text("name", b.after("word", "as"), needed=False)]
        case "read":
            return [b.text("file"), b.who("author", b.after("word", "as"), optional=True)]
        case "export":
            return [b.who(), b.text("file", needed=False)]
        case "surprise":
            caught, acts = Option(b.say("field.surprised"), ""), b.say("field.surprising")
            return [
                Field(str(f.number), f.name, [caught, Option(acts, spoken(b.chronicle, f.number))])
                for f in b.chronicle.scene.roster
            ]
        case "dice":
            return [b.who(), b.term("roll", "roll", value="attack"), b.text("faces")]
        case "throw":
            signs = ("", *GLOSSARY["sign"])
            return [b.who(), *(b.term("sign", "sign", signs)._replace(key=str(place)) for place in range(3))]
        case "roll":
            traits = [b.term("trait", "trait"), b.term("plus", "trait", ("", *GLOSSARY["trait"]), pattern="+{}")]
            flags = [b.flag("modifier", "willpower"), b.flag("modifier", "specialty")]
            return [b.who(), *traits, b.difficulty(), *flags, b.text("purpose", quote("{}"), needed=False)]
        case "challenge" | "static" | "simple":
            retest = b.term("retest", "retest", ("", *GLOSSARY["retest"]), pattern=b.after("modifier", "retest"))
            return [b.who(), b.who("against", b.after("word", "vs")), b.term("trait", "trait", CATEGORIES), retest]
        case "damage" | "hurt":
            cause = b.term("cause", "cause", ("", *GLOSSARY["cause"]))
            soak = [b.difficulty()] if command == "damage" and system.rolls_dice else []
            return [b.who(), b.number("levels", 1), b.term("type", "type"), cause, *soak]
        case "effect":
            lasting = b.number("rounds", 0, pattern=f"{b.say('write.for')} {{}}")
            on, by = b.term("on", "affected", value="dice"), b.number("by", -20, 20, -1)
            return [b.who(), on, by, lasting, b.text("label", quote("{}"), needed=False)]
        case "frenzy" | "rotschreck":
            return [b.who(), b.difficulty()]
        case "feed":
            return [b.who(), b.number("blood", 1)]
        case "scene":
            return [b.term("fight", "scene", fights_for(system))]
        case "title":
            return [b.text("title", value=b.chronicle.scene.title)]
        case "night":
            return [b.text("days", value="1"), b.flag("chore", "hunt")._replace(label=b.say("field.hunting"))]
        case "hunt" if system.rolls_dice:
            second = b.term("plus", "trait", ("", *GLOSSARY["ability"]), pattern="+{}")
            return [b.who(), b.term("trait", "trait", ATTRIBUTES, "perception"), second, b.difficulty()]
        case "hunt" | "degenerate":
            return [b.who(), *([b.difficulty(conscience.DIFFICULTY)] if system.rolls_dice else [])]
        case "xp":
            everyone, who = Option(b.say("field.everyone"), b.say.term("command", "all")), b.who()
            who = who._replace(options=[everyone, *(who.options or ())])
            return [who, b.number("experience", 1, value=1), b.text("reason", needed=False)]
        case "log":
            formats = [Option(b.say(f"field.format.{name}"), name) for name in GLOSSARY["format"]]
            formats.append(Option(b.say("field.whole-log"), ""))
            secrets, without = (
                b.say.term("story", "secrets"),
                f"{b.say.term('story', 'without')} {b.say.term('story', 'dice')}",
            )
            return [
                Field("format", b.say("field.format"), formats, "html"),
                Field("secrets", b.say("field.secrets"), switch(b.say, secrets)),
                Field("dice", b.say("field.no-dice"), switch(b.say, without)),
            ]
        case "note":
            return [b.text("text")]
        case "word":
            return [b.who(), b.text("word")]
        case "oracle":
            return [b.text("question"), b.term("likelihood", "likelihood", LIKELIHOODS, "even")]
        case "weapon":
            sizes = ("damage", "difficulty", "bonus", "range", "rate", "rounds", "piercing")
            return [
                b.text("name", "{}:"),
                b.term("skill", "trait", SKILLS, pattern="{},"),
                b.term("type", "type", TYPES, "lethal", "{},"),
                *(b.text(f"weapon.{size}", f"{b.after('tag', size)},", needed=False) for size in sizes),
                *(b.flag("tag", tag, "{},") for tag in system.weapon_tags),
            ]
        case "armor":
            soaks = (b.number(type, 0, pattern=f"{b.after('type', type)},") for type in TYPES)
            bullets = b.number("bullets", 0, pattern=f"{b.after('tag', 'bullets')},")
            return [b.text("name", "{}:"), *soaks, bullets, b.number("penalty", 0, pattern=b.after("tag", "penalty"))]
        case "track":
            return [b.text("name", "{}:"), *map(b.boxes, system.levels)]
    return []


def line_of(command: str, fields: list[Field], values: dict[str, str], say: Voice) -> str:
    words = [field.pattern.replace("{}", values[field.key]) for field in fields if values[field.key]]
    if command == "log" and not values["format"]:
        words = []  # the GM's log has everything
    if command == "surprise":
        return f"{say.term('command', 'round')} {say.term('word', 'surprise')} {', '.join(words)}"
    # The question is what one types first, but it ends the command.
    return " ".join([say.term("command", command), *(reversed(words) if command == "oracle" else words)])
