"""Ways of saying each kind of clue, and sentences that are near a clue and are not one."""

from solvers.potions.clues import (
    Among,
    Apart,
    AtLeast,
    AtMost,
    Before,
    Beside,
    Between,
    Different,
    Exactly,
    Flanked,
    Gap,
    Neighbour,
    NeverNeighbour,
    NoneOf,
    OneOf,
    Somewhere,
    Twins,
)
from solvers.potions.size_clues import BesideSize, Peak, Ranked, Smaller

P, W, F, B = "poison", "wine", "forward", "back"
HEIGHTS = (18, 22, 14, 16, 24, 26, 20)
SHELF = "Seven bottles: three poisons, two wines. From smallest to largest: 3, 4, 1, 7, 2, 5, 6. "

MEANINGS = [
    (
        [Neighbour(W, P, "left")],
        "There is always poison on the left of nettle wine",
        "Every wine has a poison directly to its left",
        "Poison is always just to the left of the wine",
        "Each bottle of wine is immediately to the right of a poison",
        "Each of the two wines has a poison on its immediate left",
        "Wherever there is wine, there is poison just to its left",
        "Wine is always preceded by poison",
        "You will always find some poison on the wine's left side",
        "To the left of each wine there is a poison",
        "The left neighbour of every wine is poison",
        "A poison stands right before each wine",
        "Il y a toujours du poison à gauche du vin d'ortie",
        "Chaque vin a un poison juste à sa gauche",
        "À gauche de chaque bouteille de vin se trouve un poison",
        "Le vin est toujours précédé d'un poison",
        "Le voisin de gauche de chaque vin est un poison",
    ),
    (
        [Different((1, 7), F)],
        "The bottles at either end are different, but neither lets you move forward",
        "The two ends hold different things. Neither of them is the forward potion",
        "The first and last vials differ and neither takes you ahead",
        "The leftmost and rightmost have different contents; they are not the forward potion",
        "1 and 7 are not the same, and the forward potion is at neither end",
        "Les fioles des deux extrémités sont différentes, mais aucune ne permet d'avancer",
        "Le premier et le dernier ne sont pas pareils, et ni l'un ni l'autre ne fait avancer",
    ),
    (
        [NoneOf((3, 6), P)],
        "Neither the giant nor the dwarf is deadly",
        "The biggest and the smallest bottles are not poison",
        "There is no poison in the largest or the smallest",
        "Neither the tallest one nor the shortest one holds poison",
        "The biggest and the smallest are both safe",
        "Bottles 3 and 6 aren't poisonous",
        "Ni la naine ni la géante ne contiennent de poison",
        "La plus grande et la plus petite fiole ne sont pas empoisonnées",
        "Pas de poison dans le 3 ni dans le 6",
    ),
    (
        [Twins((2, 6))],
        "The second from the left and the second from the right taste the same",
        "The second on the left and the second on the right are twins, though they look different",
        "Bottle two holds the same as bottle six",
        "The 2nd and the second-to-last are identical",
        "The second bottles from each end hold the same drink",
        "La deuxième à gauche et la deuxième à droite sont jumelles",
        "La deuxième fiole en partant de la gauche et l'avant-dernière ont le même goût",
    ),
    (
        [NoneOf((1, 7), F)],
        "The forward potion is not at either end",
        "Neither of the end bottles will help you move on",
        "Neither end holds the potion that takes you forward",
        "La potion qui fait avancer n'est à aucune extrémité",
        "La potion pour avancer n'est ni dans le premier ni dans le dernier flacon",
    ),
    (
        [Among((1, 7), B)],
        "The back potion is at one end",
        "The potion to go back is at either end",
        "One of the ends takes you back",
        "Either bottle 1 or bottle 7 holds the back potion",
        "La potion de retour est à l'une des extrémités",
    ),
    (
        [OneOf((4,), (P, B))],
        "The middle bottle is either poison or the back potion",
        "4 is neither wine nor forward",
        "Bottle no. 4 is not wine, and it is not the forward potion",
        "Le flacon du milieu contient du poison ou la potion pour reculer",
    ),
    ([OneOf((4,), (P, W))], "Vial 4 is not a potion", "La fiole n°4 ne contient pas de potion"),
    ([OneOf((1,), (P,)), OneOf((2,), (W,))], "Bottle 1 is poison and bottle 2 is wine"),
    ([OneOf((3,), (P,))], "There is poison just left of bottle 4", "The third one is poison"),
    ([Among((1, 2, 3), F)], "The forward potion is somewhere left of the middle bottle"),
    ([Among((3, 4, 5), F)], "The forward potion is between bottles 2 and 6"),
    ([Among((2, 4, 6), B)], "The back potion is in an even-numbered bottle"),
    (
        [Exactly((1, 2, 3), P, 2)],
        "Exactly two of the first three bottles are poison",
        "There are two poisons among bottles 1 to 3",
        "Of bottles 1, 2 and 3, two are poison",
        "Deux des trois premières fioles sont empoisonnées",
        "Il y a exactement deux poisons parmi les flacons 1 à 3",
    ),
    ([Exactly((2, 4), W, 1)], "Only one of bottles 2 and 4 is wine"),
    (
        [AtLeast((2, 4), P, 1)],
        "At least one of bottles 2 and 4 is poison",
        "Bottle 3 is next to a poison",
        "Au moins un des flacons 2 et 4 contient du poison",
    ),
    ([AtMost((5, 6, 7), W, 1)], "No more than one of the last three is wine"),
    ([Between((4,))], "Bottle 4 is between the forward potion and the back potion"),
    (
        [Beside(W, P)],
        "Every wine is next to a poison",
        "There is a poison beside each wine",
        "Each wine has a poison next to it",
        "Chaque vin est à côté d'un poison",
    ),
    (
        [Flanked(B, P)],
        "The back potion has poison on both sides",
        "There is poison on either side of the back potion",
        "The back potion is surrounded by poison",
        "Both neighbours of the back potion are poison",
        "La potion pour reculer est entourée de deux poisons",
        "La potion pour reculer est entre deux poisons",
    ),
    (
        [Apart(W, B)],
        "The back potion is not next to any wine",
        "Wine and the back potion are never neighbours",
        "Aucun vin ne touche la potion pour reculer",
    ),
    ([Apart(P, P)], "No two poisons are adjacent", "Deux poisons ne sont jamais côte à côte"),
    ([Gap(0)], "The forward potion is next to the back potion", "Les potions se touchent"),
    (
        [Gap(2)],
        "There are two bottles between the potions",
        "The potions are separated by exactly two bottles",
        "Deux fioles séparent les deux potions",
    ),
    (
        [Before(F, B)],
        "The forward potion is to the left of the back potion",
        "The back potion comes somewhere after the forward potion",
        "La potion pour avancer est avant la potion pour reculer",
    ),
    ([Before(F, W)], "No wine is anywhere to the left of the forward potion"),
    ([Neighbour(F, B, "right")], "The forward potion is immediately left of the back potion"),
    ([NeverNeighbour(W, P, "right")], "No wine has poison immediately to its right"),
    ([Somewhere(W, P, "left")], "Each wine has a poison somewhere to its left"),
    (
        [Smaller(W, F, HEIGHTS)],
        "The forward potion is bigger than every wine",
        "No wine is larger than the forward potion",
        "La potion pour avancer est dans une fiole plus grande que tous les vins",
    ),
    ([Among((2, 5, 6), B)], "The back potion is in a taller bottle than bottle 7"),
    ([BesideSize(W, P, "large", HEIGHTS)], "Each wine is next to a bigger poison"),
    ([Peak.of(HEIGHTS, B, "small")], "The back potion is smaller than both its neighbours"),
    ([Ranked.of(HEIGHTS, 3, "large", W, 1)], "Just one of the three biggest flasks is wine"),
    (
        [Different((1, 7), P)],
        "Bottle 1 is different from bottle 7, and neither is poison",
        "Le 1 est différent du 7, et aucun des deux n'est du poison",
    ),
    (
        [NoneOf((1,), W), NoneOf((7,), F), NoneOf((1, 7), P)],
        "Bottle 1 is not wine and bottle 7 is not forward, and neither is poison",
    ),
    (
        [OneOf((2, 6), (W,))],
        "Bottle 2 holds the same as bottle 6. Both are wine",
        "Les flacons 2 et 6 ne contiennent que du vin",
    ),
    ([OneOf((1, 2), (P,))], "Les flacons 1 et 2 contiennent chacun du poison"),
    ([Different((1, 2)), Exactly((1, 2), P, 1)], "1 and 2 differ, and one of them is poison"),
    ([OneOf((6,), (W,))], "Bottle 6 is the largest. It is wine"),
    ([NoneOf((4,), B)], "Le flacon 4 ne fait pas reculer", "Le 4 ne permet pas de reculer"),
    (
        [OneOf((4,), (B,))],
        "Le 4 fait reculer",
        "4 takes you back",
        "Le 4 n'est pas du vin. C'est la potion pour reculer",
        "The back potion is two places to the right of bottle 2",
    ),
    (
        [Gap(1), Before(B, F)],
        "The forward potion is two places to the right of the back potion",
        "La potion pour reculer est deux flacons à gauche de la potion pour avancer",
    ),
    (
        [Somewhere(B, P, "left"), Somewhere(B, P, "right")],
        "The back potion is between the poisons",
        "La potion pour reculer est entre les poisons",
    ),
    (
        [AtMost((1, 2), P, 1)],
        "Bottles 1 and 2 are not both poison",
        "Bottles 1 and 2 cannot both be poison",
        "Les flacons 1 et 2 ne sont pas tous les deux du poison",
    ),
    (
        [Among((2, 4, 6), W)],
        "Only bottles 2, 4 and 6 can hold wine",
        "Il n'y a du vin que dans les flacons pairs",
    ),
]
SAYINGS = [(text, clues) for clues, *texts in MEANINGS for text in texts]

