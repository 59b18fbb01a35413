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
