"""The words that players use, without accents. Each key is a kind of token, then its value.

A word that ends in `~` takes English endings, and one that ends in `*` those of a French verb.
The game's own glossary of traits, weapons, forms and signs is understood too.
"""

ACTIONS = {
    "verb attack": "attack~, hit~, strike~, swing~, smash~, bash~, whack~, smack~, go for, goes for, go after, blow, blows, atk, physical challenge, challenge physique, "
    "attaqu*, frapp*, cogn*, tap*, coup, coups, assomm*, defonc*, att",
    "verb shoot": "shoot~, shot, shots, fire~, open fire, blast~, unload~, a round in, a round into, a round at, a slug in, plug~, pull the trigger, double tap, bullet, bullets, spray~, arrow, "
    "tir, tirs, tir*, fais feu, fait feu, ouvre le feu, coup de feu, coups de feu, balle, balles, canard*, arros*, fleche, shoot*",
    "verb cut": "stab~, slash~, slice~, cut~, chop~, hack~, lunge~, thrust~, poignard*, plant*, tranch*, taillad*, embroch*, estoc",
    "verb punch": "punch~, jab~, slug~, deck~, uppercut, haymaker, fist, fists, bare hands, bare handed, barehanded, unarmed, "
    "coup de poing, coups de poing, poing, poings, cdp, mains nues, main nue, patate, mandale, beigne, crochet, pain, gnon, une droite",
    "verb kick": "kick~, stomp~, roundhouse, coup de pied, coups de pied, pied, coup de latte, coup de genou, coup de botte",
    "verb claw": "claw~, rake~, coup de griffe, coup de griffes, coups de griffe, coups de griffes, griff*, griffure, griffures, lacer*",
    "verb bite": "bite~, fangs, chomp~, morsure, morsures, mord, mords, mordre, crocs, coup de crocs, croqu*",
    "verb clinch": "clinch~, grapple~, grab~, bear hug, empoignade, empoign*, agripp*, etreinte, ceintur*, attrap*, saisis, saisit",
    "verb hold": "hold, holds, pin~, restrain~, immobilis*, immobilisation",
    "verb tackle": "tackle~, plaquage, placage, plaqu*",
    "verb sweep": "sweep~, leg sweep, trip~, balayage, balayette, balaie, balay*, fauch*, croche pied",
    "verb disarm": "disarm~, desarm*, desarmement",
    "verb stake": "staking, empal*, pieut*",
    "verb offhand": "offhand, off hand, left hand, other hand, main gauche, seconde main, autre main, main faible, main secondaire",
    "verb dodge": "dodge~, evade~, duck~, sidestep~, esquiv*, esq",
    "verb parry": "parry, parries, parrying, parade, parades, pare, parer",
    "verb block": "block~, blocage, bloqu*",
    "verb defend": "full defence, full defense, full def, total defence, total defense, full dodge, all out defence, all out defense, "
    "fully defensive, defend~, defense totale, esquive totale, defense complete, defense pure, full esquive, defends, defendre",
    "verb counter": "counter~, counterattack~, counter attack, strike back, hit back, ripost*, contre attaqu*",
    "verb wait": "wait~, pass, passes, passing, do nothing, does nothing, doing nothing, no action, hold my action, holding my action, "
    "attend, attends, attendre, passe mon tour, passe son tour, ne fais rien, ne fait rien, fais rien, patient*, temporis*",
    "verb aim": "aim~, take aim, takes aim, line up, vis*, visee, en joue, ajust*",
    "verb reload": "reload~, new mag, fresh mag, new clip, recharg*, rechargement, change de chargeur",
    "verb draw": "draw~, unsheathe~, pull out, pulls out, whip out, pick up, picks up, degain*, ramass*",
    "verb stand": "stand up, stands up, standing up, get up, gets up, getting up, get back up, stand back up, relev*, remets debout",
    "verb break": "break free, breaks free, breaking free, break out, break the hold, get free, liber*, degag*",
    "verb flee": "flee~, run away, runs away, running away, run for it, leg it, bolt~, escape~, fair escape, "
    "fuis, fuit, fuir, fuite, enfuis, enfuit, enfuir, echapp*, echappee libre, me barre, me casse, me tire, decamp*",
    "towards": "charge~, rush~, target~, focus~, switch~, move on to, go to, redirect~, "
    "charg*, fonc*, saut*, cibl*, bondis, bondit, me jette, se jette, rabats, rabat, report*, bascul*",
    "towards fallback": "fallback, fall back, backup, back up target, repli, secours",
    "again": "again, another, one more, same thing, repeat~, encore, idem, rebelote, pareil, remets, remet, un autre, une autre, "
    "recommenc*, meme chose, de nouveau, a nouveau",
    "same": "same as last round, same as last turn, same as last time, same as before, same as previous round, same as the last round, "
    "same orders, same again, same plan, repeat last round, like last round, as last round, as last turn, "
    "comme au tour precedent, comme le tour precedent, comme au round precedent, comme au dernier tour, comme au dernier round, "
    "comme le dernier tour, comme avant, comme au tour d avant, comme le tour d avant, memes actions, memes ordres, "
    "qu au tour precedent, qu au dernier tour, qu au round precedent, qu au tour d avant, que le tour precedent, que le tour d avant, "
    "que le dernier tour, qu avant, idem tour precedent, idem round precedent",
}

