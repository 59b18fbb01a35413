### Le décor d’une énigme des potions. Rien ici n’est une règle, sauf les vers de l’énigme classique.

scene-name = { $scene ->
    [0] La Cave engloutie
    [1] Le Dernier Verre de l’astronome
    [2] Le Cellier de l’horloger
    [3] À la santé des intrus
    [4] Le Prix du passeur
    [5] Le Garde-manger du corbeau
    [6] La Dernière Tournée
    [7] La Rancune du verrier
    [8] Le Livre en retard
    [9] Le Seuil du dragon
    [10] La Bévue de l’apprenti
    [11] La Mine de sel
    [12] Le Thé de la veuve
    [13] L’Escalier du phare
    [14] La Cale du contrebandier
    [15] La Chapelle gelée
    [16] Le Goûteur du roi
    [17] Le Chasseur de papillons
    [18] Le Congé du sphinx
    [19] Sous l’Opéra
    [20] Le Chêne creux
    [21] Le Train de nuit
    [22] Le Secret de l’apicultrice
    [23] La Galerie des miroirs
    [24] Le Pique-nique du pharaon
    [25] L’Examen final
    [26] La Foire de minuit
    [27] Le Puits aux échos
    [28] Le Grenier du parfumeur
    [29] Le Péage du troll
    [30] La Serre oubliée
    [31] Le Blanc de la carte
   *[32] Le Vieux Beffroi
}
scene-place = { $scene ->
    [0] Une eau noire clapote sous la dernière étagère encore sèche.
    [1] La lunette est encore tiède, et son propriétaire a disparu.
    [2] Cent pendules s’arrêtent quand tu franchis le seuil.
    [3] Quelqu’un a mis la table : on t’attendait.
    [4] La barque est repartie sans toi, au fond d’une grotte.
    [5] Un corbeau t’observe depuis les poutres, et se garde de tout conseil.
    [6] L’auberge est vide, et le patron a décollé les étiquettes.
    [7] Le four est resté un peu trop longtemps sans surveillance.
    [8] La bibliothécaire a sa façon à elle de percevoir les amendes.
    [9] Quelque chose d’énorme ronfle sous les dalles.
    [10] Il a tout épousseté, sans remettre une seule étiquette.
    [11] Ta lampe s’éteint tout au fond de la galerie.
    [12] Les autres invités se taisent depuis un bon moment.
    [13] À mi-hauteur, les marches s’arrêtent sur un étroit palier.
    [14] Le navire roule, et le verre tinte dans son casier.
    [15] Le givre a tout recouvert, sauf les bouchons.
    [16] La place est de nouveau libre, et personne d’autre ne s’est présenté.
    [17] Des ailes de papier frémissent sur tous les murs.
    [18] Il a laissé un mot, et de quoi boire.
    [19] Tout là-haut, l’orchestre s’accorde sans toi.
    [20] L’arbre est bien plus vaste dedans que dehors.
    [21] On a décroché le wagon-restaurant, et tu es dedans.
    [22] Les ruches bourdonnent, et rien ici ne sent le miel.
    [23] Ton reflet a déjà choisi, et refuse d’en dire plus.
    [24] On l’a préparé pour un très long voyage.
    [25] L’examinateur a fermé à clé, puis il est parti déjeuner.
    [26] Le marchand sourit, et ne rembourse jamais.
    [27] Chaque tintement revient un instant après, en plus fort.
    [28] Tout sent la violette, ce qui n’avance à rien.
    [29] Il se moque des écus, et adore regarder les gens réfléchir.
    [30] Les lianes s’écartent pour te laisser atteindre l’étagère.
    [31] Le plan s’arrête à cette pièce.
   *[32] Il va bientôt sonner treize coups.
}
scene-fires = { $scene ->
    [0] Des flammes vertes barrent le passage devant toi, des flammes blanches derrière.
    [1] Des flammes jaillissent devant toi, puis sur tes talons.
    [2] Un brasier garde la porte du fond, un autre celle par où tu viens d’entrer.
    [3] Devant, un rideau de flammes bleues ; derrière, un mur de flammes rouges.
    [4] Un feu siffle devant toi, et un autre lui répond dans ton dos.
    [5] Un feu glacé se dresse devant ; un feu vorace rampe derrière.
   *[6] Une pluie d’étincelles ferme la voie devant toi, un lit de braises derrière.
}

scene-classic-name = L’énigme d’Hermione
scene-classic = Prise entre deux feux, Hermione s’en est sortie par la seule logique. À toi.
scene-verse = { $number ->
    [1]
        Un pas à gauche de tout vin,
        le poison guette, c’est certain.
    [2]
        Aux deux bouts, deux goûts différents ;
        aucun ne te mène en avant.
    [3]
        Dans le plus grand, le plus petit,
        aucun poison ne s’est blotti.
   *[4]
        Le deux et le six, sans façon,
        te servent la même boisson.
}
scene-verse-number = <b>Règle { $number }.</b>
