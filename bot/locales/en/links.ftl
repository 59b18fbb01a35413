### Linking two accounts, or two chats.

command-link = Be one player on two accounts
command-link-input = The code from your other account, or off
command-link-help =
    <b>Linking accounts</b>
    `/link` gives you a line to send me from your other account, on Telegram or Discord. Your streaks, ratings and games then follow you.
    `/link off` takes this account away again, and it starts empty.
    To give two chats one league, an admin sends `/settings link`.

button-link = 🔗 Link an account
button-link-yes = 🔗 Yes, link them
button-unlink = Unlink this account
link-cancelled = Nothing has changed.
code-malformed = “{ $typed }” isn’t a code. One looks like `K7QF-2M9X`; get it with `/link`, or `/settings link` for a chat.
code-unknown = That code is wrong, has been used, or is over { $minutes } minutes old. Ask for a new one.
code-of-nothing = That looks like a code, but no duel or link has it. Check it, or ask for a new one: a link’s lasts { $minutes } minutes.
code-spent = That code has been used, is someone else’s, or is over { $minutes } minutes old. If you have already confirmed it, the link is made. If not, ask for a new one.
code-too-many = That makes { $limit } wrong codes, which is the limit for an hour. Try again later.
code-for-a-chat = That code links two chats. An admin sends it in the other group, after `/settings link`.
code-for-an-account = That code links two accounts. Send it to me in private, after `/link`.
code-own-chat = That is this chat’s own code. Send it in the other one.
code-own-account = That is this account’s own code. Send it from the other one.

## Accounts

link-account = { $name } on { $platform }
link-code =
    🔗 <b>To be one player on two accounts</b>, send me this from the other within { $minutes } minutes:
    `{ $command }`
    Keep it to yourself: whoever sends it shares your whole record.
link-already = This account is already linked with { $accounts }.
link-same-player = Those two accounts are already one player.
link-confirm =
    🔗 <b>Is { $account } your account?</b>
    Linking makes you one player, with one streak, one rating and one try at each daily.
link-first-stands = { $count ->
    [0] What your leagues have counted stays as counted.
    [one] Both accounts opened the same daily once: the attempt opened first stands.
   *[other] Both accounts opened the same daily { $count } times: each time, the attempt opened first stands.
}
link-done = 🔗 Done: you and { $account } are now one player.
link-told =
    🔗 <b>{ $account }</b> has used your code, and you are now one player.
    If that isn’t you, /forget erases the record that you share.
unlink-nothing = This account isn’t linked with another. To link one, send `/link`.
unlink-confirm =
    <b>Unlink this account?</b>
    It will start empty. Your whole record stays with { $accounts }, and what you have begun today can’t be played again here.
unlink-done = Done. This account starts afresh.

## Chats

button-circle-leave = Leave the shared league
circle-shared = ⚠️ The names and results of both chats, past ones too, will be shared. Any admin of either can moderate and export them.
circle-code =
    🔗 <b>To share this league with another chat</b>, have one of its admins send this there within { $minutes } minutes:
    `{ $command }`
circle-confirm =
    🔗 <b>Join the league of { $name }’s { $platform } chat?</b>
    This chat takes its dailies and its time zone, `{ $timezone }`, and keeps its own language and post.
circle-joined = 🔗 This chat now shares a league with another: names and results are seen in both. See /top.
circle-told =
    🔗 <b>{ $name }</b> has linked a { $platform } chat to this league: names and results are now seen in both.
    An admin can undo it.
circle-undone = 🔗 The link between the two chats is undone. Each has its own table again.
circle-an-admin = An admin
circle-new-timezone = 🕒 <b>{ $name }</b>, in a linked chat, has set the league’s time zone to `{ $timezone }`. The day and the daily post now follow it here too.
circle-new-dailies = 📅 <b>{ $name }</b>, in a linked chat, has changed the league’s dailies: { $titles }.
circle-full = A league can have { $limit } chats, which is the limit.
circle-already = Those two chats already share a league.
circle-leave-first = This chat already shares a league. Leave that one first, with `/settings link off`.
circle-not-linked = There is no such link any more. To make one, send `/settings link`.
circle-leave-confirm =
    <b>Leave the shared league?</b>
    This chat takes a copy of the table as it stands, and from now on counts only its own players.
circle-left = This chat has left the shared league, with a copy of the table.
