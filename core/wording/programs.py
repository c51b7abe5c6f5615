"""The words of the programs, and of the list of games."""

PROGRAMS = {
    "cli.about": (
        "Classic World of Darkness combat for forum game masters and solo players. With no program, it lists your games.",
        "Les combats du Monde des Ténèbres classique, pour les MJ de forum et le jeu en solo. Sans programme, affiche vos parties.",
    ),
    "cli.language": ("the language, for this time only", "la langue, pour cette fois seulement"),
    "cli.ascii": ("draw the screen with plain ASCII", "dessiner l'écran en ASCII"),
    "cli.demo": ("open a bundled fight, ready to play", "ouvrir un combat fourni, prêt à jouer"),
    "cli.open": ("open a saved game", "ouvrir une partie enregistrée"),
    "cli.run": (
        "play a script, and print the log and any post",
        "jouer un script, puis afficher le journal et le message",
    ),
    "cli.run.file": (
        "commands, one a line; - for standard input",
        "des commandes, une par ligne ; - pour l'entrée standard",
    ),
    "cli.run.game": ("continue or create this saved game", "continuer ou créer cette partie"),
    "cli.run.json": ("print the state of the game as JSON", "afficher l'état de la partie en JSON"),
    "cli.verify": ("check the dice in published posts", "vérifier les dés de messages publiés"),
    "cli.no-games": (
        "No games yet. Try “nightpost demo”.",
        "Aucune partie pour l'instant. Essayez « nightpost demo ».",
    ),
    "stand.setting-up": ("No round yet", "Pas encore de round"),
    "stand.waiting": ("Round {round} · waiting for {names}", "Round {round} · on attend {names}"),
    "stand.declaring": ("Round {round} · ready to resolve", "Round {round} · prêt à résoudre"),
    "stand.resolving": ("Round {round} · resolving", "Round {round} · résolution en cours"),
    "stand.between": ("Round {round} · resolved", "Round {round} · résolu"),
    "stand.over": ("Round {round} · the fight is over", "Round {round} · combat terminé"),
    "stand.damaged": (
        "Damaged at line {line}; what came before will open",
        "Abîmée à la ligne {line} ; ce qui précède s'ouvrira",
    ),
}
