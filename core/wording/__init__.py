"""The one place where the game finds its words. Every entry is a pair: English, then French.

A template is a format string. After the colon of a field comes a glossary (`{weapon:weapon}`),
or a singular and a plural (`{n:die|dice}`), or `+` for a signed number, or `and` for a list that ends with one,
or `de` for the French word, which a vowel shortens.
"""

from ..model.gear import SILVER
from ..model.message import Arg, Message
from ..text import fold
from .commands import COMMANDS
from .forms import FORMS
from .glossary import GLOSSARY
from .keys import KEYS
from .objections import OBJECTIONS
from .options import OPTIONS
from .posts import POSTS
from .programs import PROGRAMS
from .reading import READING
from .refusals import REFUSALS
from .scenes import SCENES
from .screen import SCREEN
from .story import STORY

LANGUAGES = ("en", "fr")
PHRASES = (
    REFUSALS | OBJECTIONS | STORY | POSTS | READING | COMMANDS | OPTIONS | SCENES | PROGRAMS | SCREEN | KEYS | FORMS
)


class Voice:
    def __init__(self, language: str = "en") -> None:
        if language not in LANGUAGES:
            raise ValueError(f"language must be one of {LANGUAGES}, not {language!r}")
        self.language = language
        self._column = LANGUAGES.index(language)

    def __call__(self, key: str, /, **args: Arg) -> str:
        template = PHRASES[key][self._column]
        return template.format_map({name: _Field(self, value) for name, value in args.items()})

    def tell(self, message: Message, **more: Arg) -> str:
        # A save outlives the wording: a key that is no longer known must not stop it from opening.
        return self(message.key, **more | message.args) if message.key in PHRASES else message.key

    def term(self, glossary: str, key: str) -> str:
        """A word of the game. One that the GM made up stays as it is."""
        if entry := GLOSSARY[glossary].get(key):
            return entry[self._column].partition("|")[0]
        if glossary in ("weapon", "armed") and key.startswith(SILVER):
            plain = self.term(glossary, key.removeprefix(SILVER))
            if glossary == "armed" and self.language == "en":
                return f"a {key}"
            return self("silver", weapon=plain)
        return key

    def decimal(self, number: float) -> str:
        return f"{number:.1f}".replace(".", "," if self.language == "fr" else ".")

    def percent(self, chance: float) -> str:
        """Never 0% for what may happen, nor 100% for what may not."""
        value = "<1" if 1e-9 < chance < 0.005 else ">99" if 0.995 <= chance < 1 - 1e-9 else f"{100 * chance:.0f}"
        return self("percent", value=value)

    def plural(self, number: int) -> bool:
        return abs(number) > 1 if self.language == "fr" else abs(number) != 1


class _Field:
    def __init__(self, voice: Voice, value: Arg) -> None:
        self.voice, self.value = voice, value

    def __format__(self, spec: str) -> str:
        voice, value = self.voice, self.value
        if isinstance(value, Message):
            return voice.tell(value)
        if isinstance(value, tuple) and spec == "and":
            return voice("and", first=value[:-1], last=value[-1]) if value[1:] else "".join(value)
        if isinstance(value, tuple):
            return ", ".join(format(_Field(voice, item), spec) for item in value)
        if isinstance(value, str) and spec == "de":
            return f"d'{value}" if fold(value).startswith(tuple("aeiou")) else f"de {value}"
        if isinstance(value, str):
            return voice.term(spec, value) if spec else value
        if "|" in spec:
            return f"{value} {spec.split('|')[voice.plural(value)]}"
        return format(value, spec).replace("-", "−")
