### Jouer à l’énigme des potions. Ses règles et ses déductions ont leurs propres catalogues.

command-potions = L’énigme des potions : trouver les deux bons flacons
command-potions-input = nouveau, indice, note, solution ou classique
command-potions-suggestions =
    indice
    nouveau
    nouveau facile
    nouveau difficile 9
    note 2 vin
    note 2 pas poison
    solution
    classique
command-potions-help =
    <b>L’énigme des potions</b>
    À l’aide des règles, trouve le flacon qui fait avancer et celui qui fait reculer. Il n’y a jamais besoin de deviner.

    `/potions` montre ton énigme
    `/potions nouveau` en crée une autre ; `/potions nouveau difficile 9` fixe le niveau et le nombre de flacons (5 à 12)
    `/potions classique` revient à l’énigme classique
    `/potions note 2 vin`, `/potions note 2 pas poison` et `/potions note 2 effacer` tiennent tes notes
    `/potions indice` dit où regarder, puis pourquoi ; `/potions solution` explique tout
    `/reponse 1 2` désigne le flacon pour avancer, puis celui pour reculer
potions-title = Potions du jour
potions-try = 🧪 Les potions
potions-practice-title = { $level ->
    [classic] L’énigme classique
   *[other] Énigme des potions, niveau { level }
}
potions-preview = { $bottles } flacons, { $clues } { $clues ->
    [one] règle
   *[other] règles
}. Niveau { level }

button-marks = ✏️ Notes
button-answer = ✅ Répondre
button-new-riddle = 🧪 Nouvelle énigme
button-reasoning = Voir le raisonnement
button-not = ✗ Pas { $content ->
    [poison] du poison
    [wine] du vin
    [forward] pour avancer
   *[back] pour reculer
}
button-show-riddle = Revoir l’énigme
button-clear = Effacer

potions-unknown =
    Je ne comprends pas « { $typed } ». Après /potions, tu peux mettre nouveau, indice, note, solution ou classique.
    Par exemple : `/potions indice`
potions-misspelt = Je ne comprends pas « { $typed } ». Tu voulais dire `/potions { $meant }` ?
potions-bad-option =
    « { $typed } » n’est ni un niveau (facile, moyen, difficile) ni un nombre de flacons.
    Par exemple : `/potions nouveau difficile 9`
potions-bad-size =
    Une énigme compte de { $least } à { $most } flacons.
    Par exemple : `/potions nouveau difficile 9`

potions-how-to-answer = Réponds dans l’ordre, avancer puis reculer, sur ce modèle : `/reponse 1 2`
potions-guesses-left = { $count ->
    [one] Il te reste un essai, qui vaut { points }.
   *[other] Il te reste { $count } essais. Le prochain vaut { points }.
}
potions-your-marks = <b>Tes notes</b>
potions-no-marks = Tu n’as aucune note sur cette énigme.
potions-screen = { $screen ->
    [bottle] Que sais-tu du flacon <b>{ $bottle }</b> ?
    [forward] Quel flacon fait <b>avancer</b> ?
    [back] Avancer : { $bottle }. Quel flacon fait <b>reculer</b> ?
   *[marks] Choisis un flacon pour l’annoter.
}
potions-wrong-mark = Une de tes notes est fausse : « { $mark } ». Je l’ai effacée.
potions-all-known = Tu connais le contenu de chaque flacon. Il ne reste qu’à répondre.
potions-right = 🎉 <b>Bravo !</b> Le flacon { $forward } fait avancer, et le flacon { $back } fait reculer.
potions-wrong = ❌ Avancer { $forward }, reculer { $back } : ce n’est pas ça.
potions-repeated = Tu avais déjà donné cette réponse : elle ne compte pas deux fois.
potions-step = <b>Étape { $number }.</b>
potions-answer = <b>Le flacon { $forward } fait avancer, et le flacon { $back } fait reculer.</b>
potions-recap = 🧪 Le flacon <b>{ $forward }</b> faisait avancer, et le flacon <b>{ $back }</b> reculer.
potions-recap-solved = Énigme résolue par { $solved } { $solved ->
    [one] personne
   *[other] personnes
} sur { $tried }.
potions-entry = <b>{ $name }</b> : { $guesses } { $guesses ->
    [one] essai
   *[other] essais
} · { points }
