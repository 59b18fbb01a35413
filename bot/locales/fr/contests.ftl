### Les manches.

button-rematch = 🔁 Revanche
lock-round = 🔒 Ce tirage est en jeu dans une manche : je n’y touche pas pendant encore { $seconds } s.
round-title = Manche chrono
round-heading = ⏱ <b>Manche de { $seconds } secondes !</b>
round-sealed = 🔒 Secret jusqu’à la fin de la manche. Ta meilleure réponse sera retenue.
round-over = Le temps est écoulé : cette manche est terminée.
round-running =
    Une manche est déjà en cours ici, pour { $seconds } s encore :
    `{ $draw }`
round-busy = Une manche est déjà en cours ici : elle commence ou se termine à l’instant.
round-cannot-post = Je ne pourrais pas annoncer le résultat, car je n’ai pas le droit d’écrire dans ce salon. Demande à un admin de m’autoriser à le voir et à y envoyer des messages.
round-bad-seconds =
    Une manche dure de { $least } à { $most } secondes.
    Par exemple : `/compte manche 90`
round-time-is-up = ⏱ <b>Temps écoulé !</b>
round-nobody = Personne n’a répondu.
round-best = <b>La meilleure solution</b>
round-totals = <b>Score cumulé</b>
round-total = { $name } · { points }
button-round = ⏱ Manche chrono
