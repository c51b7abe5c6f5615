"""House rules and settings: their words, and each choice as a sentence."""

OPTION_WORDS = {
    "botch": ("botch", "échec-critique"),
    "specialty": ("specialty", "spécialité"),
    "halving": ("halving", "arrondi"),
    "stun": ("stun", "KO"),
    "spared": ("spared", "sans-malus"),
    "dodge": ("dodge", "esquive"),
    "actions": ("actions", "actions"),
    "change": ("change", "changement"),
    "celerity": ("celerity", "célérité"),
    "potence": ("potence", "puissance"),
    "overflow": ("overflow", "débordement"),
    "frenzy-roll": ("frenzy-roll", "jet-frénésie"),
    "frenzy-mind": ("frenzy-mind", "esprit-frénésie"),
    "initiative-once": ("initiative-once", "initiative-unique"),
    "no-split": ("no-split", "sans-division"),
    "no-extra-damage": ("no-extra-damage", "sans-report"),
    "ones-cancel": ("ones-cancel", "uns-annulent"),
    "fallback-cost": ("fallback-cost", "repli-payant"),
    "last-wound-decides": ("last-wound-decides", "dernière-blessure"),
    "halve-bashing": ("halve-bashing", "demi-contondants"),
    "strict": ("strict", "strict"),
    "solo": ("solo", "solo"),
    "share": ("share", "partage"),
    "checkable": ("checkable", "vérifiable"),
    "language": ("language", "langue"),
    "dialect": ("dialect", "dialecte"),
}

VALUE_WORDS = {
    "on": ("on|yes|true", "oui|actif"),
    "off": ("off|no|false", "non|inactif"),
    "more-ones": ("more-ones", "plus-de-uns"),
    "no-success": ("no-success", "aucun-succès"),
    "reroll": ("reroll", "relance"),
    "double": ("double", "double"),
    "up": ("up", "supérieur"),
    "down": ("down", "inférieur"),
    "stamina": ("stamina", "vigueur"),
    "tough": ("tough", "coriace"),
    "damage": ("damage", "dégâts"),
    "reflexes": ("reflexes", "réflexes"),
    "both": ("both", "mixte"),
    "dodge": ("dodge", "esquive"),
    "athletics": ("athletics", "athlétisme"),
    "penalty": ("penalty", "malus"),
    "shared": ("shared", "partage"),
    "any": ("any", "libre"),
    "defence": ("defence|defense", "défense"),
    "now": ("now", "immédiate"),
    "next": ("next", "différée"),
    "each": ("each", "par-action"),
    "successes": ("successes", "succès"),
    "dice": ("dice", "dés"),
    "dies": ("dies", "mort"),
    "wraps": ("wraps", "conversion"),
    "one": ("one", "un"),
    "five": ("five", "cinq"),
    "immune": ("immune", "immunité"),
    "harder": ("harder", "difficile"),
    "auto": ("auto", "auto"),
    "en": ("en|english", "en|anglais"),
    "fr": ("fr|french", "fr|français"),
}