POWERS = {
    "power celerity": "celerity, cel, celer, celerite, cele, celeri",
    "power heal": "heal~, mend~, patch up, soin, soins, soign*, guerir, gueris, guerit, guerison, referm*",
    "power potence": "potence, pot, puissance",
    "power claws": "protean, feral claws, wolf claws, claws out, pop claws, pop my claws, grow claws, proteisme, "
    "sors les griffes, sors mes griffes, sort ses griffes, sort les griffes, sortir les griffes, sortir mes griffes",
    "power cover": "cover, duck behind, ducks behind, ducking behind, dive behind, diving behind, couvert, abri, abrit*, planqu*",
    "power aegis": "aegis, egide",
    "boost": "boost~, buff~, pump~, raise~, bump~, increase~, augment*, mont*, boost*, gonfl*, renforc*",
    "pool blood": "blood, bp, bps, vitae, blood pool, sang, ps, pds, pdsang, reserve de sang",
    "pool willpower": "willpower, wp, wps, will power, will point, point of will, volonte, vol, volo, pv, pdv",
    "pool rage": "rage, pdr",
    "attribute strength": "strength, str, force",
    "attribute dexterity": "dexterity, dex, dexterite, dext, dexte",
    "attribute stamina": "stamina, sta, stam, vigueur, vig",
    "attribute physical": "physical, physicals, phys, physique, physiques",
    "grade light": "light, partial, leger, legere",
    "grade medium": "medium, good, half, moyen, moyenne",
    "grade heavy": "heavy, lourd, epais",
    "grade total": "total, full, complete, complet",
    "type lethal": "lethal, letal, letaux, letale, letales, lethaux",
    "type bashing": "bashing, contondant, contondants",
    "type aggravated": "aggravated, agg, aggro, aggrave, aggraves",
}

DETAILS = {
    "flag head": "head, headshot, head shot, between the eyes, tete, entre les yeux",
    "flag heart": "heart, coeur",
    "flag eye": "eye, oeil",
    "flag limb": "limb, leg, arm, jambe, bras",
    "flag burst": "burst, round burst, rafale, rafales",
    "flag auto": "full auto, auto, automatic, empty the mag, empty the clip, empty the magazine, automatique, vide le chargeur, vide mon chargeur",
    "flag specialty": "specialty, speciality, spec, specialite, spe",
    "flag finish": "finish~, even if, achev*, meme si, meme s il",
    "flag flank": "flank~, flanc",
    "flag rear": "from behind, in the back, dans le dos, de dos, par derriere",
    "flag far": "far, out of earshot, out of speaking range, loin, hors de portee",
    "close": "point blank, pointblank, bout portant",
    "unit metres": "metre, metres, meter, meters, yards, yard, yds",
    "unit dice": "dice, die, d10, d10s",
    "unit steps": "step, steps, paces",
    "unit times": "times, x, fois",
    "unit actions": "action, actions, ways, way",
    "unit traits": "trait, traits",
    "diff": "diff, difficulty, dc, difficulte, seuil",
    "bid": "bid~, mis*",
    "retest": "retest~, re test, retest*, relanc*",
    "retest overbid": "overbid~, surenchere",
    "split": "split~, multiple actions, multi action, divis*, division, actions multiples, action multiple, fractionn*, splitt*",
    "after": "after, until, delay~, wait for, waits for, waiting for, apres, jusqu a ce que, retard*",
    # Families: the first of them that the fighter carries is meant.
    "weapon light pistol/heavy pistol/light revolver/heavy revolver": "pistol, pistols, handgun, sidearm, revolver, glock, colt, beretta, "
    "magnum, desert eagle, deagle, pistolet, pistolets",
    "weapon ranged": "gun, guns, firearm, flingue, petoire, calibre",
    "weapon rifle/shotgun/assault rifle": "rifle, fusil, carabine",
    "weapon shotgun": "shotty, sawed off, boomstick, pompe, canon scie",
    "weapon smg/assault rifle": "uzi, mp5, ak, kalash, pm",
    "weapon long bow/short bow": "bow, arc",
    "weapon sword/rapier/knife": "blade, katana, machete, sabre, saber, sword, lame, epee, machette",
    "weapon club/staff/sap": "club, bat, pipe, baton, stick, batte, barre, matraque",
    "weapon knife": "knives, switchblade, couteaux, surin",
}

