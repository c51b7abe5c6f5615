"""What the `nightpost` command can do. It loads Textual, a quarter of a second, only to open the screen."""

import io
import os
import sys
from pathlib import Path

import msgspec

from ..core.refusal import Refusal
from ..core.text import clean
from ..core.wording import Voice
from ..saves.files import read_stream, read_text
from ..saves.home import Settings
from ..saves.open_game import OpenGame
from ..saves.outcome import Outcome


class Asked(msgspec.Struct):
    program: str | None = None
    game: str | None = None
    file: str = ""
    files: list[str] = []
    json: bool = False
    language: str = ""
    ascii: bool = False


def _asked(words: list[str], say: Voice) -> Asked:
    """The usual forms are spared argparse, which takes a tenth of a script's time."""
    match words:
        case [] | ["demo"]:
            return Asked(words[0] if words else None)
        case ["open", game] if not game.startswith("-"):
            return Asked("open", game)
        case ["run", file, *flags] if flags in ([], ["--json"]) and (file == "-" or not file.startswith("-")):
            return Asked("run", file=file, json=bool(flags))
    from .arguments import read_arguments

    return Asked(**vars(read_arguments(words, say)))


def main(argv: list[str] | None = None) -> int:
    settings = Settings.load()
    args = _asked(sys.argv[1:] if argv is None else argv, Voice(settings.spoken))
    say = Voice(args.language or settings.spoken)
    try:
        if args.program in ("run", "verify") or not sys.stdout.isatty():
            _speak_unicode()
        if args.program == "run":
            return _run(args.file, args.game, say, as_json=args.json)
        if args.program == "verify":
            return _verify(args.files, say)
        if args.program is None and not sys.stdout.isatty():
            return _list(say)
        from .app import launch

        return launch(settings, say, args.game, demo=args.program == "demo", ascii=args.ascii)
    except Refusal as refusal:
        print(say.tell(refusal.message), file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from ..saves.crash import report_crash

        print(say.tell(report_crash(error)), file=sys.stderr)
    return 1


def _speak_unicode() -> None:
    """A post is UTF-8 whatever the locale, since it goes to a file or to another program."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _read(file: str) -> str:
    return read_stream(sys.stdin.buffer, file) if file == "-" else read_text(Path(file))


def _run(file: str, name: str | None, say: Voice, *, as_json: bool) -> int:
    try:
        script = _read(file)
        game = OpenGame(name, say.language, all_cores=True)
    except Refusal as refusal:
        if as_json:
            nothing = Outcome(OpenGame().history)
            nothing.refusal, refusal.line = refusal, 0
            print(msgspec.json.encode(nothing.report()).decode())
        raise
    for notice in game.notices:
        print(say.tell(notice), file=sys.stderr)
    try:
        outcome = game.play(script)
    finally:
        for notice in game.close():
            print(say.tell(notice), file=sys.stderr)
    if text := msgspec.json.encode(outcome.report()).decode() if as_json else outcome.text(say):
        print(text, flush=True)
    if outcome.refusal:
        print(say("line", line=outcome.refusal.line, reason=outcome.refusal.message), file=sys.stderr)
    return bool(outcome.refusal)


def _verify(files: list[str], say: Voice) -> int:
    from ..core.forum.verify import verify

    inside = ([str(path) for path in Path(file).glob("post-*.txt")] or [file] for file in files)  # a game's folder
    verdict = verify("\n".join(_read(file) for each in inside for file in each))
    for line in (*verdict.notes, *verdict.faults):
        print(say.tell(line))
    return bool(verdict.faults)


def _list(say: Voice) -> int:
    from ..saves.catalogue import entries

    print("\n".join(f"{clean(entry.name)} · {entry.standing(say)}" for entry in entries()) or say("cli.no-games"))
    return 0
