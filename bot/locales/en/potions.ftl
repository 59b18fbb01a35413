### Playing the potions riddle. Its clues and deductions have catalogs of their own.

command-potions = Potions riddle: find the two bottles that get you out
command-potions-input = new, hint, mark, solve or classic
command-potions-suggestions =
    hint
    new
    new easy
    new hard 9
    mark 2 wine
    mark 2 not poison
    solve
    classic
command-potions-help =
    <b>The potions riddle</b>
    Use the clues to find the bottle that takes you forward and the one that takes you back. You never have to guess.

    `/potions` shows your riddle
    `/potions new` makes another; `/potions new hard 9` sets its level and bottles (5 to 12)
    `/potions classic` goes back to the classic
    `/potions mark 2 wine`, `/potions mark 2 not poison` and `/potions mark 2 clear` keep your notes
    `/potions hint` says where to look, then why; `/potions solve` explains it all
    `/answer 1 2` names the forward bottle, then the back one
potions-title = Daily potions
potions-try = 🧪 Play potions
potions-practice-title = { $level ->
    [classic] The classic riddle
   *[other] Potions riddle, { level }
}
potions-preview = { $bottles } bottles, { $clues } { $clues ->
    [one] clue
   *[other] clues
}. Level: { level }

button-marks = ✏️ Marks
button-answer = ✅ Answer
button-new-riddle = 🧪 New riddle
button-reasoning = Show the reasoning
button-not = ✗ Not { $content ->
    [poison] poison
    [wine] wine
    [forward] forward
   *[back] back
}
button-show-riddle = Show the riddle
button-clear = Clear

potions-unknown =
    I don’t understand “{ $typed }”. After /potions you can put new, hint, mark, solve or classic.
    For example: `/potions hint`
potions-misspelt = I don’t understand “{ $typed }”. Did you mean `/potions { $meant }`?
potions-bad-option =
    “{ $typed }” is neither a level (easy, medium, hard) nor a number of bottles.
    For example: `/potions new hard 9`
potions-bad-size =
    A riddle has { $least } to { $most } bottles.
    For example: `/potions new hard 9`

potions-how-to-answer = Answer forward first, then back, like this: `/answer 1 2`
potions-guesses-left = { $count ->
    [one] One guess left, worth { points }.
   *[other] { $count } guesses left. The next is worth { points }.
}
potions-your-marks = <b>Your marks</b>
potions-no-marks = You have no marks on this shelf.
potions-screen = { $screen ->
    [bottle] What do you know about bottle <b>{ $bottle }</b>?
    [forward] Which bottle takes you <b>forward</b>?
    [back] Forward: { $bottle }. Which bottle takes you <b>back</b>?
   *[marks] Tap a bottle to mark it.
}
potions-wrong-mark = One of your marks is wrong: “{ $mark }”. I’ve rubbed it out.
potions-all-known = You know what every bottle holds. All that’s left is to answer.
potions-right = 🎉 <b>Correct!</b> Bottle { $forward } takes you forward, and bottle { $back } takes you back.
potions-wrong = ❌ Forward { $forward }, back { $back }: that’s wrong.
potions-repeated = You had already given that answer, so this one was free.
potions-step = <b>Step { $number }.</b>
potions-answer = <b>Bottle { $forward } takes you forward, and bottle { $back } takes you back.</b>
potions-recap = 🧪 Bottle <b>{ $forward }</b> led forward, and bottle <b>{ $back }</b> back.
potions-recap-solved = Solved by { $solved } of { $tried }.
potions-entry = <b>{ $name }</b>: { $guesses } { $guesses ->
    [one] guess
   *[other] guesses
} · { points }
