import compileall
import os
import pty
import select
import subprocess
import sys
from pathlib import Path

from timing import in_turn, long_game, ms, report

from helpers import BRAWL, ORDERS
from nightpost import core, saves, tui

NIGHTPOST = str(Path(sys.executable).with_name("nightpost"))
BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield from (Static(name) for name in ("one", "two", "three", "Combatants"))
Bare().run()
"""


def first_frame(command, peaks):
    """In a real terminal, until the word is drawn."""
    terminal, inner = pty.openpty()
    size = {"COLUMNS": "120", "LINES": "36", "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    process = subprocess.Popen(command, stdin=inner, stdout=inner, stderr=inner, env=os.environ | size)
    drawn = b""
    while b"Combatants" not in drawn:
        assert select.select([terminal], [], [], 20)[0], drawn
        drawn += os.read(terminal, 1 << 16)
    status = Path(f"/proc/{process.pid}/status")
    peaks.append(int(status.read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0]) if status.exists() else 0)
    process.kill()
    process.wait()
    os.close(terminal)
    os.close(inner)


def compile_all():
    for layer in (core, saves, tui):
        compileall.compile_dir(layer.__path__[0], quiet=2)  # as pip does


def main():
    compile_all()
    script = f"{BRAWL}round\n{ORDERS}resolve".encode()
    us, them = in_turn(
        lambda: subprocess.run([NIGHTPOST, "run", "-"], input=script, capture_output=True, check=True),
        lambda: subprocess.run([sys.executable, "-c", "import msgspec"], check=True),
        rounds=31,
    )
    report(
        "run, one round", f"{ms(us)}, importing msgspec {ms(them)}, {us / them:.2f} times", "2 times", us <= 2 * them
    )

    long_game("long", 300).close()
    peaks = []
    us, them = in_turn(
        lambda: first_frame([NIGHTPOST, "open", "long"], peaks), lambda: first_frame([sys.executable, "-c", BARE], [])
    )
    found = f"{ms(us)}, bare Textual {ms(them)}, {us / them:.2f} times"
    report("first frame, 300 rounds", found, "1.5 times", us <= 1.5 * them)
    report("memory at that frame", f"{max(peaks) / 1024:.0f} MB", "100 MB", max(peaks) < 100 * 1024)
