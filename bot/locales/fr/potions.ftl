### Jouer à l’énigme des potions. Ses règles et ses déductions ont leurs propres catalogues.

command-potions = L’énigme des potions : trouver les deux bons flacons
command-potions-input = nouveau, étiquettes, indice, solution, perso, manche, duel, fiche…
command-potions-suggestions =
    indice
    nouveau
    nouveau facile
    nouveau difficile 9
    étiquettes
    étiquettes expert
    note 2 vin
    note 2 pas poison
    solution
    classique
    manche
    duel
    duel ordinateur
    entraînement
    fiche
command-potions-help =
    <b>L’énigme des potions</b>
    À l’aide des règles, trouve le flacon qui fait avancer et celui qui fait reculer. Il n’y a jamais besoin de deviner.

    `/potions` montre ton énigme
    `/potions nouveau` en crée une autre ; `/potions nouveau difficile 9` fixe le niveau et le nombre de flacons (5 à 12)
    `/potions étiquettes` en crée une dont les règles se dévoilent peu à peu ; `/potions étiquettes expert` est la plus dure
    `/potions classique` revient à l’énigme classique ; `/potions classique grand 2 petit 4` y déplace le plus grand et le plus petit flacon
    `/potions note 2 vin`, `/potions note 2 pas poison` et `/potions note 2 effacer` servent à prendre des notes
    `/potions indice` dit où regarder, puis pourquoi ; `/potions solution` explique tout
    `/potions solution` ou `/potions jouer`, suivi de ta propre énigme ou d’un code partagé, résout cette énigme ou te la fait jouer
    `/reponse 1 2` désigne le flacon pour avancer, puis celui pour reculer
    `/potions entraînement`, `revoir`, `sprint`, `manche`, `partie`, `duel`, `devoir`, `salle` et `fiche` fonctionnent comme pour `/compte`
potions-title = Potions du jour
potions-pitch = 🧪 <b>Les potions</b> : trouve le flacon qui fait avancer et celui qui fait reculer.
potions-try = 🧪 Les potions
potions-practice-title = { $level ->
    [classic] L’énigme classique
   *[other] Énigme des potions, niveau { level }
}
potions-preview = { $bottles } flacons, { $clues } { $clues ->
    [one] règle
   *[other] règles
}. Niveau { level }

potions-level = { $level ->
    [expert] expert
   *[other] { level }
}
potions-described = Énigme des potions, niveau { level }, { $bottles } flacons
potions-usual-pitch = Toutes les règles sont données dès le départ. Trouve les deux potions.

button-usual-riddle = 🧪 Toutes les règles
button-riddle-options = ⚙️ Niveau et taille
button-other-bottles = D’autres flacons
button-marks = ✏️ Notes
button-answer = ✅ Répondre
button-new-riddle = 🧪 Nouvelle énigme
button-reasoning = Voir le raisonnement
button-riddle-more = Plus…
button-confirm-guess = ✅ Oui : avancer { $forward }, reculer { $back }
button-show-riddle = Revoir l’énigme

potions-unknown =
    Je ne comprends pas « { $typed } ». Après /potions, tu peux mettre nouveau, étiquettes, indice, note, solution ou classique.
    Par exemple : `/potions indice`
potions-misspelt = Je ne comprends pas « { $typed } ». Tu voulais dire `/potions { $meant }` ?
potions-bad-option =
    « { $typed } » n’est ni un niveau (facile, moyen, difficile), ni un nombre de flacons, ni « étiquettes ».
    Par exemple : `/potions nouveau difficile 9`
potions-bad-size =
    Une énigme compte de { $least } à { $most } flacons.
    Par exemple : `/potions nouveau difficile 9`

potions-guesses-left = { $count ->
    [one] Il te reste un essai, qui vaut { points }.
   *[other] Il te reste { $count } essais. Le prochain vaut { points }.
}
potions-how-to-answer = Réponds dans l’ordre, avancer puis reculer, sur ce modèle : `/reponse 1 2`
potions-how-to-answer-in-private = Réponds dans l’ordre, avancer puis reculer, sur ce modèle : `1 2`
potions-why-not-yet = Tu cherches encore cette énigme, et tout le raisonnement vendrait la mèche. Un indice te dit où regarder, et le suivant t’explique pourquoi.
potions-rules =
    <b>Comment jouer · Les potions</b>
    À l’aide des règles de l’énigme, trouve le flacon qui fait avancer et celui qui fait reculer. Garde tes déductions dans ✏️ Notes, puis désigne les deux flacons avec ✅ Répondre.
