### Comment trouver une solution de tête.

technique-name = { $technique ->
    [sum] Additionner et soustraire
    [near] S’approcher, puis ajuster
    [split] Ajuster avant de multiplier
    [factor] Factoriser la cible
    [neighbour] Passer par un voisin
    [build] Fabriquer une plaque
    [overshoot] Dépasser, puis diviser
   *[search] Tâtonner
}
technique-tip = { $technique ->
    [sum] Pas besoin de multiplier ni de diviser.
    [near] Approche-toi de { $goal } avec un de tes nombres, ou le produit de deux d’entre eux, puis comble l’écart avec les autres.
    [split] Trouve un produit proche de { $goal }, puis retouche l’un de ses nombres avant de multiplier.
    [factor] Cherche un diviseur de { $goal }, et garde-le pour multiplier à la fin.
    [neighbour] Cherche près de { $goal } un nombre facile à diviser, et corrige à la fin.
    [build] Un produit que tu connais tombe près de { $goal }, mais il faut d’abord fabriquer l’un de ses nombres, ou les deux.
    [overshoot] Fabrique un multiple de { $goal }, et divise à la fin.
   *[search] Je ne vois pas de technique classique ici : essaie de deviner la dernière étape, puis remonte.
}

button-why = 🧠 Pourquoi ?
why-none =
    Donne-moi un tirage à expliquer, cible en premier : `/compte pourquoi 702 75 9 3 8 1 1`
    Quand tu viens d’en jouer un, `/compte pourquoi` suffit.
why-not-yet = Tu cherches encore ce tirage, et je vendrais la mèche. Prends un indice, ou redemande quand tu auras terminé.

## Le raisonnement

why-heading = 🧠 <b>{ $name }</b>{ $aim ->
    [points] {" "}(pour le meilleur score)
    [closest] . { $target } est impossible : vise { $value }.
    [found] . Dans le temps imparti, je n’ai rien trouvé de plus proche de { $target } que { $value }.
   *[target] {""}
}
why-sum = Pour { $goal }, pas besoin de multiplier : c’est { $expression }.
why-start = Pars d’un produit connu : { $table } × { $times } font { $product }, { why-gap }.
why-start-tile = Pars de la plaque { $tile }, { why-gap }.
why-gap = soit { $gap } de { $way ->
    [add] moins
   *[subtract] plus
} que { $goal }
why-adjust-tile = La plaque { $gap } comble l’écart : { why-adjust }-la.
why-adjust-made = D’autres plaques comblent l’écart : fabrique { $recipe }, et { why-adjust }-le.
why-adjust = { $way ->
    [add] ajoute
   *[subtract] retire
}
why-split = Or { $gap }, c’est { $expression } : { $way ->
    [add] ajoute { $before } à
   *[subtract] retire { $before } de
} { $table } avant de multiplier{ $then ->
    [add] , puis ajoute { $after }.
    [subtract] , puis retire { $after }.
   *[none] .
}
why-factor-known = { $goal } est dans tes tables : c’est { $quotient } × { $factor }.
why-factor-plain = { $goal } se divise par { $factor } : c’est { $quotient } × { $factor }.
why-factor-test = { $signs }, donc on peut le diviser par { $factor } : c’est { $quotient } × { $factor }.
why-sign-ending = { $goal } { $look ->
    [even] est pair
    [four] finit par { $ending } (un multiple de 4)
   *[ending] finit par { $ending }
}
why-sign-digits = { $after ->
    [0] La somme des chiffres de { $goal }
   *[other] la somme de ses chiffres
} vaut { $sum }
why-factor-chunks = { $goal }, c’est { $first } + { $second }, deux multiples de { $factor } : c’est donc { $quotient } × { $factor }.
why-neighbour = { $goal } ne se divise pas par { $factor } : essaie { $neighbour }, quitte à { $way ->
    [add] ajouter
   *[subtract] retirer
} { $gap } ensuite.
why-overshoot = Garde le { $divisor } pour diviser à la fin, et vise { $goal } × { $divisor }, soit { $product }.
why-search = Je ne vois pas de technique classique, il faut chercher : essaie une dernière étape, puis remonte.
why-work-back = { $goal }, c’est { $expression }{ $count ->
    [0] .
   *[other] {""} : reste à faire { $numbers }.
}
why-recipe = { $value } avec { $expression }
why-recipe-wasteful = { why-recipe } (pour utiliser plus de plaques)
why-make = Fabrique { $recipes }.
why-shorter = Il y a plus court, en { steps }, mais c’est moins facile à voir.

## Quand il s’en fallait de peu

why-you-had = 🔧 Tu avais { $steps ->
    [0] { $value }
   *[other] { $expression } = { $value }
}, et une seule retouche suffisait.
why-change-last-step = { $change ->
    [move] Garde le { $number } pour la fin
   *[extra] Continue
}, et { $op ->
    [add] ajoute
    [subtract] retire
    [multiply] multiplie par
   *[divide] divise par
} { $number } :
why-change-early-step = { $op ->
    [add] Ajoute { $number } à { $part }
    [subtract] Retire { $number } de { $part }
    [multiply] Multiplie { $part } par { $number }
   *[divide] Divise { $part } par { $number }
} avant de t’en servir{ $change ->
    [move] , en déplaçant le { $number }
   *[extra] {""}
} :
why-change-drop = Laisse de côté le { $number } :
why-change-operation = Fais { $new } au lieu de { $old } :
why-change-exchange = Échange le { $old } et le { $new } :
why-change-tile = Prends { $new } à la place de { $old } :
why-repaired = `{ $expression } = { $target }`
