import asyncio
from statistics import median
from time import perf_counter

from textual import events
from timing import long_game, ms, report

from nightpost.core.wording import Voice
from nightpost.saves.home import Settings
from nightpost.tui.app import Nightpost


class Watched(Nightpost):
    """Notes when each frame has been turned into the terminal's codes."""

    painted = 0.0

    def _display(self, screen, renderable):
        if hasattr(renderable, "render_segments"):
            renderable.render_segments(self.console)
            self.painted = perf_counter()


async def to_repaint(app, key):
    """Until the last frame that the key causes."""
    start = perf_counter()
    app.post_message(events.Key(key, None))
    await asyncio.sleep(0.15)
    while app.painted < start:  # the first command also loads the dialogs
        assert perf_counter() - start < 5, key
        await asyncio.sleep(0.15)
    return app.painted - start


async def measure():
    game = long_game("crowd", 0, fighters=200)
    while len(game.history.log) < 50_000:
        game.must("round\nresolve")
    game.must("round\nauto")
    app = Watched(Settings(), Voice(), game)
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.pause(1)
        times = {"log": [await to_repaint(app, "pageup") for _ in range(21)], "command": []}
        for number in range(21):
            app.screen.line.write(f"hurt Thug {number + 1} 1 lethal")
            await pilot.pause(0.05)
            times["command"].append(await to_repaint(app, "enter"))
        times["undo"] = [await to_repaint(app, "ctrl+z") for _ in range(21)]
        await pilot.press("tab")
        times["roster"] = [await to_repaint(app, "down") for _ in range(41)]
    for what, most in (("roster", 16), ("log", 16), ("command", 50), ("undo", 50)):
        took = median(times[what])
        report(f"key to repaint, {what}", ms(took), f"{most} ms", took * 1000 <= most)


def main():
    asyncio.run(measure())