potions-your-marks = <b>Tes notes</b>
potions-no-marks = Tu n’as aucune note sur cette énigme.
potions-screen = { $screen ->
    [clues] Appuie sur une règle pour la cocher.
    [forward] Quel flacon bois-tu pour <b>avancer</b> ?
    [back] Pour avancer : le { $bottle }. Lequel bois-tu pour <b>reculer</b> ?
   *[marks] Tes notes sur <b>{ $content ->
        [poison] le poison
        [wine] le vin
       *[potion] { riddle-noun-the }
    }</b> : appuie sur un flacon une fois pour « non », deux pour « oui », trois pour effacer.
}
potions-wrong-mark = Une de tes notes est fausse : « { $mark } ». Je l’ai effacée.
potions-all-known = Tu sais où sont les deux potions. Il ne reste qu’à répondre.
potions-right = 🎉 <b>Bravo !</b> Le flacon { $forward } fait avancer, et le flacon { $back } fait reculer.
potions-wrong = ❌ Le { $forward } pour avancer, le { $back } pour reculer : ce n’est pas ça.
potions-confirm = Ta réponse est-elle <b>le { $forward } pour avancer, le { $back } pour reculer</b> ? Rien ne compte tant que tu n’as pas confirmé.
potions-lone-bottle = Je ne vois qu’un flacon. Si le { $bottle } fait avancer, lequel fait <b>reculer</b> ?
potions-other-half = Ce n’est pas encore une réponse : il manque le flacon qui contient { riddle-noun-the }.
potions-more = Que veux-tu faire ?
potions-repeated = Tu avais déjà donné cette réponse : elle ne compte pas deux fois.
potions-step = <b>Étape { $number }.</b>
potions-answer = <b>Le flacon { $forward } fait avancer, et le flacon { $back } fait reculer.</b>
potions-recap = 🧪 Le flacon <b>{ $forward }</b> faisait avancer, et le flacon <b>{ $back }</b> faisait reculer.
potions-recap-solved = { $solved ->
    [0] Personne n’a résolu l’énigme.
    [one] Énigme résolue par 1 personne sur { $tried }.
   *[other] Énigme résolue par { $solved } personnes sur { $tried }.
}
potions-entry = <b>{ $name }</b> : { $guesses } { $guesses ->
    [one] essai
   *[other] essais
} · { points }

## Boire

potions-drank = Le flacon { $bottle } contenait { $content ->
    [poison] du poison. Heureusement, ce n’est qu’un jeu.
    [wine] du vin : agréable, mais sans effet sur le feu.
   *[potion] { riddle-noun-some }.
}
potions-through = Tu bois, et les flammes te laissent passer.

## Les notes

button-tick = ☑️ Règles
button-check = 🔎 Vérifier
button-confirm-marks = ✏️ Oui, note-le
potions-confirm-marks = Dois-je noter que <b>{ $facts }</b> ? Ce n’est qu’une note pour toi : je ne dis pas si c’est vrai.
button-stated = Noter les évidences
potions-stated = C’est offert : j’ai reporté dans tes notes ce que { $count ->
    [1] la règle { $clues } dit
   *[other] les règles { $clues } disent
} en toutes lettres.
potions-marks-added = <b>Ajouté à tes notes</b>
potions-marks-right = ✅ Jusqu’ici, toutes tes notes sont justes.
potions-marks-wrong = ⚠️ Il y a une erreur dans tes notes sur { $bottles }.
potions-no-check = Je ne vérifie pas les notes quand il y a des points en jeu.

## Partager

button-share-riddle = 🔗 Faire passer
button-play-riddle = 🧪 Jouer cette énigme
button-solve-riddle = 💡 La résoudre
button-plain-clues = 📜 En clair
potions-share = Pour jouer cette énigme, il suffit d’envoyer :
potions-no-share = Cette énigme se joue pour des points : elle ne se partage pas.
potions-bad-code = Ce code ne correspond à aucune énigme. Cherche la faute de frappe, ou recopie toute la ligne.

## L’énigme du joueur

button-own-riddle = ✍️ Mon énigme
button-own-solve = Résoudre la mienne
button-own-play = Jouer la mienne
button-own-example = Jouer l’exemple
button-own-details = Ce qui est sûr
potions-own-title = Ton énigme
potions-own =
    <b>Propose ton énigme</b>
    Dis combien de flacons contiennent du poison et du vin, puis donne une règle par phrase. Par exemple :
potions-own-example = Cinq flacons : deux poisons, un vin. Les bouts sont jumeaux. Le 2 est du vin. Le 3 fait reculer.
potions-own-label = Les flacons, puis les règles
potions-own-type = Envoie `/potions { $keyword }` suivi de ton énigme, en un seul message.
potions-understood = <b>Voici ce que j’ai compris.</b>
potions-assumed-stock = Tu n’as pas dit combien il y a de poison et de vin : j’ai repris les nombres de l’énigme classique.
potions-doubt = « { $sentence } » peut se lire de deux façons. J’en ai fait { $count ->
    [1] la règle
   *[other] les règles
} { $clues }.
potions-unread = ❓ Je n’ai pas su lire « { $sentence } ».
potions-pasted = Veux-tu la jouer, ou que je la résolve ?
potions-several = <b>{ $count } dispositions conviennent</b> : les règles ne tranchent pas tout.
potions-certain = Voici ce qui est sûr :
potions-nothing-certain = Rien n’est sûr, pour aucun flacon.
potions-unplayable = Pour qu’une énigme soit jouable, une seule disposition doit convenir.
potions-clash = <b>Aucune disposition ne convient.</b> { $count ->
    [1] La règle { $clues } est impossible avec ces flacons.
   *[other] Les règles { $clues } ne peuvent pas être vraies en même temps.
}
potions-stalled = Les déductions que je sais expliquer s’arrêtent là : j’ai donc essayé toutes les dispositions.
potions-no-hint = Les déductions que je sais expliquer s’arrêtent là. La solution donne la réponse, trouvée en essayant toutes les dispositions.
potions-bad-classic =
    Dis où sont le plus grand et le plus petit flacon : deux numéros différents, de 1 à { $bottles }.
    Par exemple : `/potions classique grand 2 petit 4`

reader-bad-stock = Ton énigme annonce { $bottles } flacons, mais le compte n’y est pas : { $poison } de poison, { $wine } de vin et 2 de potion.
reader-bad-size = Une énigme compte de { $least } à { $most } flacons.
reader-too-many-clues = Une énigme compte au plus { $limit } règles.
reader-no-such-bottle = Ton énigme parle du flacon { $bottle }, mais il n’y en a que { $bottles }.
reader-no-clues = Je vois les flacons, mais aucune règle à leur sujet.
