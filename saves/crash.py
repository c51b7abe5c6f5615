"""The report of an error that nobody foresaw."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from ..core.model.message import Message, message
from ..core.refusal import Refusal
from .files import write
from .home import folder


def report_crash(error: BaseException) -> Message:
    """Only the error's type and the lines of code: its text and the variables might hold a secret."""
    cause = getattr(error, "error", None) or error  # Textual wraps a worker's error
    frames = traceback.extract_tb(cause.__traceback__)
    lines = [
        f"Python {platform.python_version()} on {platform.system()}",
        *(
            f"{'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno} in {frame.name}: {frame.line}"
            for frame in frames
        ),
        type(cause).__qualname__,
    ]
    path = folder("reports") / f"error-{datetime.now():%Y%m%d-%H%M%S}.txt"
    try:
        write(path, "\n".join(lines).encode() + b"\n")
    except Refusal as refusal:
        return message("crash.unreported", why=refusal.message)
    return message("crash", path=str(path))
