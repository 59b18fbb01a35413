### How a person would find a method.

technique-name = { $technique ->
    [sum] Add and subtract
    [near] Get near, then adjust
    [split] Split multiplication
    [factor] Factor the target
    [neighbour] Step to a neighbour
    [build] Build a missing tile
    [overshoot] Go past, then divide
   *[search] Search
}
technique-tip = { $technique ->
    [sum] You don’t need to multiply or divide.
    [near] Land near { $goal } with one of your numbers, or the product of two, then close the gap with the others.
    [split] Find a product near { $goal }, then change one of its numbers before you multiply.
    [factor] Look for a number that divides { $goal }, and keep it to multiply by at the end.
    [neighbour] Look near { $goal } for a number that divides well, and correct at the end.
    [build] A product you know lands near { $goal }, but you must first make one of its numbers, or both.
    [overshoot] Make a multiple of { $goal }, and divide at the end.
   *[search] I see no usual technique here: try last steps, and work backwards.
}

button-why = 🧠 Why?
why-none =
    Give me a draw to explain, target first: `/compte why 702 75 9 3 8 1 1`
    After you’ve played one, `/compte why` is enough.
why-not-yet = You’re still on that draw, and this would give it away. Take a hint, or ask again once you’ve finished.

## The reasoning

why-heading = 🧠 <b>{ $name }</b>{ $aim ->
    [points] {" "}(for the highest score)
    [closest] . { $target } is impossible, so aim for { $value }.
    [found] . In the time I had, I got no closer to { $target } than { $value }.
   *[target] {""}
}
why-sum = { $goal } needs no multiplying: it is { $expression }.
why-start = Start from a product you know: { $table } × { $times } is { $product }, { why-gap }.
why-start-tile = Start from the tile { $tile }, { why-gap }.
why-gap = which is { $gap } { $way ->
    [add] short of
   *[subtract] above
} { $goal }
why-adjust-tile = The tile { $gap } closes the gap: { why-adjust }.
why-adjust-made = Other tiles close the gap: make { $recipe }, and { why-adjust }.
why-adjust = { $way ->
    [add] add
   *[subtract] subtract
} it
why-split = { $gap } is { $expression }, so { $way ->
    [add] add { $before } to
   *[subtract] take { $before } from
} the { $table } before multiplying{ $then ->
    [add] , and add { $after } afterwards.
    [subtract] , and subtract { $after } afterwards.
   *[none] .
}
why-factor-known = You know { $goal } from your tables: it is { $quotient } × { $factor }.
why-factor-plain = { $factor } divides { $goal }: it is { $quotient } × { $factor }.
why-factor-test = { $signs }, so { $factor } divides it: it is { $quotient } × { $factor }.
why-sign-ending = { $goal } { $look ->
    [even] is even
    [four] ends in { $ending } (a multiple of 4)
   *[ending] ends in { $ending }
}
why-sign-digits = { $after ->
    [0] The digits of { $goal }
   *[other] its digits
} add up to { $sum }
why-factor-chunks = { $goal } is { $first } + { $second }, two multiples of { $factor }, so it is { $quotient } × { $factor }.
why-neighbour = { $factor } doesn’t divide { $goal }, so try { $neighbour }, and { $way ->
    [add] add
   *[subtract] subtract
} { $gap } afterwards.
why-overshoot = Keep the { $divisor } to divide by at the end, and aim for { $goal } × { $divisor }, which is { $product }.
why-search = I see no usual technique, so this draw is a search: try last steps, and work backwards.
why-work-back = { $goal } is { $expression }{ $count ->
    [0] .
   *[other] , which leaves { $numbers } to make.
}
why-recipe = { $value } as { $expression }
why-recipe-wasteful = { why-recipe } (to use more tiles)
why-make = Make { $recipes }.
why-shorter = A shorter way takes { steps }, but I find it harder to spot.

## After a near miss

why-you-had = 🔧 You had { $steps ->
    [0] { $value }
   *[other] { $expression } = { $value }
}, and were one change away.
why-change-last-step = { $change ->
    [move] Save the { $number } for last
   *[extra] Carry on
}, and { $op ->
    [add] add
    [subtract] subtract
    [multiply] multiply by
   *[divide] divide by
} { $number }:
why-change-early-step = { $op ->
    [add] Add { $number } to { $part }
    [subtract] Take { $number } from { $part }
    [multiply] Multiply { $part } by { $number }
   *[divide] Divide { $part } by { $number }
} before you use it{ $change ->
    [move] , moving the { $number } there
   *[extra] {""}
}:
why-change-drop = Leave out the { $number }:
why-change-operation = Do { $new } instead of { $old }:
why-change-exchange = Swap the { $old } and the { $new }:
why-change-tile = Use { $new } in place of { $old }:
why-repaired = `{ $expression } = { $target }`
