### The reasoning of the potions riddle. Each sentence gets its capital from the code.
### $premises and $findings are facts, such as “bottles 2 and 6 are wine”.

## Where to look

deduction-nudge-clue = Look at **clue { $clue }** and **bottle { $bottle }**.
deduction-nudge-bottle = Look at **bottle { $bottle }**: what could it still hold?
deduction-nudge-stock = Count what is still to be found, then look at **bottle { $bottle }**.
deduction-nudge-suppose = Suppose a content for **bottle { $bottle }**, and see where { $count ->
    [0] counting the bottles leads
    [1] **clue { $clues }** leads
   *[other] **clues { $clues }** lead
}.

## From a clue

deduction-stated = Clue { $number } says that **{ $findings }**.
deduction-recall = Clue { $number } says that { $clue }.
deduction-so = So **{ $findings }**.
deduction-since = { $premises }, so **{ $findings }**.
deduction-yet = { $premises }, so **{ $findings }**.
deduction-edge = { $side ->
    [left] There is nothing to the left of bottle { $first }
    [right] There is nothing to the right of bottle { $last }
   *[both] Bottles { $first } and { $last } have only one neighbour each
}, so **{ $findings }**.
deduction-pair = Only poison and wine come in pairs, and { $premises }, so **{ $findings }**.
deduction-only-pair = Only { riddle-noun-bare } comes in pairs, so **{ $findings }**.
deduction-no-pair = There is only one of each potion, so **{ $findings }**.
deduction-one-left = { $premises }, which leaves only one more bottle of { riddle-noun-bare }, so **{ $findings }**.
deduction-known = We know that { $premises }.
deduction-no-room = { $intruder } in { $bottles } would leave { $count ->
    [1] no place for { riddle-noun-the }
   *[other] too few places for the { riddle-number } bottles of { riddle-noun-bare }
}, so **{ $findings }**.
deduction-elsewhere = { $count ->
    [0] That accounts for all the { riddle-noun-bare }.
    [1] That leaves exactly one bottle of { riddle-noun-bare } for the rest of the row.
   *[other] That leaves exactly { riddle-number } bottles of { riddle-noun-bare } for the rest of the row.
}

## From the stock

deduction-elimination = By elimination, **{ $findings }**.
deduction-used-up = All the { riddle-noun-bare } is now found ({ $bottles }), so it is ruled out everywhere else.
deduction-places-left = { $count ->
    [1] { riddle-noun-the } is ruled out everywhere but { $bottles }
   *[other] There are { riddle-number } bottles of { riddle-noun-bare }, and it is ruled out everywhere but { $bottles }
}, so **{ $findings }**.

## From a supposition

deduction-suppose = Suppose that { $fact }.
deduction-then = Then { $findings } ({ $reason }).
deduction-then-since = Then, since { $premises }, { $findings } ({ $reason }).
deduction-by-clue = clue { $number }
deduction-by-elimination = by elimination
deduction-by-used-up = there is no more { riddle-noun-bare }
deduction-by-places-left = no other place is left
deduction-breaks-clue = But then { $facts }, which breaks clue { $number }.
deduction-too-many = But then { $facts }, which is one too many.
deduction-too-few = But then { $facts }, which leaves { $count ->
    [1] no place for it
   *[other] too few places for the { riddle-number } bottles of { riddle-noun-bare }
}.
deduction-nothing-left = But then every content is ruled out for bottle { $bottle }.
