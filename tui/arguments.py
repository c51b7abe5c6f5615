"""The arguments of the `nightpost` command. argparse's own sentences are English, so each is replaced."""

import argparse
from functools import partial
from typing import NoReturn

from ..core.wording import LANGUAGES, Voice


class _Parser(argparse.ArgumentParser):
    def __init__(self, say: Voice, prog: str, description: str | None = None, **_: object) -> None:
        # With a given width, argparse does not ask the terminal for one.
        layout = partial(argparse.HelpFormatter, width=78)
        super().__init__(prog, description=description, formatter_class=layout, add_help=False)
        self.say, self.group = say, self.add_argument_group(say("cli.arguments"))
        unset = argparse.SUPPRESS  # so that they may stand before the program, or after it
        self.group.add_argument("-h", "--help", action="help", help=say("cli.help"))
        self.group.add_argument("--language", choices=LANGUAGES, default=unset, help=say("cli.language"))
        self.group.add_argument("--ascii", action="store_true", default=unset, help=say("cli.ascii"))

    def error(self, message: str) -> NoReturn:
        self.exit(2, self.format_usage() + self.say("cli.misused", program=self.prog) + "\n")


def read_arguments(words: list[str], say: Voice) -> argparse.Namespace:
    asked = (language for language in LANGUAGES if f"--language {language}" in " ".join(words).replace("=", " "))
    say = Voice(next(asked, say.language))
    parser = _Parser(say, "nightpost", say("cli.about"))
    programs = parser.add_subparsers(dest="program", title=say("cli.programs"))
    _, open_, run, verify = (
        programs.add_parser(name, help=say(f"cli.{name}"), say=say).group for name in ("demo", "open", "run", "verify")
    )
    game, file = say("cli.game"), say("cli.file")
    open_.add_argument("game", metavar=game)
    run.add_argument("file", metavar=file, help=say("cli.run.file"))
    run.add_argument("--game", metavar=game, help=say("cli.run.game"))
    run.add_argument("--json", action="store_true", help=say("cli.run.json"))
    verify.add_argument("files", nargs="+", metavar=file)
    return parser.parse_args(words)
