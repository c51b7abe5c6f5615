"""The system's clipboard: copying to it by every road, and reading the HTML that a browser leaves on it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple

from textual.app import App

PATIENCE = 3  # seconds


class Copy(NamedTuple):
    done: bool  # whether the system's clipboard is known to hold it
    failed: tuple[str, ...] = ()  # the programs that were there, and did not take it


def copy(app: App[None], text: str) -> Copy:
    """The terminal is given it too, but many drop a copy without a word."""
    app.copy_to_clipboard(text)
    if "TMUX" in os.environ:
        _give(["tmux", "load-buffer", "-w", "-"], text.encode())
    return to_the_system(text)


def to_the_system(text: str) -> Copy:
    if sys.platform == "win32":
        import pyperclip

        with suppress(pyperclip.PyperclipException, OSError):
            pyperclip.copy(text)
            return Copy(True)
        return Copy(False, ("Windows",))
    failed = []
    for command in _copiers():
        if shutil.which(command[0]):
            if _give(command, text.encode("utf-16-le" if command[0] == "clip.exe" else "utf-8")):
                return Copy(True)
            failed.append(command[0])
    return Copy(False, tuple(failed))


def _copiers() -> list[list[str]]:
    wayland, x11 = (bool(os.environ.get(variable)) for variable in ("WAYLAND_DISPLAY", "DISPLAY"))
    on_x11 = [["xclip", "-selection", "clipboard"], ["xsel", "--clipboard", "--input"]]
    # clip.exe is there under WSL, where the browser is on the Windows side.
    return [["clip.exe"], *[["pbcopy"]] * (sys.platform == "darwin"), *[["wl-copy"]] * wayland, *on_x11 * x11]


def _give(command: list[str], data: bytes) -> bool:
    """These programs stay behind to serve the clipboard, so a pipe from them would never close."""
    utf8 = {**os.environ, "LC_CTYPE": "UTF-8"} if command == ["pbcopy"] else None
    with suppress(OSError, subprocess.SubprocessError):
        unheard = subprocess.DEVNULL
        return not subprocess.run(
            command, input=data, stdout=unheard, stderr=unheard, timeout=PATIENCE, env=utf8
        ).returncode
    return False


def html() -> str:
    """A terminal only pastes plain text. Nothing, where the clipboard has no HTML or cannot be asked."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "win32":
            return _decoded(_without_header(_from_windows()))
        for command in _commands():
            if shutil.which(command[0]) and (data := _output(command)):
                return _decoded(_unhexed(data) if command[0] == "osascript" else data)
    return ""


def has_a_desktop() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("WAYLAND_DISPLAY", "DISPLAY")))


def missing_tool() -> str:
    """The package that would let `html` work on this desktop."""
    tools = [command[0] for command in _commands()]
    if not tools or any(map(shutil.which, tools)):
        return ""
    return "wl-clipboard" if tools[0] == "wl-paste" else tools[0]


def _commands() -> list[list[str]]:
    if sys.platform == "darwin":
        return [["osascript", "-e", "the clipboard as «class HTML»"]]
    desktops = {
        "WAYLAND_DISPLAY": ["wl-paste", "--no-newline", "--type", "text/html"],
        "DISPLAY": ["xclip", "-selection", "clipboard", "-out", "-target", "text/html"],
    }
    return [command for variable, command in desktops.items() if os.environ.get(variable)]


def _output(command: list[str]) -> bytes:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
    return b"" if done.returncode else done.stdout


def _unhexed(data: bytes) -> bytes:
    """AppleScript prints `«data HTML3C70…»`."""
    found = re.search(rb"data HTML([0-9A-Fa-f]*)", data)
    return bytes.fromhex(found[1].decode()) if found else b""


def _without_header(data: bytes) -> bytes:
    """Windows puts a few lines of offsets before the page."""
    return data[max(0, data.find(b"<")) :].partition(b"\0")[0]


def _decoded(data: bytes) -> str:
    """Older Firefoxes give UTF-16."""
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff") or data[1:2] == b"\0"
    return data.decode("utf-16" if wide else "utf-8", "replace")


if sys.platform == "win32":

    def _from_windows() -> bytes:
        import ctypes
        from ctypes import wintypes

        user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        user.GetClipboardData.restype, kernel.GlobalLock.restype = wintypes.HANDLE, wintypes.LPVOID
        kernel.GlobalSize.restype = ctypes.c_size_t
        kernel.GlobalLock.argtypes = kernel.GlobalSize.argtypes = kernel.GlobalUnlock.argtypes = [wintypes.HANDLE]
        if not user.OpenClipboard(None):
            return b""
        try:
            handle = user.GetClipboardData(user.RegisterClipboardFormatW("HTML Format"))
            if not handle or not (address := kernel.GlobalLock(handle)):
                return b""
            data = ctypes.string_at(address, kernel.GlobalSize(handle))
            kernel.GlobalUnlock(handle)
            return data
        finally:
            user.CloseClipboard()
