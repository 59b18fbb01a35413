### The web board.

## In chat

command-board = Open the web board, where a tap answers at once
command-board-help =
    <b>The web board</b>
    `/board` gives you a personal link to it, open at your puzzle in progress. What you play there also counts here.
button-web = 🕹 Open the board
web-menu-button = Play
web-off = The web board is off. Whoever hosts me can turn it on with `PUZZLEBOT_WEB_URL`, or run `puzzlebot web` on their own computer.
web-link-heading = 🕹 <b>Your board</b>
web-link-terms = This link signs in as you, so keep it to yourself. It works once, within { $minutes } minutes.
privacy-web = A browser in which you open the web board stays signed in for { days }. I keep only a hash of its key, and nothing of its address. /forget and `/link off` sign every browser out.
web-host-link =
    The board is ready. Open this link, which works once, within 10 minutes:
    { $link }
    That browser then stays signed in. Ctrl-C stops the board.

## Refusals

web-link-expired = That link has already been used, or is more than 10 minutes old.
web-telegram-refused = Telegram’s sign-in is too old, or isn’t for this bot. Close this window and open the board again.
web-signed-out = Your session has ended.
web-not-yours = That puzzle is another player’s.
web-not-found = There is no such page or puzzle.
web-not-archived = There is no past challenge for { $day }.
web-locked = 🔒 That puzzle is being played for points, so it can’t be opened here yet.
web-too-late = Too late: that puzzle had closed when your move arrived, so the move doesn’t count.
web-board-changed = This board was changed somewhere else, so your last move wasn’t made. Here it is as it stands.
web-already-done = That had already been done.
web-slow-down = That’s a lot at once. Try again in a few seconds.
web-bad-request = I can’t read that request ({ $cause }).
web-too-large = That request is too large: the limit is { $kb } kB.
web-no-such-puzzle = I can’t deal a puzzle with all of those options. Try fewer.
web-unknown-round = That round is gone, or isn’t in a group where I know you. If you are in its group, first press another button under its card there.
web-already-running = You already have a round or a match running.

## Home

web-hello = Hello, { $name }
web-hello-unnamed = Hello
web-daily-status = { $status ->
    [done] Finished: { $points } of { $most } points
    [begun] In progress: { $points } of { $most } points
   *[new] Up to { $most } points
}
web-archive = Past challenges
web-day-after = The day after ▶
web-running = Running now
web-duel-status = { $done ->
    [1] Waiting for your opponent
   *[0] Your turn
}
web-compte-pitch = Reach the target with the tiles, as on Countdown.
web-potions-pitch = Work out which bottle takes you forward, and which takes you back.
web-compte-play = 🔢 Play numbers
web-potions-play = 🧪 Play potions
web-more-ways = More ways…
web-league = { $number ->
    [1] Your league this week
   *[other] League { $number } this week
}
web-no-league = You aren’t in a league yet. Send `/daily` in a group that I’m in, and play one of its challenges.
web-day = { $day }: { points }

## Choosing a puzzle

web-game = Game
web-level = Level
web-large = Large tiles
web-table = Times table to practise
web-needs = Operation to practise
web-out-of-reach = { $proven ->
    [1] { $draw } has no exact solution. The nearest is { $nearest }.
   *[0] I found no exact solution to { $draw }. My nearest is { $nearest }.
}
web-any = Any
web-operations = Operations
web-tiles-to-use = Tiles to use
web-as-usual = As the game says
web-bottles = Bottles
web-all-clues = All the clues at once
web-labels = Hidden labels
web-expert = Expert
web-expert-labels = Expert (labels)
web-length = Time for each puzzle
web-deal = Practise
web-classic = 📜 The classic riddle

## A play

web-practice = Practice
web-another = Another puzzle
web-for-no-points = { $day }, for no points
web-lesson = { $mode ->
    [drill] Drill
    [review] Review
   *[training] Training
}
web-confirm-solution = Seeing the solution ends this puzzle. Are you sure?
web-how-to-find-it = How to find it
web-guesses = { $count } { $count ->
    [one] guess
   *[other] guesses
}
web-labels-method = Turned: { $turned } · slips: { $slips }

