### Les règles de l’énigme des potions, sans majuscule ni point, car les indices les citent.
### $kind vaut drink (poison ou vin) ou potion. $count est le nombre de flacons de $content.

clue-either-content = { $bottle } contient soit { $first }, soit { $second }
clue-neither = ni { $first } ni { $second } ne { $kind ->
    [drink] contient de
   *[potion] contient
} { riddle-noun-bare }
clue-none = aucun des flacons { $numbers } ne { $kind ->
    [drink] contient de
   *[potion] contient
} { riddle-noun-bare }
clue-among = { riddle-noun-every } est dans le flacon { $numbers }
clue-either-bottle = il y a { riddle-noun-some } dans { $first } ou dans { $second }, mais pas dans les deux
clue-exactly = parmi { $bottles }, { $count ->
    [1] un et un seul contient
   *[other] exactement { riddle-number } contiennent
} { riddle-noun-some }
clue-twins = { $bottles } sont jumeaux : ils ont le même contenu
clue-different = { $bottles } ont des contenus différents
clue-different-and-neither = { clue-different }, et aucun des deux ne { $kind ->
    [drink] contient de
   *[potion] contient
} { riddle-noun-bare }
clue-between = { $bottle } se trouve quelque part entre les deux potions
clue-neighbour = il y a { $other } juste à { $side ->
    [left] gauche
   *[right] droite
} { $count ->
    [1] { riddle-noun-of }
   *[other] de { riddle-noun-every }
}
clue-beside = { $subject } est juste à côté { $count ->
    [1] du flacon de { riddle-noun-bare }
   *[other] d’au moins un flacon de { riddle-noun-bare }
}
clue-flanked = { $subject } a deux voisins, qui contiennent tous deux { riddle-noun-some }
clue-apart = il n’y a { $count ->
    [1] pas de { $drink } juste à côté { riddle-noun-of }
   *[other] jamais de { $drink } juste à côté d’un flacon de { riddle-noun-bare }
}
clue-apart-alike = il n’y a jamais deux flacons de { riddle-noun-bare } côte à côte
clue-apart-potions = les deux potions ne sont pas voisines
clue-before = { $subject } se trouve quelque part à gauche { $count ->
    [1] { riddle-noun-of }
   *[other] de tous les flacons de { riddle-noun-bare }
}
clue-gap = { $count ->
    [0] les deux potions sont voisines
    [1] il y a exactement un flacon entre les deux potions
   *[other] il y a exactement { riddle-number } flacons entre les deux potions
}
