"""What a paste is: posts, sheets or commands."""

from contextlib import suppress
from typing import Literal

from ..model.commands import Declare
from ..model.fight import Fight
from ..refusal import Malformed, Refusal
from ..rules.systems import each_system, system_of
from ..syntax.cursor import Words
from ..syntax.names import directory, key
from ..syntax.parse import parse
from ..text import clean
from ..wording import LANGUAGES, Voice
from .sheets import is_json, read_sheets
from .sheets.proposal import Proposal
from .threads import Paste, cut
from .threads.authors import Authors
from .threads.calls import calls_in
from .threads.slips import slips_in

FEWEST_TRAITS = 3  # a post may well quote a pool of two
SAMPLE = 50  # lines


def kind_of(paste: str, fight: Fight) -> Literal["posts", "sheets", "commands"]:
    if _is_a_script(paste, fight):
        return "commands"
    if is_json(paste):
        return "sheets"
    if fight.roster and _answers_a_call(paste, fight):
        return "posts"
    try:
        proposals = read_sheets(paste, fight)
    except Refusal:
        return "posts" if fight.roster else "sheets"
    traits = max(sum(item.key == "trait" for item in proposal.items) for proposal in proposals)
    newcomer = any(proposal.name and key(proposal.name) not in directory(fight) for proposal in proposals)
    mid_round = fight.phase == "declaring" and not newcomer
    return "sheets" if traits >= FEWEST_TRAITS * (1 + 2 * mid_round) or not fight.roster else "posts"


def holds_a_slip(text: str, fight: Fight) -> bool:
    return any(slips_in(text, Authors(fight)))


def _answers_a_call(paste: str, fight: Fight) -> bool:
    """The GM's own post names so many traits that it would pass for a sheet."""
    text = clean(paste)
    if (
        holds_a_slip(text, fight)
        or any(calls_in(text))
        or any(say("post.state") in text for say in map(Voice, LANGUAGES))
    ):
        return True
    posts = cut(Paste(paste[-SAMPLE * 1000 :]), fight).posts if fight.phase == "declaring" else []
    return any(post.signed and post.who and "((" in post.body for post in posts)


def first_sheet(paste: str) -> tuple[Fight, Proposal]:
    """Outside any game: an empty table under the rules that use most of the sheet, and the sheet."""
    found = []
    for table in (Fight("", "", preset) for preset in each_system()):
        with suppress(Refusal):
            proposal = read_sheets(paste, table)[0]
            found.append((sum(map(proposal.has, system_of(table).traits(proposal.kind))), table, proposal))
    if not found:
        raise Malformed("paste.no-game")
    return max(found, key=lambda each: each[0])[1:]


def _is_a_script(paste: str, fight: Fight) -> bool:
    """Later lines may name fighters that earlier ones add, so only the first is read in full."""
    lines = [line.strip("! \t") for line in paste.split("\n", SAMPLE)[:SAMPLE]]
    lines = [line[:500] for line in lines if line and not line.startswith("#")]
    try:
        first = parse(lines[0], fight) if lines else None
    except Refusal:
        return False
    commands = [bool(Words(line, fight).term("command")) for line in lines]
    plain = all(is_command or ":" in line for is_command, line in zip(commands, lines, strict=True))
    return plain and first is not None and (any(commands) or not isinstance(first, Declare))
