### Playing the potions riddle. Its clues and deductions have catalogs of their own.

command-potions = Potions riddle: find the two bottles that get you out
command-potions-input = new, labels, hint, solve, own, train, round, duel, sheet…
command-potions-suggestions =
    hint
    new
    new easy
    new hard 9
    labels
    labels expert
    mark 2 wine
    mark 2 not poison
    solve
    classic
    round
    duel
    duel computer
    train
    sheet
command-potions-help =
    <b>The potions riddle</b>
    Use the clues to find the bottle that takes you forward and the one that takes you back. You never have to guess.

    `/potions` shows your riddle
    `/potions new` makes another; `/potions new hard 9` sets its level and bottles (5 to 12)
    `/potions labels` deals one whose clues you uncover as you go; `/potions labels expert` is the hardest
    `/potions classic` goes back to the classic; `/potions classic largest 2 smallest 4` moves its sizes
    `/potions mark 2 wine`, `/potions mark 2 not poison` and `/potions mark 2 clear` keep your notes
    `/potions hint` says where to look, then why; `/potions solve` explains it all
    `/potions solve` or `/potions play`, then a riddle in your own words or a shared code, solves or plays that one
    `/answer 1 2` names the forward bottle, then the back one
    `/potions train`, `review`, `sprint`, `round`, `match`, `duel`, `homework`, `room` and `sheet` work as they do for `/compte`
potions-title = Daily potions
potions-pitch = 🧪 <b>Potions</b>: work out which bottle takes you forward and which takes you back.
potions-try = 🧪 Play potions
potions-practice-title = { $level ->
    [classic] The classic riddle
   *[other] Potions riddle, { level }
}
potions-preview = { $bottles } bottles, { $clues } { $clues ->
    [one] clue
   *[other] clues
}. Level: { level }

potions-level = { $level ->
    [expert] expert
   *[other] { level }
}
potions-described = Potions riddle, { level }, { $bottles } bottles
potions-usual-pitch = Every clue is given at the start. Find the two potions.

button-usual-riddle = 🧪 All the clues
button-riddle-options = ⚙️ Level and size
button-other-bottles = Other bottles
button-marks = ✏️ Marks
button-answer = ✅ Answer
button-new-riddle = 🧪 New riddle
button-reasoning = Show the reasoning
button-riddle-more = More…
button-confirm-guess = ✅ Yes: forward { $forward }, back { $back }
button-show-riddle = Show the riddle

potions-unknown =
    I don’t understand “{ $typed }”. After /potions you can put new, labels, hint, mark, solve or classic.
    For example: `/potions hint`
potions-misspelt = I don’t understand “{ $typed }”. Did you mean `/potions { $meant }`?
potions-bad-option =
    “{ $typed }” is not a level (easy, medium, hard), a number of bottles, or “labels”.
    For example: `/potions new hard 9`
potions-bad-size =
    A riddle has { $least } to { $most } bottles.
    For example: `/potions new hard 9`

potions-guesses-left = { $count ->
    [one] One guess left, worth { points }.
   *[other] { $count } guesses left. The next is worth { points }.
}
potions-how-to-answer = Answer forward first, then back, like this: `/answer 1 2`
potions-how-to-answer-in-private = Answer forward first, then back, like this: `1 2`
potions-why-not-yet = You’re still on that riddle, and the whole reasoning would give it away. A hint says where to look, and the next one says why.
potions-rules =
    <b>The rules · Potions</b>
    Use the clues to find the bottle that takes you forward and the one that takes you back. Keep notes with ✏️ Marks, then name the two with ✅ Answer.
potions-your-marks = <b>Your marks</b>
potions-no-marks = You have no marks on this shelf.
potions-screen = { $screen ->
    [clues] Tap a clue to tick it off.
    [forward] Which bottle do you drink to go <b>forward</b>?
    [back] Forward: { $bottle }. Which do you drink to go <b>back</b>?
   *[marks] Marking <b>{ riddle-content }</b>. Tap a bottle once for no, twice for yes, again to clear.
}
potions-wrong-mark = One of your marks is wrong: “{ $mark }”. I’ve rubbed it out.
potions-all-known = You know where both potions are. All that’s left is to answer.
potions-right = 🎉 <b>Correct!</b> Bottle { $forward } takes you forward, and bottle { $back } takes you back.
potions-wrong = ❌ Forward { $forward }, back { $back }: that’s wrong.
potions-confirm = Is your answer <b>forward { $forward }, back { $back }</b>? Nothing counts until you confirm it.
potions-lone-bottle = That is only one bottle. If { $bottle } takes you forward, which takes you <b>back</b>?
potions-other-half = That is not an answer yet. For one, send the bottle that holds { riddle-noun-the } too.
potions-more = What would you like to do?
potions-repeated = You had already given that answer, so this one was free.
potions-step = <b>Step { $number }.</b>
potions-answer = <b>Bottle { $forward } takes you forward, and bottle { $back } takes you back.</b>
potions-recap = 🧪 Bottle <b>{ $forward }</b> led forward, and bottle <b>{ $back }</b> back.
potions-recap-solved = Solved by { $solved } of { $tried }.
potions-entry = <b>{ $name }</b>: { $guesses } { $guesses ->
    [one] guess
   *[other] guesses
} · { points }

