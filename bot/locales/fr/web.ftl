### Le plateau web.

## Dans la discussion

command-board = Ouvrir le plateau web, qui répond au doigt et à l’œil
command-board-help =
    <b>Le plateau web</b>
    `/plateau` te donne un lien personnel, qui l’ouvre sur ta partie en cours. Ce que tu y joues compte aussi ici.
button-web = 🕹 Ouvrir le plateau
web-menu-button = Jouer
web-off = Le plateau web est désactivé. La personne qui m’héberge peut l’activer avec `PUZZLEBOT_WEB_URL`, ou lancer `puzzlebot web` sur son ordinateur.
web-link-heading = 🕹 <b>Ton plateau</b>
web-link-terms = Ce lien te connecte sous ton nom : garde-le pour toi. Il sert une seule fois, dans les { $minutes } minutes.
privacy-web = Un navigateur où tu ouvres le plateau web reste connecté { days }. Je ne garde qu’une empreinte de sa clé, et rien de son adresse. /oublier et `/lier non` déconnectent tous tes navigateurs.
web-host-link =
    Le plateau est prêt. Ouvre ce lien, qui sert une seule fois, dans les 10 minutes :
    { $link }
    Ce navigateur restera ensuite connecté. Ctrl-C arrête le plateau.

## Refus

web-link-expired = Ce lien a déjà servi, ou date de plus de 10 minutes.
web-telegram-refused = La connexion par Telegram est trop ancienne, ou ne concerne pas ce bot. Ferme cette fenêtre et rouvre le plateau.
web-signed-out = Ta session est terminée.
web-not-yours = Cette partie est celle de quelqu’un d’autre.
web-not-found = Cette page ou cette partie n’existe pas.
web-not-archived = Il n’y a pas de défi passé pour le { $day }.
web-locked = 🔒 Ce problème se joue en ce moment pour des points : il ne peut pas encore s’ouvrir ici.
web-too-late = Trop tard : la partie était close à l’arrivée de ton coup, qui ne compte donc pas.
web-board-changed = Ce plateau a été modifié ailleurs : ton dernier coup n’a pas été joué. Le voici tel qu’il est.
web-already-done = C’était déjà fait.
web-slow-down = Ça fait beaucoup à la fois. Réessaie dans quelques secondes.
web-bad-request = Je n’arrive pas à lire cette requête ({ $cause }).
web-too-large = Cette requête est trop grosse : la limite est de { $kb } ko.
web-no-such-puzzle = Je ne trouve aucun problème avec toutes ces options. Essaie d’en retirer.
web-unknown-round = Cette manche n’existe plus, ou se joue dans un groupe où je ne te connais pas. Si tu en fais partie, appuie d’abord sur un autre bouton sous son annonce.
web-already-running = Tu as déjà une manche ou une partie en cours.

## Accueil

web-hello = Bonjour, { $name }
web-hello-unnamed = Bonjour
web-daily-status = { $status ->
    [done] Terminé : { points } sur { $most }
    [begun] En cours : { points } sur { $most }
   *[new] Jusqu’à { $most } points
}
web-archive = Les défis passés
web-day-after = Le lendemain ▶
web-running = En ce moment
web-duel-status = { $done ->
    [1] En attente de ton adversaire
   *[0] À toi de jouer
}
web-compte-pitch = Atteins la cible avec les plaques, comme à la télé.
web-potions-pitch = Trouve le flacon qui fait avancer et celui qui fait reculer.
web-compte-play = 🔢 Jouer un tirage
web-potions-play = 🧪 Jouer une énigme
web-more-ways = Autres façons…
web-league = { $number ->
    [1] Ta ligue cette semaine
   *[other] Ligue { $number } cette semaine
}
web-no-league = Tu n’es encore dans aucune ligue. Envoie `/defi` dans un groupe où je suis, et joue l’un de ses défis.
web-day = { $day } : { points }

## Choisir un problème

web-game = Jeu
web-level = Niveau
web-large = Grosses plaques
web-table = Table à travailler
web-needs = Opération à travailler
web-out-of-reach = { $proven ->
    [1] { $draw } n’a pas de solution exacte. Au plus près, on obtient { $nearest }.
   *[0] Je n’ai pas trouvé de solution exacte à { $draw }. Au plus près, j’obtiens { $nearest }.
}
web-any = Libre
web-operations = Opérations
web-tiles-to-use = Plaques à utiliser
web-as-usual = Selon le jeu
web-bottles = Flacons
web-all-clues = Toutes les règles d’emblée
web-labels = Étiquettes cachées
web-expert = Expert
web-expert-labels = Expert (étiquettes)
web-length = Temps par problème
web-deal = S’exercer
web-classic = 📜 L’énigme classique

## Une partie

web-practice = Exercice
web-another = Un autre problème
web-for-no-points = { $day }, sans points
web-lesson = { $mode ->
    [drill] Technique
    [review] Révision
   *[training] Entraînement
}
web-confirm-solution = Voir la solution met fin à ce problème. Tu confirmes ?
web-how-to-find-it = Comment trouver
web-guesses = { $count } { $count ->
    [one] essai
   *[other] essais
}
web-labels-method = Retournés : { $turned } · faux pas : { $slips }

