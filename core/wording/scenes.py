"""The names of the bundled fighters and fights."""

TEMPLATE_WORDS = {
    "brawler": ("Brawler", "Cogneur"),
    "duellist": ("Duellist|duelist", "Duelliste"),
    "gunslinger": ("Gunslinger", "Pistolero"),
    "ahroun": ("Ahroun", "Ahroun"),
    "thug": ("Thug|thugs", "Voyou|voyous"),
    "lookout": ("Lookout|lookouts", "Guetteur|guetteurs"),
    "gunman": ("Gunman|gunmen", "Porte-flingue|porte-flingues"),
    "officer": ("Officer|officers|cop|cops", "Policier|policiers|flic|flics"),
    "hunter": ("Hunter|hunters", "Chasseur|chasseurs"),
    "bodyguard": ("Bodyguard|bodyguards", "Garde du corps|gardes du corps"),
    "fledgling": ("Fledgling|fledglings", "Nouveau-né|nouveau-nés"),
    "stalker": ("Stalker|stalkers", "Rôdeur|rôdeurs"),
    "enforcer": ("Enforcer|enforcers", "Exécuteur|exécuteurs"),
    "elder": ("Elder|elders", "Ancien|anciens"),
    "cub": ("Cub|cubs", "Louveteau|louveteaux"),
    "ravager": ("Ravager|ravagers", "Ravageur|ravageurs"),
}

SCENE_WORDS = {
    "alley": ("The alley", "La ruelle|ruelle"),
    "warehouse": ("The warehouse", "L'entrepôt|entrepôt"),
    "raid": ("The raid", "La descente|descente"),
    "moor": ("The moor", "La lande|lande"),
    "crypt": ("The crypt", "La crypte|crypte"),
    "cloakroom": ("The cloakroom", "Le vestiaire|vestiaire"),
    "gallery": ("The gallery", "La galerie|galerie"),
    "court": ("The court", "La cour|cour"),
}

SCENES = {
    "scene.demo.title": ("Dockside ambush", "Embuscade sur les quais"),
    "scene.demo": (
        "The crate was bait. Behind you the gate of pier nine rattles shut, and three shapes step out of the rain.",
        "La caisse était un appât. Derrière vous, la grille du quai neuf se referme, et trois silhouettes sortent de la pluie.",
    ),
    "scene.demo.thread": (
        "Maëlle — Today at 19:02\nShe drops her umbrella and is already moving.\n((1 blood for Celerity. Punch Thug 1, kick him, and keep a dodge.))\n\nRosa — Today at 19:40\n“Wrong pier, boys.”\n||I shoot the gunman, spending a WP||",
        "Maëlle — Aujourd'hui à 19:02\nElle lâche son parapluie, déjà en mouvement.\n[HRP : 1 PS pour la célé. Coup de poing sur Voyou 1, coup de pied sur lui, et je garde une esquive.]\n\nRosa — Aujourd'hui à 19:40\n« Mauvais quai, messieurs. »\n||Je tire sur le porte-flingue, avec 1 point de volonté||",
    ),
    "scene.alley": (
        "Two men want your wallet. They have picked the wrong night.",
        "Deux hommes en veulent à votre portefeuille. Ils ont mal choisi leur nuit.",
    ),
    "scene.warehouse": (
        "The ledger is upstairs. The people paid to keep it there have heard the door.",
        "Le registre est à l'étage. Ceux qu'on paie pour qu'il y reste ont entendu la porte.",
    ),
    "scene.raid": (
        "They have a warrant, a floor plan, and a good idea of what you are.",
        "Ils ont un mandat, un plan des lieux, et une idée assez juste de ce que vous êtes.",
    ),
    "scene.moor": (
        "The car died a mile back. Two sets of eyes have followed you since.",
        "La voiture a calé il y a deux kilomètres. Depuis, deux paires d'yeux vous suivent.",
    ),
    "scene.crypt": (
        "The slab is already open, and what slept under it is dressed for a duel.",
        "La dalle est déjà ouverte, et ce qui dormait dessous s'est habillé pour un duel.",
    ),
    "scene.cloakroom": (
        "Someone has paid the staff to see that you never reach the ballroom.",
        "Quelqu'un a payé le personnel pour que vous n'atteigniez jamais la salle de bal.",
    ),
    "scene.gallery": (
        "Between two portraits, the host's right hand waits with an axe.",
        "Entre deux portraits, le bras droit de votre hôte attend, une hache à la main.",
    ),
    "scene.court": (
        "You asked for satisfaction before the whole court. To your surprise, it is granted.",
        "Vous avez demandé réparation devant toute la cour. À votre surprise, on vous l'accorde.",
    ),
}
