### Rounds.

button-rematch = 🔁 Rematch
lock-round = 🔒 That draw is in play in a round, so I won’t touch it for another { $seconds } s.
round-title = Timed round
round-heading = ⏱ <b>Round: { $seconds } seconds!</b>
round-sealed = 🔒 Sealed until the end of the round. Your best answer will count.
round-over = Time is up: that round is over.
round-running =
    A round is already running here, with { $seconds } s to go:
    `{ $draw }`
round-busy = A round is already running here, and is just starting or ending.
round-cannot-post = I couldn’t announce the result, because I may not post in this channel. Ask an admin to let me see it and send messages there.
round-bad-seconds =
    A round lasts from { $least } to { $most } seconds.
    For example: `/compte round 90`
round-time-is-up = ⏱ <b>Time’s up!</b>
round-nobody = Nobody answered.
round-best = <b>The best possible</b>
round-totals = <b>Running total</b>
round-total = { $name } · { points }
button-round = ⏱ Timed round
