"""Copying, by every road: many terminals drop the first without a word."""

import os
import subprocess
from contextlib import suppress

from textual.app import App


def copy(app: App[None], text: str) -> bool:
    """Whether the system's clipboard is known to hold it."""
    import pyperclip

    app.copy_to_clipboard(text)
    if "TMUX" in os.environ:
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(["tmux", "load-buffer", "-w", "-"], input=text.encode(), capture_output=True, timeout=1)
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError, ValueError):
        return False
    return True
