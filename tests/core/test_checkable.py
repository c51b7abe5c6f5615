import hmac
import re
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import BRAWL, ORDERS, SALON, TESTS, checked_fight, played
from nightpost.core import Refusal
from nightpost.core.engine.history import History
from nightpost.core.forum.verify import verify
from nightpost.core.forum.writing.dialects import DIALECTS
from nightpost.core.model.chronicle import Chronicle
from nightpost.core.model.events import Rolled
from nightpost.core.rules.shared.dice import draw, seal
from nightpost.core.wording import Voice
from nightpost.saves import chance
from nightpost.saves.open_game import OpenGame


def thread(opening=BRAWL, dialect="text", language="en"):
    game = played(opening + "set checkable on\nround", language=language)
    first = game.must(f"publish {dialect}").post
    second = game.must(f"word Ana Lune\nword Bo corbeau\n{ORDERS}resolve\nround\npublish {dialect}").post
    return game, "\n".join(first + second)


def faults(text):
    return " ".join(map(Voice().tell, verify(text).faults))


def test_the_check_value():
    key = "00112233445566778899aabbccddeeff" * 2
    assert seal(key).startswith("2a8abfa8")
    assert draw(key, "2|corbeau,lune|3|1|attack", 8, 10) == (3, 2, 5, 4, 8, 7, 6, 4)


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(("opening", "language"), [(BRAWL, "en"), (SALON, "fr")], ids=["dice", "signs"])
def test_honest_posts_pass(opening, language, dialect):
    verdict = verify(thread(opening, dialect, language)[1])
    assert verdict.faults == []
    assert verdict.notes[-1].args["rolls"] > 0


def test_a_changed_die_is_named():
    text = re.sub(r"⟨(\d+)(?=[^#]*#2\.1 )", lambda die: f"⟨{int(die[1]) % 10 + 1}", thread()[1])
    assert "Roll #2.1 " in faults(text)


def test_a_changed_sign_is_named():
    swap = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
    assert "Roll #2.1 " in faults(re.sub(r"(?<=⟨)[a-z]+(?=[^#]*#2\.1 )", lambda sign: swap[sign[0]], thread(SALON)[1]))


def test_a_removed_roll_is_named():
    assert "#2.2 is missing" in faults(re.sub(r".*#2\.2 .*", "", thread()[1]))


def test_a_swapped_secret_fails():
    assert "does not match" in faults(re.sub(r"secret \w{64}", "secret " + "0" * 64, thread()[1]))


def test_a_draft_shows_no_secret_and_the_second_secret_is_never_shown():
    game, text = thread()
    assert game.chronicle.secret not in game.must("post text\nlog text").text(game.say) + text
    assert game.chronicle.concealed_secret not in text
    assert "words corbeau,lune" in text


def test_undo_stops_at_a_publication():
    with pytest.raises(Refusal, match="publi"):
        thread()[0].must("undo")


def test_undo_gives_the_same_dice():
    game = played(BRAWL + "round\n" + ORDERS)
    assert game.must("resolve").events == game.must("undo\nresolve").events


LABELLED = 'effect Ana dice +2 "Curse: 2 + 2 = 5, diff 3"\neffect Bo difficulty -1 "- x -"\n'
LABELLED += r'effect Ana dice +1 "\- bless, rank 3 (Bo) &#58;"' + "\n"
FIGHTS = {
    "plain": BRAWL,
    "odd labels": BRAWL + LABELLED,
    "tens twice, ones on damage": BRAWL + "set tens double\nset ones-cancel on\nedit Ana: potence 2\n",
    "tens again": "rules revised\n" + BRAWL + "set tens reroll\n",
    "v20": "rules v20\n" + BRAWL,
    "signs": SALON + LABELLED,
}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("fight", FIGHTS)
def test_honest_fights_pass_under_any_house_rule(fight, language):
    verdict = verify(checked_fight(FIGHTS[fight], language=language, dialect="reddit")[1])
    assert (verdict.faults, {note.key for note in verdict.notes}) == ([], {"verify.good"})


def test_one_sign_for_a_whole_spray_is_honest():
    game, first = checked_fight(SALON, rounds=0)
    post = game.must("Bo: attack Thug, Wolf\nAna: wait\nThug: wait\nWolf: wait\nresolve\npublish text").post[0]
    assert post.count("/2/n1/attack") == 2 and faults(first + post) == ""


def more(found):
    return str(int(found[0]) + 1)


def cut_the_last_die(text):
    def cut(roll):
        return f"⟨{roll[1]}⟩{roll[2]}{int(roll[3]) - 1}d⟩"

    return re.sub(r"⟨([\d ]+) [2-5]⟩([^⟩]*? )(\d+)d⟩", cut, text, count=1)


FORGERIES = {
    "comes to": lambda text: re.sub(r"(?<=⟩ → )\d+(?= succ)", more, text, count=1),
    "is given as": lambda text: re.sub(r"(?<=\d⟩ → )\d+(?= ⟨#\S+ \S+initiative)", more, text, count=1),
    "or its outcome": lambda text: re.sub(r"⟩ → \d+ succ", "⟩ → three succ", text, count=1),
    "its pool calls for": cut_the_last_die,
    "cannot be read": lambda text: re.sub(r"Dexterity \d+(?=[^⟨]*diff \d:\s+(?:▸ )?⟨)", "Dexterity", text, count=1),
}


