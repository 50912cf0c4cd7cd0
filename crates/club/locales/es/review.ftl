## Verdicts and their reasons

verdict-winning = Jugada ganadora
verdict-mistake = Error
verdict-no-win = Sin forma de ganar
verdict-unknown = No se sabe
review-better = Se ganaba con { $moves }.
review-no-moves = Todavía no hay jugadas.
review-no-mistake-found = No se encontró ningún error.
review-no-mistakes = Nadie dejó escapar la victoria.
review-turning-points = { $count ->
    [one] La jugada { $turns } dejó escapar la victoria.
   *[other] Las jugadas { $turns } dejaron escapar la victoria.
}
review-partly-unknown = { $story } Algunas jugadas eran demasiado difíciles de juzgar.
review-wins = El { $name } gana. { $plan }
review-gives-away = El { $name } deja escapar la victoria.
review-all-lose = Aquí todas las jugadas pierden, salvo que el rival se equivoque.
review-too-big = Quedan demasiados números para calcularlo.
review-wins-briefly = El { $name } es una jugada ganadora.
review-wins-at-once = El { $name } gana. Solo queda el { $poison }.
review-no-win = El { $name } pierde, como todos los demás.
review-now-wins = { $opening } Ahora gana el { $reply }.
review-reply-wins = { $opening } Se gana respondiendo con el { $reply }. { $plan }
review-win-unknown = Quien juega ahora puede ganar, pero la jugada ganadora es demasiado difícil de encontrar.
review-only-winner = Aquí solo gana el { $taken }.
review-some-winners = Aquí se gana con { $moves }. Puede que también ganen otras jugadas.
review-winners = Aquí ganan { $moves }.

## The review screen

review-title = Repaso: { $n }
review-watch = Ver el { $number }
review-previous = Anterior
review-next = Siguiente
review-try-again = Probar otra
review-show-answer = Ver la respuesta
review-more = Más
review-play-on = Seguir desde aquí
review-retry = Seguir pensando
review-backwards = Razonar hacia atrás
review-same = ¿El mismo juego?
review-analysis = Marcar todas las jugadas
review-judging = Revisando las jugadas
review-analysing = Revisando todas las jugadas
review-stopped = Se detuvo.
review-moves = Jugadas
review-move = { $who ->
    [you] Jugada { $turn }: elegiste el { $number }
    [computer] Jugada { $turn }: la computadora eligió el { $number }
    [numbered] Jugada { $turn }: el { $name } eligió el { $number }
   *[person] Jugada { $turn }: { $name } eligió el { $number }
}
review-verdict = { $who ->
    [you] Jugada { $turn }, tuya. { $caption }
    [computer] Jugada { $turn }, de la computadora. { $caption }
    [numbered] Jugada { $turn }, del { $name }. { $caption }
   *[person] Jugada { $turn }, de { $name }. { $caption }
}
review-mistake = { $who ->
    [you] { $move } Fue un error: ahora puedes ganar con el { $reply }.
    [computer] { $move } Fue un error: ahora la computadora puede ganar con el { $reply }.
    [numbered] { $move } Fue un error: ahora el { $name } puede ganar con el { $reply }.
   *[person] { $move } Fue un error: ahora { $name } puede ganar con el { $reply }.
}
review-trying = { $who ->
    [you] Pruebas tú. { $caption }
    [computer] Prueba la computadora. { $caption }
    [numbered] Prueba el { $name }. { $caption }
   *[person] Prueba { $name }. { $caption }
}
review-badges = { $summary } Cada etiqueta dice cuántas jugadas faltan.
review-seek = Aquí había una jugada mejor que el { $number }. ¿La encuentras?
review-seek-another = Prueba otra jugada en lugar del { $number }.
review-missed = { $caption } Prueba otro número.
review-missed-to-reply = El { $number } no: tu rival respondería con el { $reply } y ganaría. Prueba
    otro número.
review-found = ¡La encontraste! { $caption }
review-ask = { $over ->
    [yes] { $move } ¿Fue una buena jugada?
   *[no] { $move } ¿Qué elegirías ahora?
}
review-no-move = { $ending } No hay nada que jugar.
review-start = Así empezó la partida. Prueba cualquier número: tu partida no cambia.
tile-loses = pierde
tile-wins-in = { $count ->
    [one] gana en { $count } jugada
   *[other] gana en { $count } jugadas
}
tile-loses-in = { $count ->
    [one] pierde en { $count } jugada
   *[other] pierde en { $count } jugadas
}
tile-badge = en { $count }
