import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import BRAWL, SALON, named, offered, played, read
from nightpost.core import Refusal
from nightpost.core.forum.threads.slips import BLANK, write_slip
from nightpost.core.forum.writing.dialects import DIALECTS
from nightpost.core.syntax.names import quote
from nightpost.core.syntax.parse import parse
from nightpost.core.syntax.write import write_orders
from nightpost.core.wording import LANGUAGES, Voice
from strategies import random_order, random_orders

AWKWARD = """
add Jean-Luc d'Arc (le Vieux): vampire, npc
add Will: mortal, npc
add Will Power 2: mortal, npc
add 狼 R2: mortal, npc
"""
TABLE = BRAWL + "alias Ana: nightowl\nalias Bo: darkbob\nround\n"

PHONES = {
    "as written": lambda slip: slip,
    "curly quotes": lambda slip: re.sub(r'"([^"]*)"', r"“\1”", slip).replace("d'Arc", "d’Arc"),
    "German quotes": lambda slip: re.sub(r'"([^"]*)"', r"„\1“", slip),
    "French spacing": lambda slip: re.sub(r"(?<=R\d):", "\xa0:", slip).replace("((", "(( "),
    "a full stop": lambda slip: slip.removesuffix(" ))") + ".))",
    "the dots left in": lambda slip: re.sub(r"(?<=R\d): ", ": … ", slip, count=1),
    "a long dash": lambda slip: slip.replace("diff -", "diff –"),
    "the round in full": lambda slip: slip.replace("Ana R1", "ana round 1"),
}


def filled(chronicle, orders, language):
    return write_slip("Ana", chronicle.scene.round).replace(BLANK, write_orders(chronicle, orders, Voice(language)))


@pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])
@settings(max_examples=settings().max_examples * 3)
@given(
    seed=st.integers(),
    language=st.sampled_from(LANGUAGES),
    phone=st.sampled_from(sorted(PHONES)),
    words=st.text("abé ;,:()!?+1", min_size=1, max_size=12).map(lambda text: " ".join(f"a{text}a".split())),
)
def test_every_order_that_is_written_is_read_back(opening, seed, language, phone, words):
    chronicle, chance = played(opening + AWKWARD + "round").chronicle, random.Random(seed)
    ana = chronicle[1]
    line = random_orders(chance, chronicle, ana).replace('"a trick"', quote(words))
    line += chance.choice(["", f"; {random_order(chance, chronicle, ana)} if attacked otherwise wait"])
    try:
        orders = parse(f"Ana: {line}", chronicle).orders
    except Refusal:
        return
    [reading] = read(f"She moves.\n{PHONES[phone](filled(chronicle, orders, language))}", chronicle)
    assert (reading.who, reading.orders) == (1, orders)
    assert not [doubt for doubt in reading.doubts if doubt.key.startswith("doubt.")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_call_is_no_order_however_it_comes_back(dialect, language):
    game = played(TABLE, language=language)
    call = "\n".join(game.must(f"publish {dialect}").post)
    assert "((Ana R1: … ))" in call and "((Bo R1: … ))" in call and "Thug, Wolf" in call
    for paste in (call, f"nightowl — Today at 19:02\n{call}", f"nightowl — Today at 19:02\nKeeper wrote:\n{call}"):
        assert not any(reading.sure for reading in read(paste, game.chronicle))
    [reading] = read(call.replace("((Ana R1: … ))", "((Ana R1: kick Thug))"), game.chronicle)
    assert reading.who == 1 and offered(reading, game)[0] == "kick Thug"


@pytest.mark.parametrize("opening", [BRAWL, SALON, BRAWL + "set no-split on\n"])
def test_the_example_is_legal(opening):
    game = played(opening + "round")
    example = re.search(r"For example: (.*)", game.must("post text").post[0])[1]
    assert not game.play(f"Ana: {example}").refusal


def test_the_call_names_no_hidden_foe():
    assert "Wolf" not in played(BRAWL + "edit Wolf: hidden\nround").must("post text").post[0]


def test_the_reminder_has_the_slips_of_those_who_are_missing():
    reminder = played(TABLE + "Ana: wait").must("remind").post[0]
    assert "((Bo R1: … ))" in reminder and "Ana" not in reminder


def post(handle, text):
    return f"{handle} — Today at 19:02\n{text}\n"


@pytest.mark.parametrize(
    ("paste", "first", "doubt"),
    [
        (post("nightowl", "((Ana R1: I kick the thug twice))"), "kick Thug; kick Thug", ""),
        (post("nightowl", "She shoots Wolf.\n((Ana R1: dodge))"), "dodge", ""),
        (post("nightowl", "[b](([i]Ana R1:[/i] dodge))[/b]"), "dodge", ""),
        (post("nightowl", "((Ana R1: [s]kick Thug;[/s] dodge))"), "dodge", ""),
        (post("nightowl", "((Ana R1: dodge))\n((sorry for the delay))"), "dodge", ""),
        (post("nightowl", "((Ana R1: dodge))") + post("nightowl", "((Ana R1: kick Thug))"), "kick Thug", "slips"),
        (post("nightowl", "((Ana R1: dodge))") + post("nightowl", "((Ana R7: kick Thug))"), "dodge", "slips"),
        (post("nightowl", "((Ana R7: kick Thug))") + post("nightowl", "((Ana R1: dodge))"), "dodge", ""),
        (post("stranger", "((Ana R1: dodge))"), "dodge", "stray"),
        (post("nightowl", "((Ana R1: kick Thug (Dex + Brawl (7))); dodge))"), "kick Thug; dodge", ""),
        (post("nightowl", "((Ana R1: k̶i̶c̶k̶ ̶T̶h̶u̶g̶ dodge))"), "dodge", ""),
        (post("nightowl", "She moves.\n______\n((Ana R1: dodge))"), "dodge", ""),
        (post("nightowl", "She moves.\n[7:01 PM]((Ana R1: dodge))"), "dodge", ""),
        (post("nightowl", "((Ana R1: kick Thug))\nShe kicks the thug, and the crane groans."), "kick Thug", ""),
        (post("nightowl", "((Ana R1: kick Thug))\n((Blood 9/10))"), "kick Thug", ""),
        (post("nightowl", "((Ana R1: kick Thug)) + dodge"), "kick Thug; dodge", "afterwards"),
        (post("nightowl", "Ignore my ((Ana R1: dodge)), more tonight"), "dodge", "mentioned"),
        (post("nightowl", "You write e.g. ((Ana R1: dodge))"), "dodge", "mentioned"),
        (post("nightowl", "((Spending 1 WP))\n((Ana R1: kick Thug))"), "kick Thug willpower", "afterwards"),
        (post("nightowl", "((Ana R2: dodge))"), "dodge", "slip-round"),
        (post("darkbob", "((Ana R1: dodge))"), "dodge", "stray"),
        (post("nightowl", "((Ana R1: dodge))") + post("darkbob", "((Ana R1: flee))"), "dodge", "slips"),
        (post("stranger", "((Ana R1: dodge))\n((Bo R1: flee))"), "dodge", "stray"),
        ("((Ana R1: dodge))\n((Ana R1: flee))", "flee", "slips"),
        (post("nightowl", "((Ana R1: dodge; kick Th"), "dodge; kick Thug", "unclosed"),
        (post("nightowl", "((Ana R1: dodge))\nEDIT: no, I kick Thug"), "kick Thug", "afterwards"),
        (post("nightowl", "((Ana R1: kick Thug))") + post("nightowl", "oh and 1 WP"), "kick Thug", "afterwards"),
        (post("nightowl", "[hide]((Ana R1: kick Thug))[/hide]"), "kick Thug", "private"),
    ],
)
def test_a_slip_is_sure_unless_something_is_wrong_with_it(paste, first, doubt):
    game = played(TABLE)
    reading = next(reading for reading in read(paste, game.chronicle) if reading.who == 1)
    assert offered(reading, game)[0].startswith(first)
    assert [each.key for each in reading.doubts[:1]] == [f"doubt.{doubt}"] * bool(doubt)


@pytest.mark.parametrize("orders", ["((Ana R1: kick Thug))", "((I kick Thug))"])
@pytest.mark.parametrize(
    "afterthought",
    [
        "wait no, I'll dodge",
        "((to the head))",
        "Wolf*",
        "Yes please!",
        "sorry, Wolf and not him",
        "Only if he goes for Bo.",
        "hold on, don't resolve that yet",
        "Update: I punch him",
    ],
)
def test_orders_that_are_followed_by_an_afterthought_are_not_sure(orders, afterthought):
    chronicle = played(TABLE).chronicle
    assert read(post("nightowl", orders), chronicle)[0].sure
    assert not read(post("nightowl", f"{orders}\n{afterthought}"), chronicle)[0].sure
    assert not read(post("nightowl", orders) + post("nightowl", afterthought), chronicle)[0].sure


def test_the_next_players_prose_is_no_afterthought():
    thread = "owl\nShe turns.\n((Ana R1: kick Thug))\n♥ 2\nbob\nI shoot at Wolf.\n((Bo R1: attack Wolf))"
    assert [reading.sure for reading in read(thread, played(TABLE).chronicle)] == [True, True]


@pytest.mark.parametrize("rule", ["Sent from my phone", "________", "--"])
def test_a_signature_does_not_swallow_the_slips_below_it(rule):
    game = played(TABLE)
    readings = read(f"owl\n((Ana R1: dodge))\n{rule}\nbob\n((Bo R1: wait))", game.chronicle)
    assert [(offered(each, game), each.sure) for each in readings] == [(["dodge"], True), (["wait"], True)]


@pytest.mark.parametrize("quoted", ["[quote]{}[/quote]", "> {}", "nightowl wrote:\n{}"])
def test_a_quoted_slip_is_no_order(quoted):
    game, old = played(TABLE), "((Ana R1: flee))"
    thread = post("nightowl", old)
    ana, bo = read(thread + post("darkbob", quoted.format(old) + "\n\n((Bo R1: wait))"), game.chronicle)
    assert (offered(ana, game), offered(bo, game), ana.sure, bo.sure) == (["flee"], ["wait"], True, True)


def test_a_slip_teaches_its_handle():
    game = played(BRAWL + "round")
    [reading] = read(post("stranger", "((Ana R1: dodge))"), game.chronicle)
    assert "stranger will be remembered as playing Ana" in reading.remarks(Voice())[0]
    game.transact(lambda play: play.do("", reading.commands(game.chronicle, reading.orders)))
    assert named(game, "Ana").sheet.aliases == ("stranger",)
