"""Why a command is refused, and the way out."""

REFUSALS = {
    # Words that cannot be read.
    "words.missing": (
        "The command stops short: {what} is missing. Write: {usage}",
        "La commande s'arrête trop tôt : il manque {what}. Écrivez : {usage}",
    ),
    "words.near": (
        "“{found}” is not {what}. Did you mean {guess}?",
        "« {found} » n'est pas {what}. Vouliez-vous dire {guess} ?",
    ),
    "words.unexpected": (
        "Expected {what}, but found “{found}”. Write: {usage}",
        "Il faut {what} à la place de « {found} ». Écrivez : {usage}",
    ),
    "words.left-over": (
        "“{words}” does not belong here. Write: {usage}",
        "« {words} » est de trop. Écrivez : {usage}",
    ),
    "expected.mark": ("“{mark}”", "« {mark} »"),
    "expected.one-of": ("one of {choices}", "un choix parmi {choices}"),
    "expected.name": ("a fighter's name", "le nom d'un combattant"),
    "expected.number": ("a number", "un nombre"),
    "expected.command": ("a command", "une commande"),
    "expected.verb": ("an order", "un ordre"),
    "expected.modifier": ("a detail of this order", "une précision de cet ordre"),
    "expected.trait": (
        "a known trait (put one of your own in quotes)",
        "un trait connu (mettez les vôtres entre guillemets)",
    ),
    "expected.retest": ("an Ability, overbid or potence", "une Compétence, surenchère ou puissance"),
    "expected.affected": ("dice, difficulty or a trait", "dés, difficulté ou un trait"),
    "expected.item": (
        "a trait or an item (put a trait of your own in quotes)",
        "un trait ou un équipement (mettez vos propres traits entre guillemets)",
    ),
    "expected.weapon": (
        "a known weapon (define yours with “weapon”)",
        "une arme connue (définissez la vôtre avec « arme »)",
    ),
    "expected.track": ("a health track defined with “track”", "une piste de santé définie avec « piste »"),
    "expected.tag": ("a property of a weapon", "une propriété d'arme"),
    "expected.option": ("an option", "une option"),
    "expected.dialect": ("a dialect", "un dialecte"),
    "expected.flaw": ("a negative trait", "un trait négatif"),
    "expected.text": ("a description in quotes", "une description entre guillemets"),
    "expected.prose": ("the text", "le texte"),
    "expected.file": ("a file's name", "un nom de fichier"),
    "expected.condition": (
        "a condition: attacked, wounds N, blood N, or a question in quotes",
        "une condition : attaqué, blessures N, sang N, ou une question entre guillemets",
    ),
    "number.out-of-range": (
        "{number} is out of range: give a number from {least} to {most}.",
        "{number} est hors limites : donnez un nombre de {least} à {most}.",
    ),
    "line.controls": (
        "This line holds a control character. Type it again without it.",
        "Cette ligne contient un caractère de contrôle. Retapez-la sans lui.",
    ),
    "orders.no-colon": (
        "Put a colon after the name: “{name}: dodge”.",
        "Mettez deux-points après le nom : « {name} : esquive ».",
    ),
    "orders.no-name": (
        "Say who does it: “NAME: {verb:verb} ...”.",
        "Dites qui agit : « NOM : {verb:verb} ... ».",
    ),
    "detail.misplaced": (
        "“{detail:modifier}” does not go with “{verb:verb}”. Leave it out.",
        "« {detail:modifier} » ne va pas avec « {verb:verb} ». Retirez-le.",
    ),
    "condition.mixed": (
        "The two sides of an “if” must both be actions, or both not.",
        "Les deux branches d'un « si » doivent être toutes deux des actions, ou aucune.",
    ),
    "target.one-only": (
        "This order takes one target. Give one order for each, with “;” between them.",
        "Cet ordre ne prend qu'une cible. Donnez un ordre par cible, séparés par « ; ».",
    ),
    "name.ambiguous": (
        "“{typed}” could be {names}. Write more of the name.",
        "« {typed} » peut désigner {names}. Précisez le nom.",
    ),
    "name.invalid": (
        "“{name}” cannot be a name: use no “:”, “;”, “,” or control character, and do not start with # or !.",
        "« {name} » ne peut pas être un nom : ni « : », ni « ; », ni « , », ni caractère de contrôle, ni # ou ! au début.",
    ),
    "name.taken": (
        "“{name}” already means {owner}. Choose another name.",
        "« {name} » désigne déjà {owner}. Choisissez un autre nom.",
    ),
    "limit": (
        "{what}: {size} is past the limit of {limit}.",
        "{what} : {size} dépasse la limite de {limit}.",
    ),
    "limit.fighters": ("Too many fighters", "Trop de combattants"),
    "limit.number": ("That number is too large", "Ce nombre est trop grand"),
    "limit.orders": ("Too many orders", "Trop d'ordres"),
    "limit.items": ("Too many items", "Trop d'éléments"),
    "limit.name": ("That name has too many characters", "Ce nom a trop de caractères"),
    "limit.line": ("That line has too many characters", "Cette ligne a trop de caractères"),
    "limit.text": (
        "That text is too long; send it in parts",
        "Ce texte est trop long ; envoyez-le en plusieurs fois",
    ),
    # The other system.
    "system.other-order": (
        "“{verb:verb}” is not a {system:system} order: it belongs to the other system (tabletop or live action).",
        "« {verb:verb} » n'existe pas en jeu {system:system} : cet ordre appartient à l'autre système (sur table ou grandeur nature).",
    ),
    "system.other-detail": (
        "“{detail:modifier}” is not in the {system:system} rules: it belongs to the other system (tabletop or live action).",
        "« {detail:modifier} » n'existe pas en jeu {system:system} : cela appartient à l'autre système (sur table ou grandeur nature).",
    ),
    "system.other-command": (
        "This command is not in the {system:system} rules: it belongs to the other system (tabletop or live action).",
        "Cette commande n'existe pas en jeu {system:system} : elle appartient à l'autre système (sur table ou grandeur nature).",
    ),
    "system.other-option": (
        "This option is not in the {system:system} rules: it belongs to the other system.",
        "Cette option n'existe pas en jeu {system:system} : elle appartient à l'autre système.",
    ),
    "weapon.other-system": (
        "The {system:system} rules have no {weapon:weapon}. Choose another weapon, or define it with “weapon”.",
        "Le jeu {system:system} ne connaît pas « {weapon:weapon} ». Choisissez une autre arme, ou définissez-la avec « arme ».",
    ),
    "rules.weapon-unknown": (
        "{name} carries {weapon:armed}, which those rules do not have. Take it away first, or define it with “weapon”.",
        "{name} porte {weapon:armed}, que ces règles ne connaissent pas. Retirez cette arme, ou définissez-la avec « arme ».",
    ),
    # The course of a round.
    "round.none": (
        "No round is under way. Start one with “round”.",
        "Aucun round n'est en cours. Commencez-en un avec « round ».",
    ),
    "round.nobody": (
        "There are no fighters yet. Add one: “add Ana: vampire, brawl 3”.",
        "Il n'y a pas encore de combattant. Ajoutez-en un : « ajouter Ana : vampire, bagarre 3 ».",
    ),
    "round.unresolved": (
        "Round {round} is not resolved yet. Finish it with “resolve”.",
        "Le round {round} n'est pas résolu. Terminez-le avec « résoudre ».",
    ),
    "resolve.missing": (
        "Still waiting for {names}. Give their orders or standing orders, or use “auto” for NPCs.",
        "On attend encore {names}. Donnez leurs ordres ou des consignes, ou utilisez « auto » pour les PNJ.",
    ),
    "declare.too-late": (
        "Resolution has started, so {name}'s orders stand. Use “change”, or undo.",
        "La résolution a commencé : les ordres de {name} sont fixés. Utilisez « changer », ou annulez.",
    ),
    "declare.surprised": (
        "{name} is taken by surprise and cannot act this round.",
        "{name} subit la surprise et ne peut pas agir ce round.",
    ),
    "declare.out-of-turn": (
        "Declaration order is strict: {first} is slower and declares before {name}.",
        "L'ordre de déclaration est strict : {first} déclare avant {name}.",
    ),
    "declare.unable": ("{name} cannot act: {state:state}.", "{name} ne peut pas agir : {state:state}."),
    "declare.only-heal": (
        "{name} is incapacitated and can only heal.",
        "{name} est hors de combat et ne peut que se soigner.",
    ),
    "question.pending": (
        "A question waits for “answer yes” or “answer no”: {question}",
        "Une question attend « répondre oui » ou « répondre non » : {question}",
    ),
    "question.none": ("No question is waiting for an answer.", "Aucune question n'attend de réponse."),
    "change.nothing": ("{name} has no action left to change.", "{name} n'a plus d'action à changer."),
    "change.not-an-action": (
        "“{verb:verb}” is not an action. Change to an attack, a defence or another action.",
        "« {verb:verb} » n'est pas une action. Choisissez une attaque, une défense ou une autre action.",
    ),
    "change.defence-only": (
        "Under these rules an action can only be changed to a defence: dodge, parry or block.",
        "Avec ces règles, on ne change d'action que pour se défendre : esquive, parade ou blocage.",
    ),
    "undo.nothing": ("There is nothing to undo.", "Il n'y a rien à annuler."),
    "redo.nothing": ("There is nothing to redo.", "Il n'y a rien à rétablir."),
    "undo.published": (
        "With checkable dice, undo stops at the last published post. Correct it with “edit”.",
        "Avec les dés vérifiables, l'annulation s'arrête au dernier message publié. Corrigez avec « modifier ».",
    ),
    "rematch.nothing": (
        "No fight has been started yet, so there is none to play again.",
        "Aucun combat n'a commencé : il n'y a rien à rejouer.",
    ),
    # What a fighter lacks.
    "pool.short": (
        "{name} needs {needed} {pool:pool} and has {left}.",
        "{name} a besoin de {needed} en {pool:pool} et n'en a que {left}.",
    ),
    "blood.limit": (
        "{name} needs {needed} blood this round; generation {generation} allows {allowed}.",
        "{name} a besoin de {needed} points de sang ce round ; la génération {generation} en permet {allowed}.",
    ),
    "blood.ghoul-limit": (
        "{name} needs {needed} blood this round; a ghoul may spend {allowed}.",
        "{name} a besoin de {needed} points de sang ce round ; une goule peut en dépenser {allowed}.",
    ),
    "trait.needed": (
        "{name} needs {trait:trait} {needed} for this, and has {has}.",
        "{name} a besoin de {trait:trait} {needed} pour cela, et a {has}.",
    ),
    "rage.limit": (
        "{name} asks for {needed} Rage actions; Dexterity, Wits and half of Rage allow {most}.",
        "{name} demande {needed} actions de Rage ; Dextérité, Astuce et la moitié de la Rage en permettent {most}.",
    ),
    "werewolf.only": (
        "{name} is not a werewolf, and has no Rage and no other form.",
        "{name} n'est pas un loup-garou : ni Rage, ni autre forme.",
    ),
    "willpower.once": (
        "{name} may spend 1 Willpower on a roll in a round, no more.",
        "{name} ne peut dépenser qu'1 point de Volonté sur un jet par round.",
    ),
    "boost.not-physical": (
        "Blood raises Strength, Dexterity or Stamina, not {trait:trait}.",
        "Le sang augmente la Force, la Dextérité ou la Vigueur, pas {trait:trait}.",
    ),
    "boost.only-physical": (
        "In live action, blood raises Physical traits: “boost physical 1”.",
        "En grandeur nature, le sang augmente les traits physiques : « augmente physique 1 ».",
    ),
    "boost.too-high": (
        "Blood would take {name}'s {trait:trait} to {to}; the limit is {most}.",
        "Le sang porterait {trait:trait} de {name} à {to} ; la limite est {most}.",
    ),
    "heal.aggravated": (
        "An aggravated wound takes {blood} blood and a day's rest. Use “rest”.",
        "Une blessure aggravée demande {blood} points de sang et un jour de repos. Utilisez « repos ».",
    ),
    "heal.too-much": (
        "{name} has wounds of that kind for {wounds} blood at most.",
        "{name} n'a de blessures de ce type que pour {wounds:point|points} de sang.",
    ),
    "rest.nothing": (
        "{name} has no aggravated wound to sleep off. Correct others with “edit”.",
        "{name} n'a pas de blessure aggravée à guérir. Corrigez les autres avec « modifier ».",
    ),
    "feed.no-pool": (
        "{name} has no blood pool. Only vampires and ghouls feed.",
        "{name} n'a pas de réserve de sang. Seuls les vampires et les goules se nourrissent.",
    ),
    "shake.not-stunned": ("{name} is not stunned.", "{name} n'est pas KO."),
    "frenzy.no-beast": (
        "{name} is mortal and has no Beast to resist. Leave out the difficulty to impose a frenzy.",
        "{name} n'a pas de Bête à contenir. Omettez la difficulté pour imposer la frénésie.",
    ),
    "calm.already": ("{name} is not in frenzy.", "{name} n'est pas en frénésie."),
    "reveal.not-hidden": ("{name} is not hidden.", "{name} est déjà visible."),
    "item.too-many-wounds": (
        "{name} has {boxes} boxes, too few for {levels} levels. Use “hurt” to go past the last.",
        "{name} a {boxes} cases, trop peu pour {levels} niveaux. Utilisez « blesser » pour aller au-delà.",
    ),
    "item.too-much-blood": (
        "{name} holds at most {most} blood, not {blood}. Check the kind and the generation.",
        "{name} contient au plus {most} points de sang, pas {blood}. Vérifiez le type et la génération.",
    ),
    "gear.taken": (
        "“{name}” already names another kind of gear. Choose another name.",
        "« {name} » désigne déjà un autre équipement. Choisissez un autre nom.",
    ),
    # Actions.
    "defend.whole-round": (
        "Full defence takes the whole round. Declare it alone, or use “dodge”.",
        "La défense totale prend tout le round. Déclarez-la seule, ou utilisez « esquive ».",
    ),
    "split.forbidden": (
        "This table does not split actions: {name} has {most}.",
        "Cette table ne divise pas les actions : {name} en a {most}.",
    ),
    "split.no-shares": (
        "“dice N” is for rules that share out a pool. Here each action takes a penalty instead.",
        "« dés N » sert aux règles qui partagent la réserve. Ici, chaque action subit un malus.",
    ),
    "split.too-many-dice": (
        "{name} shares out {asked} dice, but the smallest pool has {pool}.",
        "{name} répartit {asked} dés, mais la plus petite réserve en compte {pool}.",
    ),
    "actions.too-many": (
        "{name} declares {asked} actions and has {most}. More take Celerity or a second weapon.",
        "{name} déclare {asked} actions et en a {most}. Il faut la Célérité ou une seconde arme.",
    ),
    "target.self": ("{name} cannot be their own target.", "{name} ne peut pas être sa propre cible."),
    "target.gone": (
        "{name} is {state:state}. Choose another target.",
        "{name} est {state:state}. Choisissez une autre cible.",
    ),
    "target.down": (
        "{name} is already {state:state}. Add “finish” to strike anyway.",
        "{name} est déjà {state:state}. Ajoutez « achever » pour frapper quand même.",
    ),
    "target.crowded": (
        "At most {most} may attack {name} in a round. Choose another target.",
        "Au plus {most} adversaires peuvent attaquer {name} par round. Choisissez une autre cible.",
    ),
    "lost.target": ("{name} is already {state:state}.", "{name} est déjà {state:state}."),
    "held.stuck": (
        "{name} is held, and must break free first.",
        "{name} est sous une prise et doit d'abord se libérer.",
    ),
    "held.not": ("Nobody is holding {name}.", "Personne ne tient {name}."),
    "prone.stuck": (
        "{name} is on the ground, and must stand first.",
        "{name} est au sol et doit d'abord se relever.",
    ),
    "prone.not": ("{name} is already standing.", "{name} est déjà debout."),
    "claw.none": (
        "{name} has no claws out. They take “claws” (Protean 2), or Crinos or Hispo form.",
        "{name} n'a pas sorti de griffes. Il faut « griffes » (Protéisme 2), ou la forme Crinos ou Hispo.",
    ),
    "bite.no-fangs": ("{name} has no fangs in this form.", "{name} n'a pas de crocs sous cette forme."),
    "bite.not-held": (
        "A vampire bites only someone held or down. Clinch {name} first.",
        "Un vampire ne mord qu'une cible tenue ou à terre. Empoignez d'abord {name}.",
    ),
    "disarm.nothing": ("{name} has no weapon in hand.", "{name} n'a pas d'arme en main."),
    "stake.not-a-stake": (
        "Staking takes a stake, not {weapon:armed}.",
        "Il faut un pieu pour empaler, pas {weapon:armed}.",
    ),
    "aim.no-weapon": ("{name} has no gun or bow to aim.", "{name} n'a ni arme à feu ni arc pour viser."),
    "reload.nothing": (
        "{name} has no gun in hand to reload. Name it: “reload with ...”.",
        "{name} n'a pas d'arme à recharger en main. Précisez : « recharge avec ... ».",
    ),
    "weapon.not-carried": (
        "{name} does not carry {weapon:armed}. Give it with “edit {name}: weapon {weapon:weapon}”.",
        "{name} ne porte pas cette arme. Donnez-la avec « modifier {name} : arme {weapon:weapon} ».",
    ),
    "weapon.dropped": (
        "{name} has dropped that weapon. Pick it up first: “draw {weapon:weapon}”.",
        "{name} a lâché cette arme. Il faut la ramasser : « ramasse {weapon:weapon} ».",
    ),
    "weapon.no-mode": (
        "The {weapon:weapon} cannot fire “{mode:modifier}”.",
        "Cette arme ({weapon:weapon}) n'a pas de mode « {mode:modifier} ».",
    ),
    "weapon.one-mode": ("Choose burst or auto, not both.", "Choisissez rafale ou auto, pas les deux."),
    "weapon.rate": (
        "The {weapon:weapon}'s rate allows {rate:shot|shots} a round.",
        "La cadence de cette arme ({weapon:weapon}) permet {rate:tir|tirs} par round.",
    ),
    "weapon.empty": (
        "{name}'s {weapon:weapon} needs {needed:round|rounds} and has {left}. Reload first.",
        "L'arme de {name} ({weapon:weapon}) a besoin de {needed:balle|balles} et en a {left}. Rechargez d'abord.",
    ),
    "range.too-far": (
        "{distance} m is out of range: the {weapon:weapon} reaches {most} m.",
        "{distance} m, c'est hors de portée : cette attaque ({weapon:weapon}) atteint {most} m.",
    ),
    "cover.total": (
        "{name} is behind total cover, and can neither attack nor be attacked.",
        "{name} est sous couvert total : ni attaque donnée, ni attaque reçue.",
    ),
    "spray.too-many": (
        "The {weapon:weapon} can take {most:target|targets} at once here. Only a spray takes 3.",
        "Cette attaque ({weapon:weapon}) prend ici {most:cible|cibles} à la fois. Seul l'arrosage en prend 3.",
    ),
    "steps.too-many": (
        "An action allows {most} steps, not {steps}.",
        "Une action permet {most} pas, pas {steps}.",
    ),
    "offhand.place": (
        "The off hand strikes once (1 extra action), straight after a first attack.",
        "La seconde main frappe 1 fois, juste après une première attaque.",
    ),
    "offhand.two-weapons": (
        "{name} needs 2 weapons, one in each hand.",
        "{name} a besoin de 2 armes, une dans chaque main.",
    ),
    "offhand.two-handed": (
        "The {weapon:weapon} takes both hands.",
        "Cette arme ({weapon:weapon}) se tient à deux mains.",
    ),
    "retest.unfitting": (
        "This attack is retested with {skill:trait}, not {retest:retest}.",
        "Cette attaque se relance avec {skill:trait}, pas {retest:retest}.",
    ),
    "retest.spent": (
        "A retest needs 1 level of {retest:retest}, and {name} has 0 left.",
        "Une relance demande 1 niveau de {retest:retest}, et il en reste 0 à {name}.",
    ),
    # Dice.
    "dice.misfit": (
        "{name}'s {kind:roll} pool has {size:die|dice}, but {typed} were typed. Undo them, or clear them with “dice {name} {kind:roll} none”.",
        "La réserve de {name} ({kind:roll}) compte {size:dé|dés}, mais {typed} ont été saisis. Annulez-les, ou effacez-les avec « dés {name} {kind:roll} aucun ».",
    ),
    "dice.misfit-specialty": (
        "{name}'s {kind:roll} pool has {size:die|dice}, plus one for each 10, but {typed} were typed. Clear them with “dice {name} {kind:roll} none”.",
        "La réserve de {name} ({kind:roll}) compte {size:dé|dés}, plus un par 10, mais {typed} ont été saisis. Effacez-les avec « dés {name} {kind:roll} aucun ».",
    ),
    "word.invalid": (
        "“{word}” cannot be a dice word: give one word, of letters or digits.",
        "« {word} » ne peut pas servir de mot de dés : donnez un seul mot, en lettres ou en chiffres.",
    ),
    "word.npc": (
        "{name} is an NPC. Only players give dice words.",
        "{name} est un PNJ. Seuls les joueurs donnent un mot de dés.",
    ),
    "word.too-late": (
        "The dice words were fixed when resolution started. Give this one after the next post.",
        "Les mots de dés sont fixés depuis le début de la résolution. Donnez celui-ci après le prochain message.",
    ),
    # Around the fight.
    "odds.no-attack": (
        "Odds are for attacks, and these orders hold none.",
        "Les chances portent sur des attaques, et ces ordres n'en contiennent pas.",
    ),
    "simulate.one-side": (
        "A simulation needs two sides standing. Add an NPC, or give fighters a “side”.",
        "Une simulation demande deux camps debout. Ajoutez un PNJ, ou donnez un « camp » aux combattants.",
    ),
    "dialect.unknown": (
        "“{name}” is not a dialect. Choose among {choices}.",
        "« {name} » n'est pas un dialecte. Choisissez parmi {choices}.",
    ),
    "dialect.invalid": (
        "The dialect file {path} cannot be used: {cause}. Mend it or remove it.",
        "Le fichier de dialecte {path} est inutilisable : {cause}. Corrigez-le ou supprimez-le.",
    ),
    "template.unknown": (
        "There is no template “{name}”. For a new fighter, give the kind: “add {name}: mortal” (or ghoul, vampire, werewolf). Templates: {choices}.",
        "Il n'y a pas de modèle « {name} ». Pour un nouveau combattant, donnez son type : « ajouter {name} : mortel » (ou goule, vampire, loup-garou). Modèles : {choices}.",
    ),
    "scene.unknown": (
        "There is no fight “{name}” for these rules. Choose among {choices}.",
        "Il n'y a pas de combat « {name} » pour ces règles. Choisissez parmi {choices}.",
    ),
    "remind.nobody": ("No player is awaited.", "Aucun joueur n'est attendu."),
    "file.unreadable": (
        "Cannot read {path}: {cause}. Check the name and the folder.",
        "Impossible de lire {path} : {cause}. Vérifiez le nom et le dossier.",
    ),
    "file.unwritable": (
        "Cannot write {path}: {cause}. Nothing was changed. Free some space or check the folder's rights, then try again.",
        "Impossible d'écrire {path} : {cause}. Rien n'a changé. Libérez de la place ou vérifiez les droits du dossier, puis réessayez.",
    ),
    "file.not-text": (
        "{path} is not plain text. Save it as a .txt file, or paste its content.",
        "{path} n'est pas du texte brut. Enregistrez-le en .txt, ou collez son contenu.",
    ),
    "file.exists": ("{path} already exists. Give another name.", "{path} existe déjà. Donnez un autre nom."),
    "cause.missing": ("there is no such file", "ce fichier n'existe pas"),
    "cause.denied": ("access is denied", "l'accès est refusé"),
    "cause.full": ("the disk is full", "le disque est plein"),
    "cause.folder": ("it is a folder", "c'est un dossier"),
    "game.unknown": (
        "There is no game “{name}”. Run “nightpost” to see the list.",
        "Il n'y a pas de partie « {name} ». Lancez « nightpost » pour voir la liste.",
    ),
    "game.exists": (
        "A game is already called “{name}”. Choose another name.",
        "Une partie s'appelle déjà « {name} ». Choisissez un autre nom.",
    ),
    "game.bad-name": (
        "A game's name needs 1 to {most} characters, and no control character.",
        "Le nom d'une partie compte de 1 à {most} caractères, sans caractère de contrôle.",
    ),
    "game.locked": (
        "“{name}” is already open in another window. Close it there first.",
        "« {name} » est déjà ouverte dans une autre fenêtre. Fermez-la d'abord.",
    ),
    "game.closed": (
        "This game has been closed. Open it again to go on.",
        "Cette partie est fermée. Rouvrez-la pour continuer.",
    ),
    "game.newer": (
        "{path} was saved by a newer Nightpost (format {format}). Update Nightpost to open it; the file is untouched.",
        "{path} vient d'un Nightpost plus récent (format {format}). Mettez Nightpost à jour pour l'ouvrir ; le fichier est intact.",
    ),
    "game.not-a-save": (
        "{path} is damaged at line 1, or is not a Nightpost game. The file is untouched; restore a copy of it.",
        "{path} est abîmé dès la ligne 1, ou n'est pas une partie Nightpost. Le fichier est intact ; restaurez-en une copie.",
    ),
    "game.torn": (
        "The last command was cut short as it was being saved. It is set aside in {path}; all the rest is here.",
        "La dernière commande a été interrompue pendant l'enregistrement. Elle est mise de côté dans {path} ; tout le reste est là.",
    ),
    "game.damaged": (
        "The save is damaged at line {line}. All that came before is open; the original is kept untouched as {path}.",
        "La sauvegarde est abîmée à la ligne {line}. Tout ce qui précède est ouvert ; l'original est conservé intact sous {path}.",
    ),
    "line": ("line {line}: {reason}", "line {line}: {reason}"),
    "crash.unreported": (
        "Nightpost met an error that it did not foresee. Your game is saved up to the last command. {why}",
        "Nightpost a rencontré une erreur imprévue. Votre partie est enregistrée jusqu'à la dernière commande. {why}",
    ),
    "crash": (
        "Nightpost met an error that it did not foresee. Your game is saved up to the last command. A report is in {path}.",
        "Nightpost a rencontré une erreur imprévue. Votre partie est enregistrée jusqu'à la dernière commande. Un rapport se trouve dans {path}.",
    ),
}