## Contests

web-join = Join the round
web-match-round = Round { $number } of { $planned }
web-tie-break = Tie-break
web-confirm-stop = Stopping ends the round now, and it scores nothing. Are you sure?
web-awaiting-result = ⏱ <b>Time’s up!</b> The result is on its way.
web-answers = The answers
web-match-goes-on = The next round opens here in a few seconds.
web-next-round = ▶️ Next round
web-duel-puzzle = Duel, { $number } of { $total }
web-duel-scores = Scores
web-duel-code = Give one friend the code `{ $code }`. They enter it on their own board, or send it to me in a chat.
web-no-answer = No answer
web-look-back = See the puzzle

## The page's own words. It fills in their arguments itself, so they cannot select on one.

ui-home = Home
ui-dismiss = Dismiss
ui-yes = Yes
ui-no = No
ui-you = you
ui-points = pts
ui-offline = I can’t be reached just now. Check your connection, and try again.
ui-unsaved = Not saved yet. Your moves are kept here, and sent as soon as the connection is back.
ui-signed-out = You are signed out.
ui-sign-out = Sign out
ui-get-a-link = For a new link, send /board to the bot. If you started “puzzlebot web” yourself, start it again.
ui-time-left = Time left: { $text }
ui-hours = { $hours } h { $minutes }
ui-days = { $days } days
ui-nearly-over = Ten seconds left
ui-in-progress = In progress
ui-today = Today’s challenges
ui-record = Your record
ui-streak = Streak, in days
ui-best-streak = Best streak
ui-daily-points = Daily points
ui-two-weeks = The last two weeks
ui-solved = { $solved } solved of { $tried }
ui-rating = Rating
ui-duel-code = Been given a duel’s code?
ui-take-up = Take it up
ui-your-puzzle = Your puzzle
ui-against-the-clock = Against the clock
ui-contests-explained = With the options above. Play a round or a match alone, or challenge a friend to a duel. A group’s rounds start in its chat.
ui-drills = Drill a technique
ui-hint = Hint
ui-previous-step = Previous step
ui-next-step = Next step
ui-undo = Undo

ui-target = Target:
ui-handed-in = Handed in:
ui-tiles = Tiles
ui-operations = Operations
ui-steps = Steps so far
ui-redo = Redo
ui-restart = Restart
ui-submit = Submit { $value }
ui-submit-nothing = Submit
ui-type-method = Or type your method
ui-send = Send
ui-choose-tile = { board-choose-tile }
ui-choose-operation = { board-choose-operation }
ui-choose-second = { board-choose-second }
ui-all-used = { board-all-used }
ui-ends-on-fraction = { board-ends-on-fraction }
ui-tile-first = { board-tile-first }
ui-not-whole = { board-not-whole }
ui-not-positive = { board-not-positive }
ui-use-every-tile = That is the target, but every tile must be used.

ui-shelf = The shelf
ui-marks = Your marks
ui-pens = What a tap on a bottle marks
ui-bottle = Bottle { $number }
ui-largest = the largest
ui-smallest = the smallest
ui-lit = highlighted
ui-poison = Poison
ui-wine = Wine
ui-forward = Forward
ui-back = Back
ui-cell-blank = { $content } in { $number }: not marked
ui-cell-no = { $content } in { $number }: no
ui-cell-yes = { $content } in { $number }: yes
ui-tick = Tick off clue { $number }
ui-drink = Answer: forward { $forward }, back { $back }
ui-find-forward = Answer…
ui-find-back = Now the way back…
ui-tap-its-bottle = Tap the bottle that holds “{ $content }”.
ui-about-marks = Marks: help and tools
ui-how-to-mark = Choose a content under the shelf, then tap a bottle to say that it holds it. In the grid, tap once for no, twice for yes, and again to clear. Tap a clue to light up what it names.
ui-mark-stated = Mark what the clues state
ui-check = Check my marks
ui-clear = Clear them all
ui-turned = turned round
ui-on-label = On the label of bottle { $number }
ui-turn = Turn bottle { $number } round: { $content }
ui-how-to-turn = Mark what a bottle must hold, then turn it round to read its label. Only name what you can prove.
