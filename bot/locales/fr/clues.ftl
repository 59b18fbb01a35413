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
    [1] { $kind ->
        [drink] du flacon de { riddle-noun-bare }
       *[potion] de { riddle-noun-the }
    }
   *[other] de { riddle-noun-every }
}
clue-beside = { $subject } a pour voisin { $count ->
    [1] le flacon de { riddle-noun-bare }
   *[other] au moins un flacon de { riddle-noun-bare }
}
clue-flanked = { $subject } a deux voisins, qui contiennent tous deux { riddle-noun-some }
clue-apart = { $count ->
    [1] { riddle-noun-the } n’a pas pour voisin
   *[other] aucun flacon de { riddle-noun-bare } n’a pour voisin
} { $others ->
    [1] { $the_other }
   *[other] un flacon de { $other }
}
clue-apart-alike = deux flacons de { riddle-noun-bare } ne sont jamais voisins
clue-apart-potions = les deux potions ne sont pas voisines
clue-before = { $subject } se trouve quelque part à gauche { $count ->
    [1] { $kind ->
        [drink] du flacon de { riddle-noun-bare }
       *[potion] de { riddle-noun-the }
    }
   *[other] de tous les flacons de { riddle-noun-bare }
}
clue-gap = { $count ->
    [0] les deux potions sont voisines
    [1] il y a exactement un flacon entre les deux potions
   *[other] il y a exactement { riddle-number } flacons entre les deux potions
}