_SENTENCES = {
    "botch.more-ones": (
        "A roll botches with more 1s than successes.",
        "Échec critique s'il y a plus de 1 que de succès.",
    ),
    "botch.no-success": (
        "A roll botches with a 1 and no success at all.",
        "Échec critique avec un 1 et aucun succès.",
    ),
    "specialty.reroll": ("With a specialty, 10s roll again.", "Avec une spécialité, les 10 sont relancés."),
    "specialty.double": (
        "With a specialty, a 10 is two successes.",
        "Avec une spécialité, un 10 vaut deux succès.",
    ),
    "halving.up": (
        "Vampires halve bashing, rounding up.",
        "Vampires : moitié des contondants, arrondie au-dessus.",
    ),
    "halving.down": (
        "Vampires halve bashing, rounding down.",
        "Vampires : moitié des contondants, arrondie en dessous.",
    ),
    "stun.stamina": ("More levels than Stamina stun.", "Plus de niveaux que de Vigueur : KO."),
    "stun.tough": (
        "More levels than Stamina stun; Stamina + 2 for vampires and werewolves.",
        "KO au-delà de Vigueur + 2 pour vampires et garous.",
    ),
    "spared.damage": (
        "Wounds spare damage and soak rolls.",
        "Le malus épargne les dégâts et l'encaissement.",
    ),
    "spared.reflexes": (
        "Wounds spare gun damage, soak and reflexive rolls.",
        "Le malus épargne dégâts de tir, encaissement et réflexes.",
    ),
    "dodge.both": (
        "Dodge with Dodge up close, Athletics at range.",
        "Esquive au contact, Athlétisme à distance.",
    ),
    "dodge.dodge": ("Always dodge with Dodge.", "On esquive toujours avec Esquive."),
    "dodge.athletics": ("Always dodge with Athletics.", "On esquive toujours avec Athlétisme."),
    "actions.penalty": (
        "Several actions lose dice: −2 and −3 for two.",
        "Plusieurs actions perdent des dés : −2 et −3 pour deux.",
    ),
    "actions.shared": (
        "Several actions share the smallest pool.",
        "Plusieurs actions se partagent la plus petite réserve.",
    ),
    "change.any": (
        "1 Willpower changes an action to anything.",
        "1 point de Volonté permet de changer librement d'action.",
    ),
    "change.defence": (
        "1 Willpower changes an action to a defence only.",
        "1 point de Volonté permet seulement de se défendre.",
    ),
    "celerity.now": (
        "Celerity: 1 blood, an action a dot, this round.",
        "Célérité : 1 sang, une action par point, ce round.",
    ),
    "celerity.next": (
        "Celerity: 1 blood, an action a dot, next round.",
        "Célérité : 1 sang, une action par point, au round suivant.",
    ),
    "celerity.each": (
        "Celerity: 1 blood an action; other dots are dice.",
        "Célérité : 1 sang par action ; le reste donne des dés.",
    ),
    "potence.successes": ("A dot of Potence is a success.", "Un point de Puissance vaut un succès."),
    "potence.dice": (
        "A dot of Potence is a die, or a success for 1 blood.",
        "Un point de Puissance vaut un dé, ou un succès pour 1 sang.",
    ),
    "overflow.dies": ("A mortal dies past Incapacitated.", "Un mortel meurt au-delà d'Invalidité."),
    "overflow.wraps": (
        "Past Incapacitated, a mortal's bashing turns lethal.",
        "Au-delà d'Invalidité, les contondants deviennent létaux.",
    ),
    "frenzy-roll.one": ("One success holds off frenzy.", "Un succès suffit à contenir la frénésie."),
    "frenzy-roll.five": (
        "Five successes, over rounds, hold off frenzy.",
        "Il faut cumuler cinq succès contre la frénésie.",
    ),
    "frenzy-mind.immune": (
        "Frenzy is immune to mental powers.",
        "La frénésie immunise contre les pouvoirs mentaux.",
    ),
    "frenzy-mind.harder": (
        "Mental powers are at +2 against frenzy.",
        "Pouvoirs mentaux à +2 contre la frénésie.",
    ),
    "initiative-once.off": ("Initiative is rolled each round.", "L'initiative est relancée à chaque round."),
    "initiative-once.on": (
        "Initiative is rolled once a fight.",
        "L'initiative est lancée une fois par combat.",
    ),
    "no-split.off": ("Anyone may split their pool.", "Chacun peut diviser sa réserve."),
    "no-split.on": ("Nobody may split their pool.", "Personne ne peut diviser sa réserve."),
    "no-extra-damage.off": (
        "Extra successes add damage dice.",
        "Les succès en plus ajoutent des dés de dégâts.",
    ),
    "no-extra-damage.on": ("Extra successes add no damage.", "Les succès en plus n'ajoutent pas de dégâts."),
    "ones-cancel.off": (
        "1s cancel nothing on damage and soak.",
        "Les 1 n'annulent rien aux dégâts ni à l'encaissement.",
    ),
    "ones-cancel.on": (
        "1s cancel on damage and soak too.",
        "Les 1 annulent aussi aux dégâts et à l'encaissement.",
    ),
    "fallback-cost.off": (
        "Turning to a fallback target is free.",
        "Se reporter sur une cible de repli est gratuit.",
    ),
    "fallback-cost.on": (
        "A fallback target costs 1 Willpower.",
        "Une cible de repli coûte 1 point de Volonté.",
    ),
    "last-wound-decides.off": (
        "Final Death takes seven aggravated boxes.",
        "La Mort ultime exige sept cases aggravées.",
    ),
    "last-wound-decides.on": (
        "The seventh wound received decides torpor or Final Death.",
        "La septième blessure reçue décide : torpeur ou Mort ultime.",
    ),
    "halve-bashing.off": ("Vampires take bashing in full.", "Les vampires subissent tous les contondants."),
    "halve-bashing.on": (
        "Vampires halve bashing, rounding up.",
        "Vampires : moitié des contondants, arrondie au-dessus.",
    ),
    "strict.off": (
        "Orders are accepted in any order.",
        "Les ordres sont acceptés dans n'importe quel ordre.",
    ),
    "strict.on": ("The slowest must declare first.", "Le plus lent doit déclarer en premier."),
    "solo.off": ("A GM runs the NPCs.", "Un MJ joue les PNJ."),
    "solo.on": ("Solo: NPCs run themselves.", "Solo : les PNJ se jouent tout seuls."),
    "share.off": (
        "Players' blood and Willpower stay private.",
        "Le sang et la Volonté des joueurs restent privés.",
    ),
    "share.on": (
        "Posts show players' blood and Willpower.",
        "Les messages montrent le sang et la Volonté des joueurs.",
    ),
    "checkable.off": ("Players take the dice on trust.", "Les joueurs font confiance aux dés."),
    "checkable.on": (
        "Posts carry the means to check the dice.",
        "Les messages permettent de vérifier les dés.",
    ),
    "language.auto": (
        "Posts are in the language of the screen.",
        "Les messages sont dans la langue de l'écran.",
    ),
    "language.en": ("Posts are in English.", "Les messages sont en anglais."),
    "language.fr": ("Posts are in French.", "Les messages sont en français."),
}
OPTIONS = {f"option.{key}": sentences for key, sentences in _SENTENCES.items()}
