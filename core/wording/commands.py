"""Each command: its words, how it is written, and what it does."""

_TABLE = {
    "add": (
        ("add", "add NAME: KIND, ITEM, ... | add [N] TEMPLATE", "Add a fighter"),
        ("ajouter|ajoute", "ajouter NOM : TYPE, TRAIT N, ... | ajouter [N] MODÈLE", "Ajouter un combattant"),
    ),
    "edit": (
        ("edit", "edit NAME: ITEM, ...", "Correct a fighter's numbers"),
        ("modifier|modifie|éditer|corriger", "modifier NOM : TRAIT N, ...", "Corriger un combattant"),
    ),
    "remove": (
        ("remove", "remove NAME", "Take a fighter out of the game"),
        ("retirer|retire|supprimer", "retirer NOM", "Retirer un combattant"),
    ),
    "reveal": (
        ("reveal", "reveal NAME", "Reveal a hidden fighter"),
        ("révéler|révèle", "révéler NOM", "Révéler un combattant caché"),
    ),
    "alias": (
        ("alias", "alias NAME: WORDS, WORDS", "Teach a nickname or a player's handle"),
        ("alias|surnom", "alias NOM : MOTS, MOTS", "Apprendre un surnom ou un pseudo"),
    ),
    "import": (
        ("import", "import FILE [as NAME]", "Add a character from a sheet"),
        ("importer|importe", "importer FICHIER [comme NOM]", "Ajouter un personnage depuis sa fiche"),
    ),
    "keep": (
        ("keep", "keep NAME", "Keep a character in the library"),
        ("garder|garde", "garder NOM", "Garder un personnage dans la bibliothèque"),
    ),
    "export": (
        ("export", "export NAME [FILE]", "Write a character to a file"),
        ("exporter|exporte", "exporter NOM [FICHIER]", "Écrire un personnage dans un fichier"),
    ),
    "round": (
        ("round", "round [surprise NAME, ...]", "Start the next round"),
        ("round|tour", "round [surprise NOM, ...]", "Commencer le round suivant"),
    ),
    "read": (
        ("read", "read FILE [as NAME]", "Read orders from players' posts"),
        ("lire|lis", "lire FICHIER [comme NOM]", "Lire les ordres dans les messages"),
    ),
    "standing": (
        ("standing", "standing NAME: ORDER; ... | none", "Set what an absent player does"),
        (
            "consigne|consignes|permanent",
            "consigne NOM : ORDRE ; ... | aucune",
            "Fixer les consignes d'un absent",
        ),
    ),
    "auto": (
        ("auto", "auto [NAME]", "Let tactics declare for the NPCs"),
        ("auto", "auto [NOM]", "Laisser la tactique déclarer pour les PNJ"),
    ),
    "remind": (
        ("remind", "remind", "Copy a reminder for those who are missing"),
        ("rappel|relancer", "rappel", "Copier un rappel pour les absents"),
    ),
    "step": (
        ("step", "step", "Resolve the next action"),
        ("étape|suivant", "étape", "Résoudre l'action suivante"),
    ),
    "resolve": (
        ("resolve", "resolve", "Resolve the rest of the round"),
        ("résoudre|résous|résout|résolution", "résoudre", "Résoudre le reste du round"),
    ),
    "answer": (
        ("answer", "answer yes|no", "Answer the pending question"),
        ("répondre|réponse|réponds", "répondre oui|non", "Répondre à la question en attente"),
    ),
    "change": (
        ("change", "change NAME: ORDER", "Change the next action, for 1 Willpower"),
        ("changer", "changer NOM : ORDRE", "Changer d'action, pour 1 point de Volonté"),
    ),
    "dice": (
        ("dice", "dice NAME KIND FACE ... | none", "Enter dice rolled elsewhere"),
        ("dés", "dés NOM JET FACE ... | aucun", "Saisir des dés lancés ailleurs"),
    ),
    "throw": (
        ("throw", "throw NAME SIGN ... | none", "Enter a player's signs"),
        ("signe|signes", "signe NOM SIGNE ... | aucun", "Saisir les signes d'un joueur"),
    ),
    "roll": (
        ("roll", "roll NAME TRAIT+TRAIT [diff N] [willpower] [specialty]", "Make any roll"),
        ("jet|lancer|lance", "jet NOM TRAIT+TRAIT [diff N] [volonté] [spécialité]", "Faire un jet libre"),
    ),
    "challenge": (
        ("challenge", "challenge A vs B CATEGORY [retest ABILITY]", "Throw a challenge"),
        ("challenge|défi", "challenge A contre B CATÉGORIE [relance COMPÉTENCE]", "Lancer un challenge"),
    ),
    "static": (
        ("static", "static A vs B CATEGORY", "Throw a static test"),
        ("statique", "statique A contre B CATÉGORIE", "Lancer un test statique"),
    ),
    "simple": (
        ("simple", "simple A vs B", "Throw a simple test"),
        ("simple", "simple A contre B", "Lancer un test simple"),
    ),
    "damage": (
        ("damage", "damage NAME N TYPE [fire|sunlight|silver]", "Deal damage that may be soaked"),
        ("dégâts|dégât", "dégâts NOM N TYPE [feu|soleil|argent]", "Infliger des dégâts à encaisser"),
    ),
    "hurt": (
        ("hurt", "hurt NAME N TYPE", "Mark wounds as they are"),
        ("blesser|blesse|blessure", "blesser NOM N TYPE", "Cocher des blessures telles quelles"),
    ),
    "effect": (
        ("effect", 'effect NAME dice|difficulty|TRAIT ±N [for N rounds] ["LABEL"]', "Add a timed effect"),
        (
            "effet",
            'effet NOM dés|difficulté|TRAIT ±N [pendant N rounds] ["NOM"]',
            "Ajouter un effet temporaire",
        ),
    ),
    "dispel": (
        ("dispel", "dispel NAME", "End a fighter's effects"),
        ("dissiper|dissipe", "dissiper NOM", "Mettre fin aux effets"),
    ),
    "frenzy": (
        ("frenzy", "frenzy NAME [diff N]", "Provoke frenzy"),
        ("frénésie", "frénésie NOM [diff N]", "Provoquer la frénésie"),
    ),
    "rotschreck": (
        ("rotschreck", "rotschreck NAME [diff N]", "Provoke Rötschreck"),
        ("rötschreck|rötschrek|peur rouge", "rötschreck NOM [diff N]", "Provoquer le Rötschreck"),
    ),
    "calm": (
        ("calm", "calm NAME", "End a frenzy"),
        ("calmer|calme", "calmer NOM", "Mettre fin à une frénésie"),
    ),
    "shake": (
        ("shake", "shake NAME", "Shake off a stun, for 1 Rage"),
        ("secouer", "secouer NOM", "Sortir d'un KO, pour 1 point de Rage"),
    ),
    "feed": (
        ("feed", "feed NAME N", "Gain blood"),
        ("nourrir|nourris|boire", "nourrir NOM N", "Regagner du sang"),
    ),
    "repair": (
        ("repair", "repair NAME", "Mend armour and shield"),
        ("réparer|répare", "réparer NOM", "Réparer armure et bouclier"),
    ),
    "rest": (
        ("rest", "rest NAME", "Rest a day, to heal an aggravated level"),
        ("repos|reposer", "repos NOM", "Un jour de repos, pour guérir un niveau aggravé"),
    ),
    "end": (
        ("end", "end", "End the scene; wounds and blood stay"),
        ("fin|terminer", "fin", "Clore la scène ; blessures et sang restent"),
    ),
    "rematch": (
        ("rematch", "rematch", "Start the same fight again"),
        ("revanche", "revanche", "Rejouer le même combat"),
    ),
    "scene": (
        ("scene", "scene FIGHT", "Bring on the foes of a bundled fight"),
        ("scène", "scène COMBAT", "Faire entrer les adversaires d'un combat fourni"),
    ),
    "narrate": (
        ("narrate", "narrate TEXT", "Write narration into the post"),
        ("narrer|narration|raconter|raconte", "narrer TEXTE", "Écrire une narration dans le message"),
    ),
    "insert": (
        ("insert", "insert N TEXT", "Write narration before an action that is already resolved"),
        ("insérer|insère", "insérer N TEXTE", "Écrire une narration avant une action déjà résolue"),
    ),
    "note": (
        ("note", "note TEXT", "Write a private note in the log"),
        ("note|noter", "note TEXTE", "Écrire une note privée dans le journal"),
    ),
    "word": (
        ("word", "word NAME WORD", "Record a player's dice word"),
        ("mot", "mot NOM MOT", "Noter le mot de dés d'un joueur"),
    ),
    "oracle": (
        ("oracle", "oracle [LIKELIHOOD] QUESTION", "Ask the oracle for a yes or a no"),
        ("oracle", "oracle [PROBABILITÉ] QUESTION", "Demander un oui ou un non à l'oracle"),
    ),
    "post": (
        ("post", "post [DIALECT] [for NAME]", "Draft the post, or a private note"),
        (
            "message|poster|brouillon",
            "message [DIALECTE] [pour NOM]",
            "Préparer le message, ou une note privée",
        ),
    ),
    "publish": (
        ("publish", "publish [DIALECT]", "Write the final post and mark it as seen"),
        ("publier|publie", "publier [DIALECTE]", "Écrire le message définitif et le marquer comme vu"),
    ),
    "log": (
        ("log", "log [DIALECT]", "Export the whole fight, secrets included"),
        ("journal", "journal [DIALECTE]", "Exporter tout le combat, secrets compris"),
    ),
    "odds": (
        ("odds", "odds NAME: ORDER; ...", "Work out exact odds"),
        ("chances|probabilités", "chances NOM : ORDRE ; ...", "Calculer les chances exactes"),
    ),
    "simulate": (
        ("simulate", "simulate N", "Will this fight kill my players?"),
        ("simuler|simule", "simuler N", "Ce combat va-t-il tuer mes joueurs ?"),
    ),
    "rules": (
        ("rules", "rules forum|revised|v20|larp", "Choose the rules"),
        ("règles", "règles forum|révisée|v20|GN", "Choisir les règles"),
    ),
    "set": (
        ("set", "set OPTION VALUE", "House rules and settings"),
        ("régler|option|réglage", "régler OPTION VALEUR", "Règles maison et réglages"),
    ),
    "weapon": (
        ("weapon", "weapon NAME: SKILL, damage N, TYPE, ...", "Define a weapon"),
        ("arme", "arme NOM : COMPÉTENCE, dégâts N, TYPE, ...", "Définir une arme"),
    ),
    "armor": (
        ("armor|armour", "armor NAME: soak N, penalty N", "Define an armour"),
        ("armure", "armure NOM : absorption N, malus N", "Définir une armure"),
    ),
    "track": (
        ("track", "track NAME: 0, 1, 1, 2, ...", "Define a health track"),
        ("piste", "piste NOM : 0, 1, 1, 2, ...", "Définir une piste de santé"),
    ),
    "undo": (
        ("undo", "undo", "Take back the last command"),
        ("annuler|annule", "annuler", "Annuler la dernière commande"),
    ),
    "redo": (
        ("redo", "redo", "Do it again"),
        ("rétablir|refaire", "rétablir", "Rétablir la commande annulée"),
    ),
    "help": (("help|?", "help", "List the commands"), ("aide", "aide", "Afficher les commandes")),
}

COMMAND_WORDS = {name: (english[0], french[0]) for name, (english, french) in _TABLE.items()}
COMMANDS = {
    **{f"usage.{name}": (english[1], french[1]) for name, (english, french) in _TABLE.items()},
    **{f"does.{name}": (english[2], french[2]) for name, (english, french) in _TABLE.items()},
    "usage.orders": ("NAME: ORDER; ORDER; ...", "NOM : ORDRE ; ORDRE ; ..."),
    "usage.do": (
        'NAME: do "TEXT" [roll A+B] [diff N] [vs NAME C+D] [cost N blood] [mental]',
        'NOM : fait "TEXTE" [jet A+B] [diff N] [contre NOM C+D] [coût N sang] [mental]',
    ),
    "does.orders": ("Give orders", "Donner des ordres"),
}
