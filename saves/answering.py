"""Answers the requests that concern more than the fight: undo, files, posts, odds and simulations."""

import os
from pathlib import Path
from typing import assert_never

from msgspec import structs

from ..core import limits
from ..core.engine import bench
from ..core.engine.declaring import vet_any_time
from ..core.engine.history import Redid, Undid
from ..core.forum.reading import Reading, Thread
from ..core.forum.reading.downtime import read_evenings
from ..core.forum.sheets.account import guess, told
from ..core.forum.sheets.own import write_sheet
from ..core.forum.threads import Paste
from ..core.model import requests as r
from ..core.model.combatant import Combatant
from ..core.model.commands import Adopt, Command, Narrate, Publish, Set
from ..core.model.definitions import Definition
from ..core.model.message import message
from ..core.model.orders import Attack
from ..core.refusal import Malformed
from ..core.rules.systems import system_of
from ..core.solo.casting import cast, cast_bundled
from ..core.solo.fights import FIGHTS, fights_for
from ..core.solo.simulation import Results, findings, simulation_report, unattended
from ..core.syntax.cursor import phrases
from ..core.syntax.names import key
from ..core.syntax.parse import available
from ..core.syntax.restate import restated
from ..core.syntax.write import write_chores, write_orders
from ..core.views.evenings import Evening, objections
from ..core.views.odds import odds_in_words
from ..core.views.powers import describe, powers_to_list, title
from ..core.views.report import Report, odds_report
from ..core.views.sheet import in_lines, sheet_of, standing_of
from ..core.views.when import when
from ..core.wording import Voice
from . import chance, library, own_files, posts
from .dropping import path_of
from .files import read_sheet_file, read_text
from .shelf import file_stem
from .simulating import batches
from .transaction import Transaction

DRAFTS = {
    r.PublicPost: "post",
    r.PrivateNote: "note",
    r.PrivateNotes: "notes",
    r.Card: "card",
    r.Guide: "guide",
    r.Reminder: "remind",
    r.WholeLog: "log",
}
_NOTHING_ELSE: Report = {"alternatives": [], "private": "", "notes": []}


def answer(play: Transaction, request: r.Request, said: str) -> None:
    if isinstance(request, r.Alone):
        from . import playing_alone  # its tables come with it

        return playing_alone.answer(play, request, said)
    match request:
        case r.Undo():
            _undo(play)
        case r.Redo():
            _redo(play)
        case r.AddTemplate():
            _add_template(play, request, said)
        case r.BringOn(fight):
            _bring_on(play, fight)
        case r.Import():
            _import(play, request, said)
        case r.Keep(who):
            _keep(play, play.chronicle[who])
        case r.Export(who, path):
            _export(play, play.chronicle[who], path)
        case r.Read():
            _read(play, request)
        case r.ChooseDialect(dialect):
            posts.dialect_named(dialect)
            play.do(said, [Set("dialect", dialect)])
        case r.PublicPost() | r.PrivateNote() | r.PrivateNotes() | r.Card() | r.Guide() | r.Reminder() | r.WholeLog():
            _draft(play, request)
        case r.Story():
            _tell_the_story(play, request)
        case r.PublishPost(dialect):
            _publish(play, dialect, said)
        case r.AskOdds():
            _odds(play, request)
        case r.ListPowers(who):
            _list_powers(play, who)
        case r.ShowSheet(who):
            fighter = bench.as_they_stand(play.chronicle, who)
            play.outcome.shown += [fighter.name, *in_lines(sheet_of(play.chronicle, fighter, play.say), play.say)]
        case r.ShowCast():
            _list_the_cast(play)
        case r.Load(path):
            _load(play, path, said)
        case r.Simulate(fights):
            _simulate(play, fights)
        case r.Help():
            _help(play)
        case _:
            assert_never(request)
    return None


def _undo(play: Transaction) -> None:
    play.take(Undid())
    undone = play.history.undone[-1]
    play.outcome.withdraw(undone.events)
    play.notify(message("undone", said=restated(undone.said, play.chronicle, play.say)))
    if undone.published:
        play.notify(message("undone.published"))


def _redo(play: Transaction) -> None:
    before = play.chronicle
    play.take(Redid())
    redone = play.history.done[-1]
    play.notify(message("redone", said=restated(redone.said, before, play.say)))
    play.outcome.shown += redone.events


