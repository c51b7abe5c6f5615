"""Drives the screen with Textual's pilot, and reads it back as plain text."""

import asyncio
import functools
from contextlib import asynccontextmanager

from textual import events

from nightpost.core.wording import Voice
from nightpost.saves.home import Settings
from nightpost.tui.app import Nightpost


def on_screen(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class User:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def _send(self, *sent):
        """All at once, as from a fast typist: the pilot's own `press` idles after each key."""
        for event in sent:
            self.app.post_message(event)
        for _ in range(2):
            await self.pilot.pause(0)
            await self.app.catch_up()
        await self.pilot.pause(0.02)
        if self.app.crash:
            raise self.app.crash

    async def press(self, *keys):
        await self._send(*(events.Key(key, {"space": " ", "plus": "+", "minus": "-"}.get(key)) for key in keys))

    async def type(self, text):
        await self._send(*(events.Key("enter", None) if c == "\n" else events.Key(c, c) for c in text))

    async def paste(self, text):
        await self._send(events.Paste(text))

    async def until(self, text):
        """For what another thread is working on."""
        async with asyncio.timeout(30):
            while text not in self.sees:
                await self._send()

    async def click(self, text, times=1):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text), y), times=times)
        await self._send()

    @property
    def lines(self):
        screen = self.app.screen
        return [strip.text for strip in screen._compositor.render_strips(screen.size)]

    @property
    def sees(self):
        return "\n".join(self.lines)

    @property
    def chronicle(self):
        return self.app.game.chronicle


@asynccontextmanager
async def user_of(game=None, language="en", size=(80, 24), **options):
    app = Nightpost(Settings(), Voice(language), game, **options)
    async with app.run_test(size=size) as pilot:
        user = User(app, pilot)
        await user.press()
        yield user
