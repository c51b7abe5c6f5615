"""What a post comes to. The sets in `samples/posts` are model-written, and the lexicons are tuned on them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus import results
from helpers import BRAWL, SALON, TESTS, named, offered, played, read
from nightpost.core import Refusal
from nightpost.core.forum.pastes import kind_of
from nightpost.core.forum.reading import corrections
from nightpost.core.forum.reading.legal import is_legal
from nightpost.core.forum.reading.lexicon import lexicon
from nightpost.core.forum.reading.notation import Rule, Slot, parts_of
from nightpost.core.forum.reading.statements import JOINING, STATING
from nightpost.core.model.orders import WAIT
from nightpost.core.syntax.parse import parse
from nightpost.core.syntax.write import write_orders
from nightpost.core.wording import LANGUAGES, Voice
from nightpost.saves.accepting import accept_readings
from strategies import post_soup

OWN_SLOTS = (
    "name",
    "self",
    "group",
    "adjective",
    "specialty",
    "spell",
    "place",
    "ground",
    "stunt",
    "clause",
)  # filled by code, not from a lexicon's words
THREAD = """Ana — Today at 19:02
She smiles. ((1 BP for celerity, knife the thug twice))

darkbob — Today at 19:40
||I shoot Wolf|| [hide]I am the traitor[/hide]
"""


@pytest.mark.parametrize("path", sorted((TESTS / "samples" / "posts").glob("*.toml")), ids=lambda path: path.stem)
def test_no_sample_post_is_sure_and_wrong(path):
    found = list(results(path))
    plain = [result for result in found if result.plain]
    assert [result for result in found if result.sure and result.rank != 1] == []
    assert sum(result.sure for result in plain) >= 0.5 * len(plain) > 0
    assert sum(result.rank > 0 for result in found) >= 0.75 * len(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lexicon_has_all_that_it_names_and_names_all_that_it_has(language):
    words = lexicon(language)
    parts = [part for rule in words.rules.values() for part in parts_of(rule)]
    assert {part.name for part in parts if isinstance(part, Rule)} | {*JOINING, *STATING} == set(words.rules)
    assert {part.kind for part in parts if isinstance(part, Slot)} <= {*words.kinds, *OWN_SLOTS}


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("((J'esquive puis je frappe Thug))", "dodge; attack Thug"),
        ("((Two knife stabs at Thug))", "attack Thug; attack Thug"),
        ("((punch Thug, dodge if shot at))", "punch Thug; dodge"),
        ("((punch Wolf; no willpower))", "punch Wolf"),
        ("((kick Thug with 1 WP, then dodge))", "kick Thug willpower; dodge"),
        (
            "((2 blood: celerity and Strength +1. Kick Thug, kick Wolf))",
            "celerity; boost strength 1; kick Thug; kick Wolf",
        ),
        ("((punch Thug, or Wolf if he's already down))", "punch Thug else Wolf"),
        ("((dodge if attacked, otherwise kick Wolf))", "dodge if attacked otherwise kick Wolf"),
        ("((kick Wolf if I have at least 5 blood))", "kick Wolf if blood 5"),
        ("((I delay until after Bo, then kick Wolf))", "kick Wolf after Bo"),
        ("((kick Thug. Blood 9/14, Potence 1))", "kick Thug"),
        ("((attack Thug (kick)))", "kick Thug"),
        ("I kick Thug.", "kick Thug"),
        ("((Ana R1: kick Thug))\nI swing my boot at his knee.", "kick Thug"),
        ("Elle n'hésite pas une seconde : ((Ana R1: coup de pied Thug))", "kick Thug"),
        ("[code]((Ana R1: kick Thug))[/code]", "kick Thug"),
        ("((Ana R1: kick Thug))\nWolf stares at her, pale.", "kick Thug"),
        ("((Ana R1: kick Thug))\n[spoiler]Brujah. Celerity 2, Potence 1[/spoiler]", "kick Thug"),
        ("((Je frappe Thug et je garde mon esquive))", "attack Thug; dodge"),
        ("((I kick Thug and duck behind light cover))", "cover light; kick Thug"),
        ("((I dodge Thug's attack))", "dodge Thug"),
        ("She turns.\n- Blood: 1 into Dex\n- Action: kick Thug", "boost dexterity 1; kick Thug"),
        ('[quote="Résumé"]Coup de pied sur Thug.[/quote]', "kick Thug"),
    ],
)
def test_plain_phrasings_are_sure(post, orders):
    game = played(BRAWL + "round")
    [reading] = read(post, game.chronicle, 1)
    assert (offered(reading, game), reading.doubts) == ([orders], [])


@pytest.mark.parametrize(
    "post",
    [
        "((I refuse to punch Thug))",
        "((je refuse de frapper Thug))",
        "((I try to avoid hitting Thug))",
        "((je frappe tout le monde sauf Thug))",
        "((punch anyone but Thug))",
        "((Puis-je frapper Thug ?))",
        "((I swing at Thug and hit him))",
        "((attack Thug: kick))",
        "((I grab Thug and hold him))",
        "((I punch Thug, he dodges))",
        "((Thug punches me))",
        "((I take a hit from Thug))",
        "((shoot Thug))",
        "((punch Thug, kick Wolf, 1 WP))",
        "((split 3 ways: punch Thug, dodge))",
        "((my second action is a dodge))",
        "((2 blood. Punch Thug))",
        "((punch Thug, dodge. Blood 9/14, Celerity 2))",
        "((no blood. 1 BP to Strength, punch Thug))",
        "((Round 1: punch Thug. Round 2: kick him))",
        "((punch Thug (1)))",
        "((punch Thug ❌))",
        "((punch Thug, 1 pt de gnaque))",
        "((I punch Bo))",
        "((2 blood for Strength and Celerity. Kick Thug, dodge))",
        "((punch T))",
        "Posting for Bo, who is away:\n((dodge))",
        "Bo throws himself behind a crate.\n((he dodges))",
        "Bo asked me to post his move.\n((dodge))",
        "For round 4:\n((kick Thug))",
        "Last round I did ((kick Thug))",
        "If he will not yield:\n((Ana R1: kick Thug))",
        "[spoiler=If he runs]kick Thug[/spoiler]",
        "Spending a Willpower on this.\n((Ana R1: kick Thug))",
        "((kick Thug but first dodge))",
        "((action 2: kick Wolf, action 1: punch Thug))",
        "((kick Thug, then 1 blood to Strength))",
        "((if attacked, kick Thug and punch Thug))",
        "((punch/kick Thug))",
        "((1 blood to Strength))",
        "((kick Thug... no wait, dodge))",
        "((kick Thug, sorry, punch Thug))",
        "((I kick Thug, but first I punch Wolf))",
        "((I hit Thug with the knife, then with my fist))",
        "((J'esquive plus, je frappe Thug))",
        "((I grab Thug's pistol))",
        "((Je bloque Thug au sol))",
        "((nice dodge))",
        "[b]Actions:[/b]\n1. kick Thug\nLocation: by the door",
        "((punch Thug))\n((kick Wolf))",
        "((punch Thug))\nOh, and a Willpower on that.",
        "((punch Thug))\n\nActually, Wolf.",
        "She kicks Wolf in the ribs.\n((dodge))",
        "She lunges.\n((1 blood to Strength))",
        "* Move: somersault\n* Action: punch Thug",
        "Ana kicks Thug.",
        "HRP : je frappe Thug\n\nEdit : en fait non, plutôt le premier.",
        "((dodge)) [hide]Actually I punch Thug instead[/hide]",
    ],
)
def test_words_that_may_mean_something_else_are_never_sure(post):
    assert read(post, played(BRAWL + "round").chronicle, 1)[0].doubts


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("She drives her fist into Wolf's jaw.", "punch Wolf"),
        ("Elle ne frappe pas Thug : elle s'enfuit.", "flee"),
        ("She casts Withering Touch on Wolf.", 'do "Withering Touch" vs Wolf'),
        ("((kick Thug; somersault))", 'kick Thug; do "somersault"'),
        ("((pucnh Thug))", "punch Thug"),
        ("((punch Thug))\nEDIT: kick Wolf instead", "kick Wolf"),
        ("((punch Thug, then kick Thug))\nEDIT: the kick on Wolf", "punch Thug; kick Wolf"),
        ("She kicks Wolf in the ribs.\n((dodge))", "kick Wolf; dodge"),
        ("She kicks Wolf.\n((punch Thug; boost strength 1))", "boost strength 1; kick Wolf; punch Thug"),
        ("She nods.\n> kick Wolf, 1 WP", "kick Wolf willpower"),
        ("She nods. [hide]I kick Wolf[/hide]", "kick Wolf"),
        ("((kick Thug, 2 attacks))", "kick Thug; kick Thug"),
        ("((je mets un coup de boule à Thug))", "punch Thug"),
        ("((Ana R1: attaque Thug))\nah non attends, j'esquive plutôt", "dodge"),
        ("Sorry, busy week, I'll post tomorrow.", ""),
    ],
)
def test_the_right_orders_are_among_the_suggestions(post, orders):
    game = played(BRAWL + "round")
    assert orders in [text.strip() for text in offered(read(post, game.chronicle, 1)[0], game)]


def test_in_live_action_a_retest_after_a_comma_is_for_that_attack():
    game = played(SALON + "round")
    assert offered(read("((attack Thug, retest melee))", game.chronicle, 1)[0], game) == ["attack Thug retest melee"]
    assert offered(read("((attack Thug; retest dodge))", game.chronicle, 1)[0], game) == ["attack Thug; retest dodge"]


@pytest.mark.parametrize("post", ["((I hit Thug with my pistol))", "((I shot Thug. Now I reload))"])
def test_a_gun_that_is_not_plainly_fired_is_never_sure(post):
    assert read(post, played(BRAWL + "round").chronicle, 2)[0].doubts


@pytest.mark.parametrize("post", ["kick the second thug", "coup de pied sur le deuxième thug", "coup de pied sur le 2"])
def test_a_foe_is_named_by_rank(post):
    game = played("add Ana: mortal\nadd 2 thug\nround")
    [reading] = read(f"(({post}))", game.chronicle, 1)
    assert (offered(reading, game), reading.doubts) == (["kick Thug 2"], [])


def test_a_name_that_is_also_a_word_goes_by_its_capital():
    game = played(BRAWL + "add Will: mortal\nadd Duck: mortal, npc\nround")
    assert read("((I punch Thug and Will kicks Wolf))", game.chronicle, 1)[0].doubts
    assert offered(read("((I punch Thug then duck))", game.chronicle, 1)[0], game) == ["punch Thug; dodge"]


def test_orders_against_the_fallen_come_with_a_foe_who_stands():
    game = played(BRAWL + "hurt Thug 7 lethal\nround")
    [reading] = read("((attack Thug))", game.chronicle, 1)
    assert reading.doubts and offered(reading, game)[:2] == ["attack Thug", "attack Wolf"]


def test_same_as_last_round():
    game = played(BRAWL + "round\n!Ana: claws; kick Thug; dodge\nedit Ana: claws\n!round")
    [reading] = read("((comme au tour précédent))", game.chronicle, 1)
    assert reading.sure and offered(reading, game) == ["kick Thug; dodge"]


@pytest.mark.parametrize("change", [str.upper, str.lower, lambda text: text.replace("\n", "\r\n").replace(" ", "  ")])
def test_case_and_spacing_do_not_matter(change):
    chronicle = played(BRAWL + "alias Bo: darkbob\nround").chronicle
    expected = [(reading.who, reading.orders, True) for reading in read(THREAD, chronicle)]
    assert [(reading.who, reading.orders, reading.sure) for reading in read(change(THREAD), chronicle)] == expected


def test_a_private_line_stays_private():
    game = played(BRAWL + "alias Bo: darkbob\nround")
    assert not accept_readings(game, [(reading, reading.orders) for reading in read(THREAD, game.chronicle)]).refusal
    assert [(reading.who, reading.seen) for reading in read(THREAD, game.chronicle)] == [(1, True), (2, True)]
    assert "traitor" in game.must("log text").post[0]
    assert "traitor" not in game.must("post text").post[0]


def test_a_stranger_who_writes_prose_after_a_short_post_is_not_lost():
    def post(handle, text):
        return f"{handle}\nMessages : 12\nSujet: Re: Combat   Hier à 23:51\n{text}\n"

    thread = post("Ana", "HRP : esquive") + post("Titi_du_42", "Il tire sur Thug.")
    assert [reading.handle for reading in read(thread, played(BRAWL + "round").chronicle)] == ["Ana", "Titi_du_42"]


def test_a_follow_up_adds_to_the_prose_before_it():
    thread = "Ana — Today at 19:02\nShe kicks Thug in the ribs.\n\nAna — Today at 19:09\n((yes, 1 BP for Strength))"
    [reading] = read(thread, played(BRAWL + "round").chronicle)
    assert [order.verb for order in reading.orders] == ["boost", "kick"] and reading.doubts


def test_the_gms_own_weapons_are_known_and_another_systems_are_not():
    game = played(BRAWL + "weapon Moon Fang: damage 3\nedit Bo: weapon moon fang\nround")
    assert offered(read("((Moon Fang on Thug))", game.chronicle, 2)[0], game) == ["attack Thug"]
    assert read("((j'attaque Thug à la rapière))", game.chronicle, 1)[0].doubts


def test_a_hidden_foe_is_never_suggested():
    game = played(BRAWL + "edit Wolf: hidden\nround")
    assert "Wolf" not in " ".join(offered(read("She attacks.", game.chronicle, 1)[0], game))


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("dice word: Crow", "crow"),
        ("My dice word is crow.", "crow"),
        ("(mot : corbeau)", "corbeau"),
        ("The Prince's word is law.", ""),
        ("Elle ne dit qu'un mot : assez.", ""),
        ("Le mot estompé revient.", ""),
    ],
)
def test_a_dice_word_is_not_taken_from_prose(line, word):
    assert read(f"{line}\n((dodge))", played(BRAWL + "round").chronicle, 1)[0].word == word


def test_a_silent_edit_shows():
    game = played(BRAWL + "round")
    [first] = read("((punch Thug))", game.chronicle, 1)
    accept_readings(game, [(first, first.orders)])
    [second] = read("((punch Wolf))", game.chronicle, 1)
    assert "punch Thug" in Voice().tell(second.doubts[0])


def test_a_paste_is_accepted_whole_or_not_at_all():
    game = played(BRAWL + "round")
    [good], [bad] = read("((punch Thug))", game.chronicle, 1), read("((celerity; punch Thug))", game.chronicle, 2)
    assert accept_readings(game, [(good, good.orders), (bad, bad.orders)]).refusal
    assert len(game.chronicle.scene.awaited) == 4


def test_dice_rolled_on_the_forum_are_recounted_and_used_if_they_fit():
    game = played(BRAWL + "round")
    [reading] = read("((punch Thug. 7d10: 1, 2, 3, 6, 7, 8, 9 = 4 successes))", game.chronicle, 1)
    assert "the dice give 3" in reading.remarks(Voice())[0]
    accept_readings(game, [(reading, parse("Ana: attack Thug", game.chronicle).orders)])
    assert not named(game, "Ana").typed  # a knife has another pool
    accept_readings(game, [(reading, reading.orders)])
    assert named(game, "Ana").typed == (("attack", (1, 2, 3, 6, 7, 8, 9)),)


@pytest.mark.parametrize(
    ("before", "correct", "by", "after"),
    [
        ("kick Thug; punch Thug; dodge", corrections.next_target, 1, "kick Wolf; punch Wolf; dodge"),
        ("kick Thug else Wolf", corrections.next_target, -1, "kick Wolf"),
        ('do "Awe"', corrections.next_target, 1, 'do "Awe" vs Thug'),
        ("celerity; attack Wolf willpower", corrections.next_verb, 1, "celerity; punch Wolf willpower"),
        ("kick Wolf", corrections.next_verb, 1, "dodge"),
        ("celerity", corrections.next_verb, 1, "celerity; wait"),
        ("kick Wolf willpower; dodge", corrections.recounted, 1, "kick Wolf willpower; kick Wolf; dodge"),
        ("kick Wolf; dodge", corrections.recounted, -1, "kick Wolf"),
        ("kick Wolf; dodge; celerity", corrections.recounted, -1, "celerity; kick Wolf"),
    ],
)
def test_corrections(before, correct, by, after):
    chronicle = played(BRAWL + "round").chronicle
    assert (
        write_orders(chronicle, correct(chronicle, chronicle[1], parse(f"Ana: {before}", chronicle).orders, by))
        == after
    )


def test_a_correction_that_the_rules_forbid_says_why():
    chronicle = played(SALON + "round").chronicle
    with pytest.raises(Refusal, match="action"):
        corrections.recounted(chronicle, chronicle[1], parse("Ana: attack Thug", chronicle).orders, 1)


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
    assert kind_of(paste, played(BRAWL + "round").chronicle) == kind


def test_the_gms_own_post_does_not_make_a_thread_a_sheet():
    game = played(BRAWL + "round")
    thread = f"Keeper\nPosts: 42\nPost by Keeper » Tue Mar 12, 2024 7:00 pm\n{game.must('post text').post[0]}"
    assert kind_of(thread, game.chronicle) == "posts"


@pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])
@settings(max_examples=settings().max_examples * 3)
@given(text=post_soup | st.text())
def test_any_text_gives_sure_orders_or_legal_suggestions(opening, text):
    game = played(opening + "round")
    for reading in read(text, game.chronicle, 1):
        assert reading.orders or reading.doubts
        assert all(reading.remarks(Voice("fr"))) and len(reading.choices) <= 3
        assert all(
            is_legal(game.chronicle, game.chronicle[reading.who], orders) for orders in reading.choices[1:] if orders
        )
        if reading.sure:
            assert not accept_readings(game, [(reading, reading.orders)]).refusal


DUEL = "add Ana: vampire, dex 3, brawl 2, cha 3, intimidation 2, presence 2\nadd Thug: mortal, npc\n"


@pytest.mark.parametrize(
    ("orders", "rolled", "kind"),
    [
        ("Dread Gaze on Thug", "9 8 7 7 6", "power"),
        ("punch Thug, specialty", "10 8 7 2 3 4", "attack"),
        ("punch Thug, willpower", "9 8 7 2 3 = 4 successes", "attack"),
    ],
)
def test_forum_dice_are_counted_as_the_order_will_roll_them(orders, rolled, kind):
    game = played(DUEL + "round")
    [reading] = read(f"((Ana R1: {orders}))\nRolled: {rolled}", game.chronicle)
    assert reading.sure and not accept_readings(game, [(reading, reading.orders)]).refusal
    rolls = [event for event in game.must("Thug: wait\nresolve").events if getattr(event, "origin", "") == "typed"]
    assert [roll.kind for roll in rolls] == [kind]


@pytest.mark.parametrize(
    ("ground", "orders"), [("", "punch Thug, specialty"), ("place Door at 25 m\nedit Thug: at Door\n", "punch Thug")]
)
def test_forum_dice_that_fit_no_roll_are_a_doubt(ground, orders):
    [reading] = read(f"((Ana R1: {orders}))\nRolled: 10 8 7 2 3", played(f"{DUEL}{ground}round").chronicle)
    assert "they are not used" in " ".join(reading.remarks(Voice()))


def test_a_correction_lifts_the_doubts_about_the_old_orders():
    chronicle = played(DUEL + "edit Thug: hidden\nround").chronicle
    [reading] = read("((Ana R1: punch Thug))", chronicle)
    reading.correct(0, (WAIT,), chronicle)
    assert [doubt.key for doubt in reading.doubts] == ["doubt.corrected"]


@pytest.mark.parametrize(
    "bot",
    [
        "Dice Maiden — Today at 19:03\nAna Request: [5d10] Roll: [9, 8, 7, 3, 2]",
        "Destin — Today at 19:03\nLe membre 'Ana' a effectué l'action suivante : Lancer de dés\n'D10' : 9, 8, 7, 3, 2",
    ],
)
def test_a_dice_bot_rolls_for_the_player_whom_it_names(bot):
    [reading] = read(f"Ana — Today at 19:02\n((Ana R1: punch Thug))\n\n{bot}", played(DUEL + "round").chronicle)
    assert reading.sure and [roll.faces for roll in reading.offers] == [(9, 8, 7, 3, 2)]


def test_a_compact_header_starts_a_post_and_the_end_of_a_call_is_none():
    game = played(DUEL + "add Bo: mortal\nalias Bo: Jess (Bo)\nround")
    call = "Sam — Today at 19:00\n" + game.must("remind").post[0].rpartition("\n\n")[2]
    paste = f"{call}\nAna — Today at 19:02\n((punch Thug))\n[8:44 PM]Jess (Bo): ((kick Thug))"
    assert [offered(each, game)[0] for each in read(paste, game.chronicle)] == ["punch Thug", "kick Thug"]


def test_signs_beside_a_slip_are_taken():
    chronicle = played("rules larp\n" + DUEL + "round").chronicle
    [reading] = read("((Ana R1: punch Thug))\n**Signs:** rock, ciseaux", chronicle)
    assert reading.signs == ("rock", "scissors")


def test_a_power_that_the_sheet_lacks_is_named_in_a_doubt():
    game = played(DUEL + "round")
    [reading] = read("She tries Theft of Vitae on the thug.", game.chronicle, author=1)
    assert "? Theft of Vitae is named, but Ana's sheet does not give it." in reading.remarks(Voice())


@pytest.mark.parametrize("signs", ["rock, scissor", "paper, not rock", "rock x3"])
def test_signs_with_any_other_word_are_a_doubt(signs):
    [reading] = read(f"((Ana R1: punch Thug))\nSigns: {signs}", played("rules larp\n" + DUEL + "round").chronicle)
    assert not reading.sure and not reading.signs


@pytest.mark.parametrize(
    "text", ["Ana request: stay behind me.\n((punch Thug))", "Last time Ana rolled 5d10: 1, 1, 3, 2, 4"]
)
def test_a_stranger_who_speaks_of_a_player_is_no_dice_bot(text):
    assert [each.who for each in read(f"wolfboy — Today at 19:03\n{text}", played(DUEL + "round").chronicle)] == [0]


def test_a_dice_bot_may_answer_two_players_at_once():
    bot = "Bot — Today at 19:03\nAna Request: [3d10] Roll: [9, 8, 7]\nBo Request: [3d10] Roll: [1, 2, 3]"
    readings = read(bot, played(DUEL + "add Bo: mortal\nround").chronicle)
    assert [(each.who, each.offers[0].faces) for each in readings] == [(1, (9, 8, 7)), (3, (1, 2, 3))]