def _add_template(play: Transaction, request: r.AddTemplate, said: str) -> None:
    chronicle = play.chronicle
    if kept := library.find(request.template, chronicle):
        kept = kept.sparing(chronicle, kept.name)
        for remark in kept.remarks:
            play.notify(remark)
        added = cast(chronicle, kept.add(), request)
        if added[0].name == kept.name:  # nicknames and handles belong to the character, not to numbered copies
            added[0] = kept.nicknamed(added[0], chronicle)
        play.do(said, [*kept.preparations(chronicle), *added])
    else:
        play.do(said, cast_bundled(chronicle, request, play.say))


def _bring_on(play: Transaction, title: str) -> None:
    say, fitting = play.say, fights_for(system_of(play.chronicle))
    name = phrases("scene").get(key(title), "")
    if name not in fitting:
        raise Malformed("scene.unknown", name=title, choices=tuple(say.term("scene", each) for each in fitting))
    for foe, count in FIGHTS[name].foes.items():
        _add_template(play, r.AddTemplate(foe, count), f"add {count} {foe}")
    opening = say(f"scene.{name}")
    play.do(f"narrate {opening}", [Narrate(opening)])


def _import(play: Transaction, request: r.Import, said: str) -> None:
    from ..core.forum.sheets.importing import as_asked, read_sheets  # its readers take 50 ms to import

    chronicle, say = own_files.with_the_folder(play.chronicle), play.say
    proposals = as_asked(read_sheets(read_sheet_file(path_of(request.path)), chronicle), request)
    if len(proposals) > limits.FIGHTERS:
        raise Malformed("sheet.too-many", count=len(proposals))
    for proposal in proposals:
        play.do(said, proposal.commands(play.chronicle))
        play.outcome.shown += [proposal.name] * (len(proposals) > 1) + told(proposal, chronicle, say)
        play.outcome.extras.setdefault("sheets", {})[proposal.name] = {
            "doubts": [guess(doubt, say) for doubt in proposal.doubts],
            "remarks": [say.tell(remark) for remark in proposal.remarks],
            "skipped": proposal.skipped,
        }


def _keep(play: Transaction, fighter: Combatant) -> None:
    library.keep(play, fighter)
    play.notify(message("kept", name=fighter.name))


def _export(play: Transaction, fighter: Combatant, file: str) -> None:
    path = Path(os.path.expanduser(file or f"{file_stem(fighter.name)}.txt")).absolute()
    if os.path.exists(path):
        raise Malformed("file.exists", path=str(path))
    play.write(path, write_sheet(play.chronicle, fighter, play.say))
    play.notify(message("written", path=str(path)))


def _read(play: Transaction, request: r.Read) -> None:
    chronicle, say = play.chronicle, play.say
    paste = Paste(read_text(path_of(request.path), limits.PAGE), author=request.author)
    if evenings := read_evenings(paste, chronicle, play.history.last_posts):
        return _tell_evenings(play, evenings)
    thread = Thread(paste, chronicle, play.history.last_posts)
    play.outcome.readings = thread.readings or [Reading(request.author, [], doubts=[message(thread.why_empty)])]
    for note in thread.notes:
        play.notify(note)
    for reading in play.outcome.readings:
        orders, *others = [write_orders(chronicle, orders, say) for orders in reading.choices or [()]]
        play.outcome.shown.append(say("declared.own", who=reading.author(chronicle, say), orders=orders))
        play.outcome.shown += [f"  {say('reading.or', orders=other)}" for other in others if other]
        play.outcome.shown += [f"  {remark}" for remark in reading.remarks(say)]
    return None


def _tell_evenings(play: Transaction, evenings: list[Evening]) -> None:
    say, readings = play.say, dict[str, object]()
    for evening in evenings:
        name, chores = play.chronicle[evening.plan.who].name if evening.plan.who else "?", evening.plan.chores
        play.outcome.shown.append(say("declared.own", who=name, orders=write_chores(chores, say)))
        found = evening.doubts + objections(play.chronicle, evening.plan)
        play.outcome.shown += [f"  ? {say.tell(doubt)}" for doubt in found]
        doubts = list(map(Voice().tell, found))
        readings[name] = {"orders": write_chores(chores), "doubts": doubts} | _NOTHING_ELSE
    play.outcome.readings, play.outcome.extras["readings"] = [], readings


