"""Each desktop's way of giving the clipboard's HTML, with its program stood in for."""

import subprocess

import pytest

from nightpost.tui import clipboard as board
from nightpost.tui.clipboard import Copy, html, to_the_system

PAGE = "<b>Maëlle</b>"


@pytest.fixture
def desktop(monkeypatch):
    def set_up(platform, variables, programs):
        monkeypatch.setattr(board.sys, "platform", platform)
        for variable in ("DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.setenv(variable, "1" * (variable in variables))

        def run(command, **_):
            if isinstance(answer := programs[command[0]], Exception):
                raise answer
            return subprocess.CompletedProcess(command, answer is None, answer)

        monkeypatch.setattr(board.shutil, "which", programs.__contains__)
        monkeypatch.setattr(board.subprocess, "run", run)

    return set_up


@pytest.mark.parametrize(
    ("platform", "variables", "programs", "found"),
    [
        ("linux", ["DISPLAY"], {"xclip": PAGE.encode()}, PAGE),
        ("linux", ["DISPLAY"], {"xclip": PAGE.encode("utf-16")}, PAGE),
        ("linux", ["WAYLAND_DISPLAY"], {"wl-paste": PAGE.encode()}, PAGE),
        ("linux", ["WAYLAND_DISPLAY", "DISPLAY"], {"wl-paste": None, "xclip": PAGE.encode()}, PAGE),
        ("darwin", [], {"osascript": f"«data HTML{PAGE.encode().hex().upper()}»\n".encode()}, PAGE),
        ("darwin", [], {"osascript": None}, ""),
        ("linux", ["DISPLAY"], {"xclip": subprocess.TimeoutExpired("xclip", 3)}, ""),
        ("linux", [], {"xclip": PAGE.encode()}, ""),
    ],
)
def test_html(desktop, platform, variables, programs, found):
    desktop(platform, variables, programs)
    assert html() == found


def test_windows_puts_a_header_before_the_page(desktop, monkeypatch):
    desktop("win32", [], {})
    data = b"Version:0.9\r\nStartHTML:0000000105\r\nSourceURL:about:blank\r\n" + PAGE.encode() + b"\0\0junk"
    monkeypatch.setattr(board, "_from_windows", lambda: data, raising=False)
    assert html() == PAGE


def test_a_missing_program_is_named(desktop):
    desktop("linux", ["DISPLAY"], {})
    assert (html(), board.missing_tool()) == ("", "xclip")
    desktop("linux", ["DISPLAY"], {"xclip": None})
    assert board.missing_tool() == ""


@pytest.mark.parametrize(
    ("variables", "programs", "copy"),
    [
        (["WAYLAND_DISPLAY"], {"wl-copy": b""}, Copy(True)),
        (["WAYLAND_DISPLAY"], {"wl-copy": None}, Copy(False, ("wl-copy",))),
        (["WAYLAND_DISPLAY", "DISPLAY"], {"wl-copy": None, "xclip": b""}, Copy(True)),
        (["DISPLAY"], {"xclip": subprocess.TimeoutExpired("xclip", 3)}, Copy(False, ("xclip",))),
        ([], {"clip.exe": OSError()}, Copy(False, ("clip.exe",))),
        ([], {"xclip": b""}, Copy(False)),
    ],
)
def test_a_copy_is_done_only_if_a_program_took_it(desktop, variables, programs, copy):
    desktop("linux", variables, programs)
    assert to_the_system("é") == copy
