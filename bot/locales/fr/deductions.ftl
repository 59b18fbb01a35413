### Le raisonnement de l’énigme des potions. Le code met la majuscule à chaque phrase.
### $premises et $findings sont des faits, comme « les flacons 2 et 6 contiennent du vin ».

## Où regarder

deduction-nudge-clue = Regarde la **règle { $clue }** et le **flacon { $bottle }**.
deduction-nudge-bottle = Regarde le **flacon { $bottle }** : que peut-il encore contenir ?
deduction-nudge-stock = Compte ce qu’il reste à trouver, puis regarde le **flacon { $bottle }**.
deduction-nudge-suppose = Fais une hypothèse sur le **flacon { $bottle }**, et vois où { $count ->
    [0] mène le décompte des flacons
    [1] mène la **règle { $clues }**
   *[other] mènent les **règles { $clues }**
}.

## À partir d’une règle

deduction-stated = D’après la règle { $number }, **{ $findings }**.
deduction-recall = D’après la règle { $number }, { $clue }.
deduction-so = Par conséquent, **{ $findings }**.
deduction-since = { $premises }, donc **{ $findings }**.
deduction-yet = Or { $premises }, donc **{ $findings }**.
deduction-edge = Or { $side ->
    [left] il n’y a rien à gauche du flacon { $first }
    [right] il n’y a rien à droite du flacon { $last }
   *[both] les flacons { $first } et { $last } n’ont qu’un voisin chacun
}, donc **{ $findings }**.
deduction-pair = Seuls le poison et le vin existent en plusieurs exemplaires, et { $premises }, donc **{ $findings }**.
deduction-only-pair = Seul le { riddle-noun-bare } existe en plusieurs exemplaires, donc **{ $findings }**.
deduction-no-pair = Or chaque potion est unique, donc **{ $findings }**.
deduction-one-left = Or { $premises } : il ne reste qu’un flacon de { riddle-noun-bare } à trouver, donc **{ $findings }**.
deduction-known = On sait que { $premises }.
deduction-no-room = Avec { $intruder } dans { $bottles }, { $count ->
    [1] { riddle-noun-the } n’aurait plus de place
   *[other] il ne resterait pas assez de places pour les { riddle-number } flacons de { riddle-noun-bare }
}, donc **{ $findings }**.
deduction-elsewhere = { $count ->
    [0] Tout le { riddle-noun-bare } est là.
    [1] Cela laisse exactement un flacon de { riddle-noun-bare } dans le reste de la rangée.
   *[other] Cela laisse exactement { riddle-number } flacons de { riddle-noun-bare } dans le reste de la rangée.
}

## À partir du décompte

deduction-elimination = Par élimination, **{ $findings }**.
deduction-used-up = Tout le { riddle-noun-bare } est trouvé (dans { $bottles }) : il n’y en a donc pas ailleurs.
deduction-last-place = { riddle-noun-the } n’a plus qu’une place possible : **le flacon { $bottle }**.
deduction-places-left = Il y a { riddle-number } flacons de { riddle-noun-bare }, et seuls { $bottles } peuvent en contenir, donc **{ $findings }**.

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