## Manches et duels

web-join = Rejoindre la manche
web-match-round = Manche { $number } sur { $planned }
web-tie-break = Manche décisive
web-confirm-stop = La manche s’arrête tout de suite, et ne rapporte rien. Tu confirmes ?
web-awaiting-result = ⏱ <b>Temps écoulé !</b> Le résultat arrive.
web-answers = Les réponses
web-match-goes-on = La manche suivante s’ouvre ici dans quelques secondes.
web-next-round = ▶️ Manche suivante
web-duel-puzzle = Duel, { $number } sur { $total }
web-duel-scores = Scores
web-duel-code = Donne le code `{ $code }` à une seule personne. Elle le saisit sur son plateau, ou me l’envoie par message.
web-no-answer = Pas de réponse
web-look-back = Revoir le problème

## Les mots de la page. Elle remplit elle-même leurs arguments, qui ne peuvent donc pas servir à un choix.

ui-home = Accueil
ui-dismiss = Fermer
ui-yes = Oui
ui-no = Non
ui-you = toi
ui-points = pts
ui-offline = Je suis injoignable pour l’instant. Vérifie ta connexion, puis réessaie.
ui-unsaved = Pas encore enregistré. Tes coups sont gardés ici, et partiront dès le retour de la connexion.
ui-signed-out = Ta session est fermée.
ui-sign-out = Se déconnecter
ui-get-a-link = Pour un nouveau lien, envoie /plateau au bot. Si tu as lancé « puzzlebot web » toi-même, relance-le.
ui-time-left = Temps restant : { $text }
ui-hours = { $hours } h { $minutes }
ui-days = { $days } jours
ui-nearly-over = Plus que dix secondes
ui-in-progress = En cours
ui-today = Les défis du jour
ui-record = Ton bilan
ui-streak = Série, en jours
ui-best-streak = Meilleure série
ui-daily-points = Points aux défis
ui-two-weeks = Les deux dernières semaines
ui-solved = Réussite : { $solved } sur { $tried }
ui-rating = Cote
ui-duel-code = Tu as reçu un code de duel ?
ui-take-up = Relever
ui-your-puzzle = Ton problème
ui-against-the-clock = Contre la montre
ui-contests-explained = Avec les options ci-dessus. Joue une manche ou une partie en solo, ou lance un duel. Les manches d’un groupe se lancent dans sa discussion.
ui-drills = Travailler une technique
ui-hint = Indice
ui-previous-step = Étape précédente
ui-next-step = Étape suivante
ui-undo = Annuler

ui-target = Cible :
ui-handed-in = Réponse validée :
ui-tiles = Plaques
ui-operations = Opérations
ui-steps = Étapes déjà faites
ui-redo = Rétablir
ui-restart = Recommencer
ui-submit = Valider { $value }
ui-submit-nothing = Valider
ui-type-method = Ou écris ton calcul
ui-send = Envoyer
ui-choose-tile = { board-choose-tile }
ui-choose-operation = { board-choose-operation }
ui-choose-second = { board-choose-second }
ui-all-used = { board-all-used }
ui-ends-on-fraction = { board-ends-on-fraction }
ui-tile-first = { board-tile-first }
ui-not-whole = { board-not-whole }
ui-not-positive = { board-not-positive }
ui-use-every-tile = C’est la cible, mais toutes les plaques doivent servir.

ui-shelf = L’étagère
ui-marks = Tes notes
ui-pens = Ce que note un appui sur un flacon
ui-bottle = Flacon { $number }
ui-largest = le plus grand
ui-smallest = le plus petit
ui-lit = mis en évidence
ui-poison = Poison
ui-wine = Vin
ui-forward = Avancer
ui-back = Reculer
ui-cell-blank = { $content } en { $number } : rien de noté
ui-cell-no = { $content } en { $number } : non
ui-cell-yes = { $content } en { $number } : oui
ui-tick = Cocher la règle { $number }
ui-drink = Répondre : avancer { $forward }, reculer { $back }
ui-find-forward = Répondre…
ui-find-back = Et pour reculer…
ui-tap-its-bottle = Touche le flacon « { $content } ».
ui-about-marks = Notes : aide et outils
ui-how-to-mark = Choisis un contenu sous l’étagère, puis touche un flacon pour le lui attribuer. Dans la grille, touche une fois pour non, deux pour oui, et encore une pour effacer. Touche une règle pour éclairer ce qu’elle nomme.
ui-mark-stated = Noter les évidences
ui-check = Vérifier mes notes
ui-clear = Tout effacer
ui-turned = retourné
ui-on-label = Sur l’étiquette du flacon { $number }
ui-turn = Retourner le flacon { $number } : { $content }
ui-how-to-turn = Note ce qu’un flacon contient à coup sûr, puis retourne-le pour lire son étiquette. N’annonce que ce que tu peux prouver.
