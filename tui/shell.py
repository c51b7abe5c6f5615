"""What every screen can count on: a voice, a look, keys in order, pastes, and a soft landing."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol, runtime_checkable

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.widgets import Input

from ..core.text import clean
from ..core.wording import Voice
from ..saves.dropping import dropped
from ..saves.home import Settings
from .look import THEMES, AsciiOnly

PATIENCE = 1  # seconds that a key waits for the one before it


def _terminal_has_unicode() -> bool:
    return "utf" in (getattr(sys.__stdout__, "encoding", None) or "utf").lower()


@runtime_checkable
class TakesPastes(Protocol):
    def pasted(self, text: str) -> None: ...


class Shell(App[None]):
    CSS_PATH = Path(__file__).with_name("nightpost.tcss")
    ENABLE_COMMAND_PALETTE = False  # Textual's own only speaks English
    ALLOW_SELECT = False
    TITLE = "Nightpost"

    def __init__(self, settings: Settings, say: Voice, *, ascii: bool = False) -> None:
        super().__init__()
        self.settings, self.say = settings, say
        self.crash: Exception | None = None
        self._ascii, self._asked_for_ascii = AsciiOnly(), ascii
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        # Assigning the theme would have the style sheet parsed twice before the first frame.
        self.set_reactive(App.theme, settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self.apply_settings()

    def apply_settings(self) -> None:
        """Puts on the theme and the glyphs of the settings."""
        glyphs = "ascii" if self._asked_for_ascii else self.settings.glyphs
        self._ascii.enabled = glyphs == "ascii" or (glyphs == "auto" and not _terminal_has_unicode())
        self.theme = self.settings.theme

    @property
    def ascii(self) -> bool:
        return self._ascii.enabled

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([self._ascii] if self._ascii.enabled else [])]

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"quiet": "grey"}

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self.catch_up()
            if isinstance(event, events.Paste) and self._is_for_the_screen(text := clean(event.text).strip()):
                takers = [screen for screen in self.screen_stack if isinstance(screen, TakesPastes)]
                return takers[-1].pasted(text) if takers else None
        return await super().on_event(event)

    def _is_for_the_screen(self, paste: str) -> bool:
        """One line goes where the cursor is, unless it is a dropped file that no command is waiting for."""
        typing = isinstance(line := self.focused, Input) and (line.value or not isinstance(self.screen, TakesPastes))
        return "\n" in paste or (not typing and dropped(paste) is not None)

    async def catch_up(self) -> None:
        """Each widget has its own queue, so a key typed ahead would overtake a dialog that is still opening."""
        settled = None
        while settled is not (target := self.focused or self.screen):
            for node in (*target.ancestors_with_self[:-1], self.screen):
                done = asyncio.Event()
                if node.call_later(done.set):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(done.wait(), PATIENCE)
            settled = target

    def action_help_quit(self) -> None:
        self.notify(self.say("hint.quit"), markup=False)

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook here, and its own report would print every variable, secrets included.
        self.crash = self.crash or error
        self.exit()