# Each is near a clue, and means something that no clue does.
UNREADABLE = [
    "Not every wine is next to a poison",
    "Bottles 1 to 3 do not hold all the poison",
    "Poison is not in both 1 and 2",
    "Neither is wine",
    "Bottle 4 is next to a poison and a wine",
    "Bottle 4 is between the poisons and the wines",
    "The wine is between the potions",
    "1 takes you back",
    "If bottle 1 is poison, bottle 2 is wine",
    "Bottle 1 is poison or bottle 2 is wine",
    "Bottle 4 is not between the two potions",
    "Bottles 2 and 6 are the same size",
    "The potions are two bottles apart",
    "No wine is not next to poison",
    "Only bottle 1 is poison",
    "Each wine is next to exactly one poison",
    "Bottle 1 is wine and the rest are poison",
    "Which is forward, if bottle 3 is poison",
    "Bottle 1 is next to bottle 2",
    "Bottle 3 is water",
    "A potion is next to the wine",
    "One of the potions is in bottle 1, 2 or 3",
    "The back potion is somewhere left of wine or poison",
    "Bottle 1 or bottle 2 is not poison",
    "Bottles 1 and 7 hold poison and wine",
    "More than one of bottles 1, 2 and 3 is poison",
    "At least two bottles stand between the potions",
    "There is poison two places to the right of every wine",
    "Le poison n'est que dans le flacon 2",
    "Les vins ne sont pas tous à gauche de la potion pour avancer",
    "Hermione entre dans la salle",
]

