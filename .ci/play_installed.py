"""Imports every installed module, then plays the demo's first round on the screen."""

import asyncio
import importlib
import pkgutil

import nightpost
from nightpost.core.wording import Voice
from nightpost.saves.home import Settings
from nightpost.saves.starting import open_demo
from nightpost.tui.app import Nightpost


async def play():
    app = Nightpost(Settings(), Voice(), open_demo(Voice()))
    async with app.run_test() as pilot:
        await pilot.press("enter", "a", "1", "enter")
    assert app.crash is None, app.crash
    assert app.game.chronicle.scene.round == 2


for module in pkgutil.walk_packages(nightpost.__path__, "nightpost."):
    importlib.import_module(module.name)
asyncio.run(play())