GRAMMAR = {
    "number 1": "one, 1x",
    "number 2": "two, deux",
    "number 3": "three, trois",
    "number 4": "four, quatre",
    "number 5": "five, cinq",
    "times 2": "twice, double",
    "times 3": "thrice, triple",
    "ordinal 1": "first, premier, premiere",
    "ordinal 2": "second, seconde, deuxieme",
    "ordinal 3": "third, troisieme",
    "ordinal 4": "fourth, quatrieme",
    "ordinal -1": "last, final, dernier, derniere",
    "all": "both, all, each, every, tous, toutes, chaque, chacun, chacune",
    "no": "no, not, never, without, w/o, neither, nor, none, zero, nope, don t, dont, doesn t, doesnt, won t, wont, can t, cant, cannot, "
    "instead of, rather than, forget, drop the, cancel~, skip~, "
    "sans, ni, aucun, aucune, non, jamais, au lieu de, au lieu d, au lieu du, plutot que, plutot qu, a la place de, a la place du, annul*, enlev*",
    "ne": "ne, n",
    "pas": "pas",
    "keep": "keep~, save~, hold on to, holding on to, conserve~, gard*, economis*, conserv*",
    "spend": "spend~, spent, burn~, use~, pay~, pop~, activate~, depens*, claqu*, cram*, brul*, utilis*, activ*, paie, enclench*",
    "left before": "left, remaining, restant, restants, restante",
    "left after": "leaves me, leaving me, leaving, down to, puts me at, i have, i ve got, i got, i m at, im at, now at, still have, still at, currently on, currently at, sitting on, sitting at, "
    "status, reste, restera, j ai, je suis a, tombe a, descends a, plus que, etat",
    "if": "if, in case, unless, should he, should she, si, s il, s ils, au cas ou",
    "else": "else, otherwise, or else, failing that, if not, sinon, a defaut, autrement",
    "or": "or, ou, ou bien, soit",
    "down": "down, dead, dies, drops, falls, dropped, goes down, out, ko, incapacitated, gone, toast, "
    "a terre, par terre, au sol, au tapis, tomb*, mort, morte, meurt, hs, hors combat, hors de combat, hors jeu, neutralise, neutralisee",
    "up": "still up, still standing, still alive, still there, debout, vivant, vivante, en vie",
    "attacked": "attacked, targeted, shot at, attacks me, attack me, hits me, shoots me, shoots at me, fires at me, comes at me, "
    "comes for me, goes for me, swings at me, targets me, turns on me, m attaque, m attaquent, me vise, me frappe, me tire dessus, "
    "me tape, me cible, me saute dessus, s en prend a moi, suis attaque, suis attaquee, suis vise, suis visee",
    "wounded": "wounds, wound, levels, level, boxes, blessures, blessure, niveaux, niveau, cases",
    "more": "more than, over, above, plus de",
    "then": "then, and, followed by, follow up, next, plus, after that, afterwards, but, so, while, before, "
    "puis, et, ensuite, enfin, mais, donc, suivi, suivie, enchain*, avant de, avant d, tout en",
    "i": "i, im, je, j",
    "they": "he, they, someone, anyone, whoever, who, il, ils, qui, quelqu un, you, tu, vous",
    "them": "him, her, it, them, same target, same guy, lui, dessus, meme cible, le meme, la meme",
    "the": "the, my, his, their, this, that, these, those, le, la, les, l, mon, ma, mes, son, sa, ses, ce, cet, cette, ces, du, au, aux",
    "a": "a, an, un, une",
    "to": "on, at, to, into, in, onto, against, vs, for, from, sur, contre, vers, en, dans, pour, de, d",
    "with": "with, using, w/, avec",
    "person": "guy, dude, man, woman, girl, bloke, celui, celle, type, mec, gars, femme, homme",
    "edit": "edit, edited, eta, correction, erratum, update, edition, rectification, rectif, maj",
    "instead": "instead, actually, rather, on second thought, on second thoughts, changed my mind, change of plan, change of plans, make that, "
    "plutot, finalement, en fait, a la place, change d avis, changement de plan, tout compte fait",
    "reset": "scratch that, scrap that, forget that, ignore that, ignore my last, ignore the above, disregard, never mind, nevermind, "
    "cancel that, oublie ca, oubliez ca, oublie tout, annule tout, on oublie",
    "add": "add~, also, forgot, too, as well, ajout*, rajout*, oubli*, aussi, en plus",
    "hedge": "maybe, perhaps, might, probably, either, not sure, undecided, dunno, peut etre, hesit*, sais pas, eventuellement",
    "ask": "can i, could i, may i, do i, does, is it, is he, is she, is that, is there, are we, would, should i, what, how, which, "
    "est ce, puis je, je peux, on peut, peut on, combien, quel, quelle, comment, c est possible",
    "past": "last round, last turn, last time, next round, next turn, earlier, later, tour precedent, dernier tour, tour d avant, "
    "round precedent, prochain tour, tour prochain, tour suivant, prochain round, round suivant, plus tard",
    "sum": "damage, dmg, soak, pool, pools, initiative, init, successes, success, penalty, "
    "degats, dommages, encaissement, absorption, reserve, succes, reussites, malus",
}

