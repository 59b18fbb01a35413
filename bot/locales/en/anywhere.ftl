## Typed after the bot’s name. The first two stand above the list, on one short line.

inline-prompt = Type a draw: 963 25 5 4 3 3 1
inline-locked = 🔒 That draw is in play
inline-help =
    <b>In any chat</b>
    Type my @name and a draw, such as `963 25 5 4 3 3 1`, then choose what to send: its solution, or the draw as a challenge. Rules work too: `game24 3 3 8 8`, `no division`.
    With my @name alone, you can send the result of a daily challenge that you have finished.
    🔒 I offer nothing for a draw that is in play in a daily challenge, a round or a duel, even once you have finished it, since others would read it.
inline-solution = 💡 Solution: { $draw }
inline-challenge = ⚔️ Challenge: { $draw }
inline-challenge-summary = Send the draw without its solution
inline-challenge-heading = ⚔️ <b>Can you crack this one?</b>
inline-task = { $aim ->
    [exact] Make the target
   *[near] Get as close as you can
} with { $signs }, using { $tiles ->
    [every] every tile once
   *[some] each tile at most once
}.
button-try-it = ▶️ Try it

## A message’s menu. Its entry has 32 characters at most.

menu-solve-this-draw = Solve this draw
menu-no-draw =
    I found no draw in that message. I look for a target and at least three tiles, and can’t read pictures.
    You can type it: `/compte 963 25 5 4 3 3 1`
menu-which-draw = That message has several draws. Which one shall I solve?

## Where the bot is not a member

visit-what-works = Here you can solve, practise (`/compte play`) and duel (`/compte duel`).
visit-no-daily =
    I’m not a member here, so this chat has no daily challenges. Play them in a direct message with me, or in a server that has added me.
    { visit-what-works }
visit-no-league =
    I’m not a member here, so this chat has no league. Ask in a server that has added me, or send me `/stats` in a direct message.
    { visit-what-works }
visit-no-settings =
    I’m not a member here, so I can’t post, and I keep no settings for this chat. Your own apply: change them in a direct message with me.
    { visit-what-works }
visit-no-rounds =
    I’m not a member here, so I couldn’t post the results of a round or a match. Play those in a server that has added me.
    { visit-what-works }
visit-cut-short = … That’s all I may send here. For the whole reply, ask me in a direct message.
