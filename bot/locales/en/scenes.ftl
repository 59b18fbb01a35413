### What sets the scene of a potions riddle. None of it is a clue, except the classic’s verses.

scene-name = { $scene ->
    [0] The Drowned Cellar
    [1] The Astronomer’s Nightcap
    [2] The Clockmaker’s Pantry
    [3] A Toast for Trespassers
    [4] The Ferryman’s Fare
    [5] The Raven’s Larder
    [6] Last Orders
    [7] The Glassblower’s Grudge
    [8] The Overdue Book
    [9] The Dragon’s Doorstep
    [10] The Apprentice’s Mistake
    [11] The Salt Mine
    [12] The Widow’s Tea Party
    [13] The Lighthouse Stair
    [14] The Smuggler’s Hold
    [15] The Frozen Chapel
    [16] The King’s Taster
    [17] The Moth Collector
    [18] The Sphinx’s Day Off
    [19] Under the Opera
    [20] The Hollow Oak
    [21] The Night Train
    [22] The Beekeeper’s Secret
    [23] The Hall of Mirrors
    [24] The Pharaoh’s Picnic
    [25] The Final Exam
    [26] The Midnight Fair
    [27] The Well of Echoes
    [28] The Perfumer’s Attic
    [29] The Bridge Troll’s Toll
    [30] The Forgotten Greenhouse
    [31] The Cartographer’s Blank
   *[32] The Bell Tower
}
scene-place = { $scene ->
    [0] Black water laps at the last dry shelf.
    [1] The telescope is still warm, and its owner is gone.
    [2] A hundred clocks stop as you step inside.
    [3] Someone has laid the table, and was expecting you.
    [4] The boat has slipped away and left you in a cave.
    [5] A raven watches from the rafters, and offers no advice.
    [6] The inn is empty, and the landlord has washed off the labels.
    [7] The furnace has been left unattended for a little too long.
    [8] The librarian has her own way of collecting fines.
    [9] Something very large is snoring under the floor.
    [10] He dusted every bottle, and put none of the tags back.
    [11] Your lamp gives out at the bottom of the shaft.
    [12] The other guests have been very quiet for some time.
    [13] Halfway up, the steps end at a narrow landing.
    [14] The ship rolls, and the glass chimes in its rack.
    [15] Frost covers everything here except the corks.
    [16] The post is vacant again, and you are the only candidate.
    [17] Paper wings stir on every wall.
    [18] She has left a note, and something to drink.
    [19] Far above, the orchestra is tuning up without you.
    [20] The tree is a good deal larger on the inside.
    [21] The dining car has been uncoupled, with you in it.
    [22] The hives hum, and nothing here smells of honey.
    [23] Your reflection has already chosen, and will not say how.
    [24] It was packed for a very long journey.
    [25] The examiner has locked the door and gone to lunch.
    [26] The stallholder smiles, and gives no refunds.
    [27] Every clink comes back a moment later, and louder.
    [28] Everything smells of violets, which is no help at all.
    [29] He has no use for coins, and loves to watch people think.
    [30] The vines have drawn aside to let you reach the shelf.
    [31] The map ends at this room.
   *[32] It is about to strike thirteen.
}
scene-fires = { $scene ->
    [0] Green fire bars the way ahead, and white fire the way behind.
    [1] Flames leap up in front of you, then at your heels.
    [2] One fire guards the far door, and another the door you came by.
    [3] Ahead, a curtain of blue flame; behind, a wall of red.
    [4] The fire ahead hisses, and the fire behind answers.
    [5] A cold fire waits ahead, and a hungry one creeps up behind.
   *[6] Sparks close the passage ahead, and embers the passage behind.
}

scene-classic-name = Hermione’s riddle
scene-classic = Caught between two fires, Hermione beat this shelf by logic alone. Your turn.
scene-verse = { $number ->
    [1]
        Find any wine, and one step left
        waits poison, quiet as a theft.
    [2]
        The first and last are not the same;
        neither leads forward through the flame.
    [3]
        The largest and the smallest, too,
        are free of any poisoned brew.
   *[4]
        Though two and six may look apart,
        they hold the selfsame drink at heart.
}
scene-verse-number = <b>Clue { $number }.</b>
