"""The one place where the game finds its words. They are data, under `locales`."""

from .languages import GLOSSARY, LANGUAGES
from .voice import Voice, in_each_language

__all__ = ["GLOSSARY", "LANGUAGES", "Voice", "in_each_language"]
