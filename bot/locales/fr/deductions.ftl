### Le raisonnement de l’énigme des potions. Le code met la majuscule à chaque phrase.
### $premises et $findings sont des faits, comme « les flacons 2 et 6 contiennent du vin ».

## Où regarder

deduction-nudge-clue = Regarde la <b>règle { $clue }</b> et le <b>flacon { $bottle }</b>.
deduction-nudge-bottle = Regarde le <b>flacon { $bottle }</b> : que peut-il encore contenir ?
deduction-nudge-stock = Compte ce qu’il reste à trouver, puis regarde le <b>flacon { $bottle }</b>.
deduction-nudge-suppose = Fais une hypothèse sur le <b>flacon { $bottle }</b>, et vois où { $count ->
    [0] mène le décompte des flacons
    [1] mène la <b>règle { $clues }</b>
   *[other] mènent les <b>règles { $clues }</b>
}.

## À partir d’une règle

deduction-stated = D’après la règle { $number }, <b>{ $findings }</b>.
deduction-recall = D’après la règle { $number }, { $clue }.
deduction-so = Par conséquent, <b>{ $findings }</b>.
deduction-since = { $premises }, donc <b>{ $findings }</b>.
deduction-yet = Or { $premises }, donc <b>{ $findings }</b>.
deduction-edge = Or { $side ->
    [left] il n’y a rien à gauche du flacon { $first }
    [right] il n’y a rien à droite du flacon { $last }
   *[both] les flacons { $first } et { $last } n’ont qu’un voisin chacun
}, donc <b>{ $findings }</b>.
deduction-pair = Seuls le poison et le vin existent en plusieurs exemplaires, et { $premises }, donc <b>{ $findings }</b>.
deduction-only-pair = Seul le { riddle-noun-bare } existe en plusieurs exemplaires, donc <b>{ $findings }</b>.
deduction-no-pair = Or chaque potion est unique, donc <b>{ $findings }</b>.
deduction-one-left = Or { $premises } : il ne reste qu’un flacon de { riddle-noun-bare } à trouver, donc <b>{ $findings }</b>.
deduction-known = On sait que { $premises }.
deduction-no-room = Avec { $intruder } dans { $bottles }, { $count ->
    [1] { riddle-noun-the } n’aurait plus de place
   *[other] il ne resterait pas assez de places pour les { riddle-number } flacons de { riddle-noun-bare }
}, donc <b>{ $findings }</b>.
deduction-elsewhere = { $count ->
    [0] Tout le { riddle-noun-bare } est là.
    [1] Cela laisse exactement un flacon de { riddle-noun-bare } dans le reste de la rangée.
   *[other] Cela laisse exactement { riddle-number } flacons de { riddle-noun-bare } dans le reste de la rangée.
}

## À partir du décompte

deduction-elimination = Par élimination, <b>{ $findings }</b>.
deduction-used-up = Tout le { riddle-noun-bare } est trouvé (dans { $bottles }) : il n’y en a donc pas ailleurs.
deduction-last-place = { riddle-noun-the } n’a plus qu’une place possible : <b>le flacon { $bottle }</b>.
deduction-places-left = Il y a { riddle-number } flacons de { riddle-noun-bare }, et seuls { $bottles } peuvent en contenir, donc <b>{ $findings }</b>.

## À partir d’une hypothèse

deduction-suppose = Hypothèse : { $fact }.
deduction-then = { $position ->
    [1] Alors
   *[other] Ensuite,
} { $findings } ({ $reason }).
deduction-then-since = { $position ->
    [1] Alors
   *[other] Ensuite
}, comme { $premises }, { $findings } ({ $reason }).
deduction-by-clue = règle { $number }
deduction-by-elimination = par élimination
deduction-by-used-up = tout le { riddle-noun-bare } serait dans { $bottles }
deduction-by-places-left = { $count ->
    [1] c’est la seule place qui reste
   *[other] les { riddle-number } flacons de { riddle-noun-bare } seraient forcément les numéros { $numbers }
}
deduction-breaks-clue = Cela contredit la règle { $number }.
deduction-breaks-clue-since = Cela contredit la règle { $number }, puisque { $facts }.
deduction-too-many = Mais dans ce cas, { $facts } : c’est un de trop.
deduction-too-few = Mais dans ce cas, { $count ->
    [1] { riddle-noun-the } n’a plus aucune place
   *[other] il ne reste pas assez de places pour les { riddle-number } flacons de { riddle-noun-bare }, puisque { $facts }
}.
deduction-nothing-left = Mais dans ce cas, tous les contenus sont exclus pour le flacon { $bottle }.