## Drinking

potions-drank = Bottle { $bottle } { $content ->
    [poison] was poison. Luckily, this is only a puzzle.
    [wine] was wine: pleasant, and no use against fire.
    [forward] held the forward potion.
   *[back] held the back potion.
}
potions-through = You drink, and the flames let you by.

## Marks

button-tick = ☑️ Clues
button-check = 🔎 Check
button-confirm-marks = ✏️ Yes, mark it
potions-confirm-marks = Shall I mark that <b>{ $facts }</b>? A mark is only your own note: I’m not saying whether it’s true.
button-stated = Mark what they state
potions-stated = Free of charge, I marked what { $count ->
    [1] clue { $clues } states
   *[other] clues { $clues } state
} outright.
potions-marks-added = <b>Added to your marks</b>
potions-marks-right = ✅ All your marks are right so far.
potions-marks-wrong = ⚠️ Something is wrong in your marks on { $bottles }.
potions-no-check = Marks can’t be checked while you play for points.

## Sharing

button-share-riddle = 🔗 Pass it on
button-play-riddle = 🧪 Play this riddle
button-solve-riddle = 💡 Solve it
button-plain-clues = 📜 Plain clues
potions-share = Anyone can play this riddle by sending:
potions-no-share = This riddle is being played for points, so it can’t be passed on.
potions-bad-code = That code doesn’t match any riddle. Check it for a slip, or copy the whole line again.

## A player’s own riddle

button-own-riddle = ✍️ Your own
button-own-solve = Solve mine
button-own-play = Play mine
button-own-example = Play the example
button-own-details = What is certain?
potions-own-title = Your riddle
potions-own =
    <b>Bring your own riddle</b>
    Say how many bottles hold poison and wine, then give a clue in each sentence. For example:
potions-own-example = Five bottles: two poisons, one wine. The ends are twins. Bottle 2 is wine. Bottle 3 is not forward.
potions-own-label = The bottles, then the clues
potions-own-type = Send `/potions { $keyword }` and then your riddle, all in one message.
potions-understood = <b>Here is what I understood.</b>
potions-assumed-stock = You didn’t say how many bottles hold what, so I took the classic’s numbers.
potions-doubt = “{ $sentence }” can be read in two ways. I took it as { $count ->
    [1] clue
   *[other] clues
} { $clues }.
potions-unread = ❓ I couldn’t read “{ $sentence }”.
potions-pasted = Will you play it, or shall I solve it?
potions-several = <b>{ $count } arrangements fit</b>, so the clues don’t settle everything.
potions-certain = This much is certain:
potions-nothing-certain = Nothing is certain about any bottle.
potions-unplayable = A riddle to play needs exactly one.
potions-clash = <b>No arrangement fits.</b> { $count ->
    [1] Clue { $clues } can’t be true of these bottles.
   *[other] Clues { $clues } can’t { $count ->
        [2] both
       *[other] all
    } be true.
}
potions-stalled = The deductions that I can name stop here, so I tried every arrangement instead.
potions-no-hint = The deductions that I can name stop here. The solution has the answer, found by trying every arrangement.
potions-bad-classic =
    Say where the two sizes stand, as two different bottles from 1 to { $bottles }.
    For example: `/potions classic largest 2 smallest 4`

reader-bad-stock = { $poison } of poison, { $wine } of wine and the two potions don’t make { $bottles } bottles.
reader-bad-size = A riddle has { $least } to { $most } bottles.
reader-too-many-clues = A riddle has at most { $limit } clues.
reader-no-such-bottle = Your riddle names bottle { $bottle }, but there are only { $bottles }.
reader-no-clues = I see the bottles, and no clue about them.