# Talk between players: it may hold any word without being an order that was missed.
CHATTER = (
    "sorry, sry, oops, whoops, oups, ugh, sigh, cheers, bref,  thanks, thx, lol, lmao, haha, hope, hoping, think, guess, believe, assume, know, feel, hate, love, swear, promise, "
    "late, away, busy, phone, mobile, work, week, weekend, tomorrow, tonight, holiday, vacation, post, posting, typo, typos, luck, "
    "fingers, please, btw, gm, st, brb, afk, "
    "desole, desolee, dsl, pardon, merci, mdr, ptdr, espere, pense, crois, suppose, sais, sens, jure, avoue, retard, absent, absente, "
    "boulot, taf, tel, telephone, semaine, week end, demain, vacances, poste, poster, message, faute, fautes, ortho, orthographe, "
    "chance, croise, stp, svp, mj, conteur, avais, etais, pas vu"
)

FILLERS = (
    "any, single shot, semi auto, coup par coup, du coup, tout a coup, d un coup, move, moving, advance, closing, avance, approche, "
    "am, is, are, be, was, s, ll, m, ve, re, will, gonna, going, go, goes, want, wanna, try, tries, trying, attempt, attempting, "
    "just, only, still, already, now, right, straight, simply, simple, plain, single, normal, normally, main, regular, basic, extra, "
    "additional, bonus, free, point, points, pt, pts, of, up, off, back, some, myself, herself, himself, me, she, round, turn, "
    "do, doing, make, making, take, takes, taking, get, put, putting, throw, throws, give, stay, staying, behind, as, by, ok, okay, "
    "yes, yeah, well, here, there, time, hard, quick, ready, reserved, roll, rolls, rolling, challenge, shift, shifting, form, "
    "face, jaw, ribs, gut, guts, chest, throat, neck, knee, knees, teeth, nose, stomach, shout, stakes, health, "
    "if needed, if need be, if necessary, if possible, if i can, if i lose, if i have to, if allowed, just in case, if that s ok, "
    "auto success, automatic success, succes auto, succes automatique, reussite auto, reussite automatique, "
    "suis, est, es, ai, vais, va, veux, tente, tenter, essaie, essaye, fais, fait, faire, mets, met, mettre, colle, envoie, balance, "
    "donne, porte, lance, prends, prend, passe, sors, sort, se, y, c, ca, ci, des, que, qu, elle, moi, meme, juste, seulement, deja, "
    "toujours, bien, bon, alors, voila, allez, oui, tout, toute, direct, directement, normale, principale, classique, supplementaire, "
    "supplementaires, sup, supp, tour, jet, par, derriere, forme, transforme, plein, pleine, grand, gros, petit, seul, seule, "
    "visage, gueule, machoire, cotes, ventre, gorge, cou, genou, torse, "
    "si besoin, si necessaire, si possible, s il le faut, si je peux, si je perds, au besoin"
)

WORDS = {**ACTIONS, **POWERS, **DETAILS, **GRAMMAR, "chatter": CHATTER, "filler": FILLERS}
