"""What the readers of posts and sheets have to say."""

READING = {
    "doubt.nothing": ("No order was found in this text.", "Aucun ordre n'a été trouvé dans ce texte."),
    "doubt.prose": (
        "There is no mechanics line: this is a guess from the prose.",
        "Il n'y a pas de ligne technique : ceci est deviné d'après le récit.",
    ),
    "doubt.author": ("Who wrote this? Choose the author.", "Qui a écrit ceci ? Choisissez l'auteur."),
    "doubt.handle": (
        "Whom does {handle} play? Choose once, and it is remembered.",
        "Quel personnage joue {handle} ? Choisissez une fois, ce sera retenu.",
    ),
    "doubt.quote": (
        "The page does not show where its quote ends, so only the last mechanics were read.",
        "La page ne montre pas où finit la citation : seule la dernière ligne technique a été lue.",
    ),
    "doubt.hidden": ("The target is still hidden.", "La cible est encore cachée."),
    "doubt.frenzy": (
        "{name} is in frenzy, so the orders are yours to give.",
        "{name} est en frénésie : c'est à vous de décider de ses actes.",
    ),
    "doubt.private": (
        "The private lines may replace these orders.",
        "Les lignes privées remplacent peut-être ces ordres.",
    ),
    "doubt.name.guess": ("Is “{words}” {name}?", "« {words} », est-ce {name} ?"),
    "doubt.name.several": (
        "“{words}” could be several fighters; {name} was taken.",
        "« {words} » peut désigner plusieurs combattants ; {name} a été retenu.",
    ),
    "doubt.no-target": (
        "No target is named for “{verb:verb}”.",
        "Aucune cible n'est nommée pour « {verb:verb} ».",
    ),
    "doubt.ally": ("{name} is on the author's own side.", "{name} est dans le camp de l'auteur."),
    "doubt.unread": ("Not understood: “{words}”.", "Non compris : « {words} »."),
    "doubt.either": (
        "The player leaves a choice open: “{words}”.",
        "Le joueur laisse un choix ouvert : « {words} ».",
    ),
    "doubt.question": ("An order, or a question? “{words}?”", "Un ordre, ou une question ? « {words} ? »"),
    "doubt.condition": (
        "This condition is for you to judge: “{words}”.",
        "C'est à vous de juger cette condition : « {words} ».",
    ),
    "doubt.detail": ("“{words}” fits none of the actions.", "« {words} » ne convient à aucune des actions."),
    "doubt.willpower": (
        "Which action is the Willpower for? The first was taken.",
        "Pour quelle action est la Volonté ? La première a été retenue.",
    ),
    "doubt.blood": ("Some blood is spent with no clear use.", "Du sang est dépensé sans usage clair."),
    "doubt.cover": (
        "How good is the cover? Light was taken.",
        "Quelle est la qualité du couvert ? Léger a été retenu.",
    ),
    "doubt.weapon": (
        "The author carries no weapon for “{words}”.",
        "L'auteur ne porte pas d'arme pour « {words} ».",
    ),
    "doubt.count": (
        "Check the number of actions against the post.",
        "Vérifiez le nombre d'actions dans le message.",
    ),
    "doubt.aim": (
        "Aiming was read as part of the shot, not as an action.",
        "La visée a été lue comme faisant partie du tir, pas comme une action.",
    ),
    "doubt.edit": ("Check what the later words replace.", "Vérifiez ce que remplace la correction."),
    "doubt.edit.willpower": (
        "The action that was replaced spent Willpower. Does the new one?",
        "L'action remplacée dépensait de la Volonté. Et la nouvelle ?",
    ),
    "doubt.no-previous": (
        "There are no earlier orders to repeat.",
        "Il n'y a pas d'ordres précédents à répéter.",
    ),
    "doubt.stale": (
        "This very post was accepted before. Is it from an earlier round?",
        "Ce message a déjà été accepté tel quel. Date-t-il d'un round précédent ?",
    ),
    "doubt.changed": (
        "This differs from the orders already given: {orders}",
        "Ceci diffère des ordres déjà donnés : {orders}",
    ),
    "doubt.claim": (
        "The post claims {claimed:success|successes} for {kind:roll}; the dice give {successes}.",
        "Le message annonce {claimed} succès ({kind:roll}) ; les dés en donnent {successes}.",
    ),
    "doubt.pool": (
        "{rolled} dice were rolled for {kind:roll}, but the pool has {dice}: they are not used.",
        "{rolled} dés ont été lancés ({kind:roll}), mais la réserve en compte {dice} : ils ne sont pas utilisés.",
    ),
    "reading.seen": ("Already accepted, and unchanged.", "Déjà accepté, et inchangé."),
    "reading.reworded": (
        "The text is new, but the orders are those already given.",
        "Le texte est nouveau, mais les ordres sont ceux déjà donnés.",
    ),
    "reading.dice": (
        "Rolled on the forum, {kind:roll}: {faces} → {successes:success|successes}.",
        "Lancé sur le forum, {kind:roll} : {faces} → {successes} succès.",
    ),
    "reading.signs": ("Signs given: {signs:sign}.", "Signes donnés : {signs:sign}."),
    "reading.private": ("For you alone: {text}", "Pour vous seul : {text}"),
    "reading.word": ("Dice word: {word}.", "Mot de dés : {word}."),
    "reading.unknown": ("Unknown author", "Auteur inconnu"),
    "sheet.empty": (
        "This sheet has no values. Fill it in, as in “Strength 3” or “Strength ●●●○○”, and try again.",
        "Cette fiche n'a aucune valeur. Remplissez-la, par exemple « Force 3 » ou « Force ●●●○○ », et réessayez.",
    ),
    "sheet.no-name": (
        "This sheet gives no name. Add one: “import FILE as NAME”.",
        "Cette fiche ne donne pas de nom. Ajoutez-le : « importer FICHIER comme NOM ».",
    ),
    "sheet.not-foundry": (
        "This JSON is not an actor exported from Foundry's worldofdarkness system, or it is cut short. Export the actor again.",
        "Ce JSON n'est pas un acteur exporté du système worldofdarkness de Foundry, ou il est tronqué. Exportez l'acteur à nouveau.",
    ),
    "sheet.read": ("Read: {items}", "Lu : {items}"),
    "sheet.defaulted": (
        "Not given, so left at the default: {items}",
        "Absent, donc laissé par défaut : {items}",
    ),
    "sheet.skipped": ("Skipped: {items}", "Ignoré : {items}"),
    "sheet.exported": (
        "A Nightpost character. Import this file, or edit it as any command.",
        "Un personnage Nightpost. Importez ce fichier, ou modifiez-le comme toute commande.",
    ),
}