RETELLINGS = [
    "Largest bottle: 6. Smallest: 3. Clues: 1. Poison is just left of each wine. 2. The ends differ"
    " and are not forward. 3. No poison in the largest or the smallest. 4. 2 and 6 are twins.",
    """There are 7 bottles in a row. 3 are poison, 2 are nettle wine, 1 lets you move ahead
    and 1 sends you back.
    1) There is always a poison on the left of a wine.
    2) The end bottles are different, and neither one moves you forward.
    3) The smallest (3) and the largest (6) are not poison.
    4) Second from left and second from right are the same.
    Which bottle should I drink?""",
    "Seven vials: three poisons, two wines, one forward, one back. The giant is the 6th and the"
    " dwarf is the 3rd. First, each wine has poison on its left; second, the ends differ but"
    " neither is the way forward; third, neither dwarf nor giant is poison; fourth, 2 and 6 match.",
    """Sept fioles sont alignées : trois poisons, deux vins d'ortie, une potion pour avancer et une
    pour reculer. La plus grande est la sixième, la plus petite est la troisième.
    - Le poison est toujours juste à gauche du vin
    - Les deux extrémités sont différentes et aucune ne fait avancer
    - Ni la géante ni la naine n'est mortelle
    - La deuxième et la sixième sont identiques
    Laquelle faut-il boire ?""",
]