@pytest.mark.parametrize("fault", FORGERIES)
def test_wrong_arithmetic_is_named(fault):
    assert fault in faults(FORGERIES[fault](checked_fight(BRAWL)[1]))


@pytest.mark.parametrize("fault", ["comes to", "its pool calls for"])
def test_wrong_arithmetic_is_named_in_a_released_post(fault):
    posts = [path.read_text(encoding="utf-8") for path in sorted(TESTS.glob("samples/saves/home-1/posts/Docks/*"))]
    forged = "\n".join(posts)
    for _ in range(1 + 2 * (fault == "comes to")):  # further than a house rule could take it
        forged = FORGERIES[fault](forged)
    assert faults("\n".join(posts)) == "" and fault in faults(forged)


def test_a_difficulty_must_be_the_sum_of_its_parts():
    text = checked_fight(BRAWL + "effect Ana difficulty +1\n")[1]
    assert "its parts add up to 8" in faults(text.replace("diff 7 (6 + 1", "diff 7 (6 + 2", 1))


def test_a_roll_cannot_be_passed_over_for_the_next():
    game, first = checked_fight(BRAWL, rounds=0)
    post = game.must("roll Ana wits\nroll Ana wits\npublish text").post[0]
    forged = re.sub(r"⟨[^⟨]*⟨#2\.1 [^⟩]*⟩", "", post).replace("#2.2 ", "#2.1 ").replace("rolls 2", "rolls 1")
    assert faults(first + post) == "" and "left out" in faults(first + forged)


def round_with(before="", thug="attack Ana", after="", marks="open"):
    """The open faces of one round under a seal, and its post."""
    game = OpenGame()
    game.history = History(Chronicle("a", "b"))
    with patch.object(chance, "fresh_secret", lambda: "c"):
        game.must(f"add Ana: mortal, dex 5, brawl 3, dodge 3, wits 9\nadd Thug: mortal, npc, {marks}, dex 9, melee 9")
        game.must(f"edit Thug: weapon club\nset checkable on\nround\npublish text\n{before}")
        events = game.must(f"Ana: punch Thug; dodge\nThug: {thug}\nresolve\n{after}").events
        post = game.must("publish text").post[0]
    rolls = (roll for roll in events if isinstance(roll, Rolled) and roll.origin == "drawn")
    return {(game.chronicle[r.who].name, r.kind): r.faces[:3] for r in rolls if r.kind in ("attack", "defence")}, post


def test_an_unused_defence_draws_no_new_dice():
    plain, padded = round_with()[0], round_with(thug="parry; attack Ana")[0]
    assert len(plain) == 3 and plain.items() <= padded.items()


def test_a_stamp_does_not_count_a_concealed_attackers_actions():
    assert "1/1/n1/defence" in round_with(thug="parry; parry; attack Ana", marks="no open")[1]


@pytest.mark.parametrize("mark", ["hidden", "no open"])
def test_hiding_an_npc_for_the_resolution_shows_and_changes_no_players_dice(mark):
    faces, post = round_with(f"edit Thug: {mark}", after="edit Thug: no hidden, open")
    assert "now rolls in secret for Thug" in post and faces.items() <= round_with()[0].items()


def test_a_dice_word_shows_though_checkable_is_off_for_a_moment():
    assert "dice word is “crow”" in round_with("set checkable off\nword Ana crow\nset checkable on")[1]
    with pytest.raises(Refusal):
        round_with(after="set checkable off\nword Ana crow")


def test_a_hidden_players_dice_word_shows():
    assert "gives the dice word “crow”" in round_with("add Cy: mortal, hidden\nword Cy crow\nCy: wait")[1]


def test_a_player_who_is_removed_and_added_again_keeps_their_dice_and_it_shows():
    faces, post = round_with("remove Ana\nadd Ana: mortal, dex 5, brawl 3, dodge 3, wits 9", "wait")
    assert faces["Ana", "attack"] == round_with(thug="wait")[0]["Ana", "attack"]
    assert "Ana leaves" in post and "Ana joins" in post


def test_a_concealed_npc_who_comes_and_goes_changes_no_newcomers_seat():
    game = played("add Ana: mortal\nset checkable on\npublish\nadd D: mortal, npc\nremove D\nadd Bo: mortal")
    assert "/2/n1/test" in game.must("roll Bo wits\npublish text").post[0]


def test_a_dice_word_does_not_come_back_from_the_bench():
    game = played(BRAWL + "word Bo crow\nbench Bo\nset checkable on\npublish\njoin Bo\nround\n" + ORDERS + "resolve")
    assert "crow" not in game.must("publish text").post[0]


@given(st.text(max_size=90), st.text(max_size=9))
def test_dice_follow_from_the_standard_hmac(secret, address):
    stream = b"".join(hmac.digest(secret.encode(), f"v1|{address}|{block}".encode(), "sha256") for block in range(3))
    assert list(draw(secret, address, 40, 10)) == [byte % 10 + 1 for byte in stream if byte < 250][:40]
