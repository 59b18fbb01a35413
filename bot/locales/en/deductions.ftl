### The reasoning of the potions riddle. Each sentence gets its capital from the code.
### $premises and $findings are facts, such as “bottles 2 and 6 are wine”.

## Where to look

deduction-nudge-clue = Look at **clue { $clue }** and **bottle { $bottle }**.
deduction-nudge-bottle = Look at **bottle { $bottle }**: what could it still hold?
deduction-nudge-stock = Count what is still to be found, then look at **bottle { $bottle }**.
deduction-nudge-suppose = Try each possibility for **bottle { $bottle }**, and see where { $count ->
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
deduction-last-place = { riddle-noun-the } has only one place left: **bottle { $bottle }**.
deduction-places-left = There are { riddle-number } bottles of { riddle-noun-bare }, and only { $bottles } can hold it, so **{ $findings }**.

## From a supposition

deduction-suppose = Suppose that { $fact }.
deduction-then = { $position ->
    [1] Then
   *[other] Next,
} { $findings } ({ $reason }).
deduction-then-since = { $position ->
    [1] Then
   *[other] Next
}, since { $premises }, { $findings } ({ $reason }).
deduction-by-clue = clue { $number }
deduction-by-elimination = by elimination
deduction-by-used-up = all the { riddle-noun-bare } would be in { $bottles }
deduction-by-places-left = { $count ->
    [1] the only place left
   *[other] the { riddle-number } bottles of { riddle-noun-bare } could only be { $numbers }
}
deduction-breaks-clue = That breaks clue { $number }.
deduction-breaks-clue-since = That breaks clue { $number }, since { $facts }.
deduction-too-many = But then { $facts }, which is one too many.
deduction-too-few = But then { $count ->
    [1] no place is left for { riddle-noun-the }
   *[other] too few places are left for the { riddle-number } bottles of { riddle-noun-bare }, since { $facts }
}.
deduction-nothing-left = But then every content is ruled out for bottle { $bottle }.
