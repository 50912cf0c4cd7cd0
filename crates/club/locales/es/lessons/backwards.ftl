## Work backwards

backwards-title = Razonar hacia atrás
backwards-blurb = Empieza por el final del juego y descubre qué posiciones ganan.
lesson-show = Mostrar
backwards-all = Todas
backwards-losing-ones = Las perdidas
lesson-board = Tablero
backwards-gallery = Posiciones perdidas
backwards-winning = Ganada
backwards-losing = Perdida
backwards-show-one = Ver una
backwards-watch = Ver todas
backwards-pause = Pausa
lesson-start-again = Reiniciar
lesson-put-back = Recuperar
backwards-question = Te toca. ¿Ganada o perdida?
backwards-verdict = { $label ->
    [winning] Esta posición está ganada.
   *[losing] Esta posición está perdida.
}
backwards-spoken-move = { $label ->
    [winning] Elegir el { $take }: ganada.
    [losing] Elegir el { $take }: perdida.
   *[none] Elegir el { $take }: sin marcar.
}
backwards-spoken = Quedan: { $left }. { $moves }
backwards-winning-letter = G
backwards-losing-letter = P
backwards-graph = Posiciones
backwards-position = { $label ->
    [winning] { $left }: ganada
    [losing] { $left }: perdida
   *[none] { $left }: sin marcar
}
backwards-take = elige { $take }
backwards-opening = Cada tablerito es una posición. Elige uno para ver sus jugadas. Empieza por donde termina el juego.
backwards-finished = ¡Ya marcaste todas! Para ganar, déjale siempre a tu rival una posición perdida.
backwards-so-far = Cada tablerito es una posición. Ya marcaste { $labelled } de { $positions }.
backwards-wins = Si eliges { $moves }, a tu rival le queda una posición perdida.
backwards-too-soon = Todavía no se sabe. Elegir el { $take } lleva a una posición sin marcar. Marca esa primero.
backwards-end = Solo queda el { $poison }, así que tienes que elegirlo.
backwards-loses = Puedes elegir { $moves }, pero a tu rival le queda una posición ganada.
backwards-shown = { $wins ->
    [yes] { $reason } Por eso es una posición ganada.
   *[no] { $reason } Por eso es una posición perdida.
}
backwards-right = { $wins ->
    [yes] Sí, está ganada. { $reason }
   *[no] Sí, está perdida. { $reason }
}
backwards-wrong = Mira otra vez. { $reason }
backwards-too-many = De aquí salen más de { $most } posiciones, demasiadas para dibujarlas con flechas. Estas son solo las perdidas.
backwards-no-position = Esa posición no existe.
backwards-too-big = Este tablero es demasiado grande para dibujarlo en pequeño. Aquí caben tableros de hasta { $most } números.
backwards-only-position = Hay una sola posición, y está perdida.
backwards-lost-count = { $shown ->
    [one] De { $all } posiciones, { $shown } está perdida.
   *[other] De { $all } posiciones, { $shown } están perdidas.
}
backwards-smallest = Hay demasiadas posiciones para mostrarlas. Estas son las { $shown } perdidas más pequeñas.
backwards-leave-one = { $count } Déjale una de ellas a tu rival y siempre podrás ganar.
backwards-rule = Sigue las flechas. Está ganada si alguna jugada lleva a una posición perdida. Si ninguna lo hace, está perdida.
backwards-too-many-divisors = Un tablero dibujado puede tener como máximo { $most } divisores.
