import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus import results
from helpers import BRAWL, SALON, TESTS, named, played
from nightpost.core.forum.pastes import kind_of
from nightpost.core.forum.reading import read_posts
from nightpost.core.language.write import write_orders
from nightpost.core.wording import Voice
from nightpost.saves.accepting import accept_readings
from strategies import MARKUP, post_soup

THREAD = """Ana — Today at 19:02
She smiles. ((1 BP for celerity, knife the thug twice))

darkbob — Today at 19:40
||I shoot Wolf|| [hide]I am the traitor[/hide]
"""


def test_the_sample_posts_are_read_right_or_doubted():
    found = [result for path in sorted((TESTS / "samples" / "posts").glob("*.toml")) for result in results(path)]
    plain = [result for result in found if result.plain]
    assert [result for result in found if not result.right and not result.doubts] == []
    assert sum(result.right and not result.doubts for result in plain) >= 0.94 * len(plain) > 0


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("((J'esquive puis je frappe Thug))", "dodge; attack Thug"),
        ("((Puis-je frapper Thug ? J'esquive.))", "dodge"),
        ("((Two knife stabs at Thug))", "attack Thug; attack Thug"),
        ("((punch Thug, dodge if shot at))", "punch Thug; dodge"),
        ("((punch Wolf; no willpower))", "punch Wolf"),
    ],
)
def test_phrasings(post, orders):
    fight = played(BRAWL + "round").fight
    [reading] = read_posts(post, fight, 1)
    assert (write_orders(fight, reading.orders), reading.doubts) == (orders, [])


@pytest.mark.parametrize(
    "post",
    [
        "((I refuse to punch Thug))",
        "((je refuse de frapper Thug))",
        "((I try to avoid hitting Thug))",
        "((I threaten to kick Thug))",
        "((je frappe tout le monde sauf Thug))",
        "((punch anyone but Thug))",
        "HRP : je frappe Thug\n\nEdit : en fait non, plutôt le premier.",
        "((punch Thug, 1 pt de gnaque))",
        "((dodge)) [hide]Actually I punch Thug instead[/hide]",
    ],
)
def test_words_that_may_turn_the_meaning_raise_a_doubt(post):
    assert read_posts(post, played(BRAWL + "round").fight, 1)[0].doubts


@pytest.mark.parametrize("change", [str.upper, str.lower, lambda text: text.replace("\n", "\r\n").replace(" ", "  ")])
def test_case_and_spacing_do_not_matter(change):
    fight = played(BRAWL + "alias Bo: darkbob\nround").fight
    expected = [(reading.who, reading.orders) for reading in read_posts(THREAD, fight)]
    assert [(reading.who, reading.orders) for reading in read_posts(change(THREAD), fight)] == expected


def test_a_handle_is_asked_for_once_and_a_private_line_stays_private():
    game = played(BRAWL + "round")
    ana, stranger = read_posts(THREAD, game.fight)
    assert (stranger.who, stranger.handle, stranger.sure) == (0, "darkbob", False)
    [bo] = read_posts(stranger.text, game.fight, named(game, "Bo").number)
    bo.handle = stranger.handle
    assert not accept_readings(game, [(ana, ana.orders), (bo, bo.orders)]).refusal
    assert [(reading.who, reading.seen) for reading in read_posts(THREAD, game.fight)] == [(1, True), (2, True)]
    assert "traitor" in game.must("log text").post[0]
    assert "traitor" not in game.must("post text").post[0]


def test_a_stranger_who_writes_prose_after_a_short_post_is_not_lost():
    def post(handle, text):
        return f"{handle}\nMessages : 12\nSujet: Re: Combat   Hier à 23:51\n{text}\n"

    thread = post("Ana", "HRP : esquive") + post("Titi_du_42", "Il tire sur Thug.")
    assert [reading.handle for reading in read_posts(thread, played(BRAWL + "round").fight)] == ["Ana", "Titi_du_42"]


def test_a_follow_up_adds_to_the_prose_before_it():
    thread = "Ana — Today at 19:02\nShe kicks Thug in the ribs.\n\nAna — Today at 19:09\n((yes, 1 BP for celerity))"
    [reading] = read_posts(thread, played(BRAWL + "round").fight)
    assert [order.verb for order in reading.orders] == ["celerity", "kick"] and reading.doubts


def test_the_gms_own_weapons_are_known_and_another_systems_are_not():
    fight = played(BRAWL + "weapon Moon Fang: damage 3\nedit Bo: weapon moon fang\nround").fight
    assert write_orders(fight, read_posts("((Moon Fang on Thug))", fight, 2)[0].orders) == "attack Thug"
    assert read_posts("((j'attaque Thug à la rapière))", fight, 1)[0].doubts


def test_a_silent_edit_shows():
    game = played(BRAWL + "round")
    [first] = read_posts("((punch Thug))", game.fight, 1)
    accept_readings(game, [(first, first.orders)])
    [second] = read_posts("((punch Wolf))", game.fight, 1)
    assert "punch Thug" in Voice().tell(second.doubts[0])


def test_a_paste_is_accepted_whole_or_not_at_all():
    game = played(BRAWL + "round")
    [good], [bad] = read_posts("((punch Thug))", game.fight, 1), read_posts("((celerity, punch Thug))", game.fight, 2)
    assert accept_readings(game, [(good, good.orders), (bad, bad.orders)]).refusal
    assert len(game.fight.awaited) == 4


def test_dice_rolled_on_the_forum_are_recounted():
    fight = played(BRAWL + "round").fight
    [reading] = read_posts("((punch Thug. 7d10: 1, 2, 3, 6, 7, 8, 9 = 4 successes))", fight, 1)
    assert reading.dice[0].faces == (1, 2, 3, 6, 7, 8, 9)
    assert "the dice give 3" in reading.remarks(Voice())[0]


@pytest.mark.parametrize(
    ("paste", "kind"),
    [
        (THREAD, "posts"),
        ("Ana: punch Thug\nBo: dodge", "posts"),
        ("Ana\n((punch Thug: Dexterity 4 + Brawl 3, Strength 3))", "posts"),
        ("Name: Cy\nStrength 3\nDexterity 2\nBrawl 2", "sheets"),
        ("add Cy: mortal\nCy: wait", "commands"),
    ],
)
def test_what_a_paste_is(paste, kind):
    assert kind_of(paste, played(BRAWL + "round").fight) == kind


@pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])
@settings(max_examples=settings().max_examples * 4)
@given(text=post_soup | st.text())
def test_any_text_gives_orders_that_can_be_accepted_or_a_doubt(opening, text):
    game = played(opening + "round")
    for reading in read_posts(text, game.fight, 1):
        assert reading.orders or reading.doubts
        assert all(reading.remarks(Voice("fr")))
        if reading.sure:
            assert not accept_readings(game, [(reading, reading.orders)]).refusal


def calls(work):
    count = 0

    def counter(*_):
        nonlocal count
        count += 1

    sys.setprofile(counter)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


@settings(max_examples=settings().max_examples // 3)
@given(
    unit=st.lists(st.sampled_from([*MARKUP, "punch Thug ", "then ", "if ", "no ", "EDIT: ", "\n", ". "]), max_size=3)
)
def test_reading_takes_linear_work(unit):
    fight = played(BRAWL + "round").fight
    small, large = (
        calls(lambda n=n: kind_of(text := "".join(unit) * n, fight) and read_posts(text, fight, 1)) for n in (150, 600)
    )
    assert large <= 5 * small