def _show(play: Transaction, kind: str, parts: list[str]) -> None:
    play.outcome.post, play.outcome.post_kind = parts, kind
    play.outcome.shown += [f"\n{part}\n" for part in parts]


def _draft(play: Transaction, request: r.Draft) -> None:
    drafts = posts.draft(play.history, request, play.say)
    play.outcome.readers = [reader for reader, _ in drafts]
    _show(play, DRAFTS[type(request)], [part for _, part in drafts])


def _tell_the_story(play: Transaction, request: r.Story) -> None:
    if request == r.Story(request.format) and request.format in posts.dialect_names():  # the GM's own, of that name
        return _draft(play, r.WholeLog(request.format))
    play.outcome.story_file = (
        "story" + "-secrets" * request.secrets + {"html": ".html", "markdown": ".md"}[request.format]
    )
    return _show(play, "story", [posts.story(play.history, request, play.game, play.say)])


def _publish(play: Transaction, dialect: str, said: str) -> None:
    commands: list[Command] = [Publish(chance.fresh_secret())]
    parts = posts.final(play.history, dialect, play.say, commands[0])
    if dialect and dialect != play.chronicle.options.get("dialect"):
        commands.insert(0, Set("dialect", dialect))
    play.do(said, commands, post=parts)
    play.published.append((play.chronicle.published, parts))
    _show(play, "publish", parts)


def _odds(play: Transaction, request: r.AskOdds) -> None:
    targets = (target for order in request.orders for target in order.targets)
    chronicle, say = bench.as_if_here(play.chronicle, (request.who, *targets)), play.say
    fighter = chronicle[request.who]
    vet_any_time(chronicle, fighter, request.orders)
    casts = system_of(chronicle).forecast(chronicle, fighter, request.orders)
    if not (attacks := [(cast.order, cast.odds) for cast in casts if cast.odds]):
        raise Malformed("odds.too-far" if any(isinstance(cast.order, Attack) for cast in casts) else "odds.no-attack")
    play.outcome.extras["odds"] = odds_report(attacks[0][1]) | {"attacks": [odds_report(odds) for _, odds in attacks]}
    for order, odds in attacks:
        orders = write_orders(chronicle, [structs.replace(order, otherwise=None)], say)
        play.notify(message("declared.own", who=orders, orders=odds_in_words(odds, say)))


def _list_powers(play: Transaction, who: int) -> None:
    chronicle = play.chronicle if who else own_files.with_the_folder(play.chronicle)
    for power in powers_to_list(chronicle, who):
        what = describe(power, play.say, system_of(chronicle))
        play.outcome.shown.append(play.say("running.named", name=title(power, play.say), what=what))


def _list_the_cast(play: Transaction) -> None:
    chronicle, say = play.chronicle, play.say
    play.outcome.shown.append(when(chronicle, say))
    for fighter in bench.cast(chronicle):
        standing = standing_of(chronicle, fighter, say) + [say("view.benched")] * chronicle.is_benched(fighter.number)
        play.outcome.shown.append(say("view.line", title=fighter.name, items=tuple(standing)))


def _load(play: Transaction, file: str, said: str) -> None:
    stored = play.chronicle.definitions
    paths = [path_of(file)] if file else list(own_files.shelf().files().values())
    if not paths:
        raise own_files.nothing_to_load()
    found: list[Definition] = []
    for path in paths:
        found += own_files.read(path, [*stored, *found])
    latest = {each.slot: each for each in found}.values()
    if changed := [each for each in latest if each not in stored]:
        play.do(said, map(Adopt, changed))
    play.notify(message("own.loaded", count=len(latest), changed=len(changed)))


def _simulate(play: Transaction, fights: int) -> None:
    results = sum(batches(unattended(play.chronicle), fights, all_cores=play.all_cores), Results())
    play.outcome.extras["simulation"] = simulation_report(play.chronicle, results)
    for finding in findings(play.chronicle, results, play.say):
        play.notify(finding)


def _help(play: Transaction) -> None:
    say = play.say
    play.outcome.shown += [
        f"{say(f'usage.{name}')}\n    {say(f'does.{name}')}" for name in ("orders", "plan", *available(play.chronicle))
    ]
