## The review

verdict-winning = Jugada ganadora
verdict-mistake = Error
verdict-no-win = Sin forma de ganar
verdict-unknown = No se sabe
review-better = Se ganaba con { $moves }.
review-no-moves = Todavía no hay jugadas.
review-no-mistake-found = No se encontró ningún error.
review-no-mistakes = Nadie dejó escapar la victoria.
review-turning-points = { $count ->
    [one] La victoria cambió de manos en la jugada { $turns }.
   *[other] La victoria cambió de manos en las jugadas { $turns }.
}
review-partly-unknown = { $story } Algunas jugadas eran demasiado difíciles de juzgar.
review-wins = El { $name } gana. { $plan }
review-gives-away = El { $name } deja escapar la victoria.
review-all-lose = Aquí todas las jugadas pierden si el rival juega bien.
review-too-big = Esta posición es demasiado grande para calcularla aquí.
review-reply-wins = { $opening } Se gana respondiendo con el { $reply }. { $plan }
review-win-unknown = A quien le toca puede ganar, pero esta posición es demasiado grande para
    calcular aquí cómo.
review-only-winner = Aquí solo gana el { $taken }.
review-winners = Aquí ganan { $moves }.

## The review

review-title = Repaso: { $n }
review-reply = Responder con el { $number }
review-previous = Anterior
review-next = Siguiente
review-find-better = Buscar una mejor
review-take-back = Deshacer
review-play-on = Seguir desde aquí
review-retry = Intentar de nuevo
review-backwards = Razonar hacia atrás
review-same = ¿El mismo juego?
review-analysis = Análisis
review-judging = Revisando las jugadas
review-analysing = Analizando
review-stopped = Se detuvo.
review-moves = Jugadas
review-move = { $who ->
    [you] Jugada { $turn }: elegiste el { $number }
    [computer] Jugada { $turn }: la computadora eligió el { $number }
   *[person] Jugada { $turn }: { $name } eligió el { $number }
}
review-changed-hands = { $verdict }: la victoria cambió de manos
review-verdict = { $who ->
    [you] Jugada { $turn }, tuya. { $reason }
    [computer] Jugada { $turn }, de la computadora. { $reason }
   *[person] Jugada { $turn }, de { $name }. { $reason }
}
review-trying = { $who ->
    [you] Probamos una jugada tuya. { $reason }
    [computer] Probamos una jugada de la computadora. { $reason }
   *[person] Probamos una jugada de { $name }. { $reason }
}
review-badges = { $summary } Las etiquetas dicen cuántas jugadas faltan para el final.
review-seek = Aquí había una jugada mejor que el { $number }. ¿La encuentras?
review-no-move = { $ending } No hay nada que jugar.
review-start = Así empezó la partida. Elige cualquier número para probarlo. Tu partida se queda como estaba.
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
