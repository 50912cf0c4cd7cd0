## Playing in the terminal: the words to type. The first of each is the one that help shows

play-word-done = listo, lista, listos, listas, ya, terminé, termine, terminamos
play-word-skip = saltar, salta
play-word-hint = pista
play-word-undo = deshacer
play-word-redo = rehacer
play-word-review = repaso, repasar
play-word-rematch = revancha, otra, otra vez
play-word-back = volver, atrás, atras
play-word-help = ayuda
play-word-quit = salir
play-word-remove = quitar, quita, borrar, borra
play-word-take = elegir, elijo, tachar, tacho, tomar, tomo, quitar
play-word-the = el

## Playing in the terminal

play-try-help = { $error } Escribe ayuda para ver las palabras que puedes usar.
play-board = { $chosen ->
    [yes] Tienes { $echo }.
   *[no] Tu número es { $echo }.
}
play-too-large = { $error } Los comandos divisors y solve aceptan números más grandes.
play-pick = Elige un número. Algunos buenos, de fácil a difícil: { $numbers }.
play-pick-help = { $invitation } Escribe salir para terminar.
play-nothing-yet = Todavía no ha pasado nada. Elige un número.
play-list-task = Escribe los divisores de { $n }: los números que lo dividen sin que sobre
    nada.{ new-line }Escribe listo cuando creas que están todos, o ayuda.
play-list-prompt = Lista
play-list-complete = Están todos. ¡Muy bien!
play-list-incomplete = Todavía no. { $hint }
play-list-left-off = { $several } de esos números se quedaron fuera.
play-list-no-hint = ¿Crees que ya están todos? Escribe listo para comprobarlo.
play-list-empty = La lista está vacía.
play-list-so-far = Hasta ahora: { $numbers }
play-help-listing = Escribe divisores, de uno en uno o varios a la vez: 3, o 1, 2, o la pareja 3x4.
play-help-done = comprobar la lista
play-help-nudge = pedir una pista; pídela otra vez para ver la respuesta
play-help-remove-example = quitar 3
play-help-remove = sacar un número de la lista
play-help-undo-change = anular el último cambio, o volver a hacerlo
play-help-skip = ir directo a la partida
play-help-quit = dejar de jugar
play-help-turns = Escribe un número para elegirlo.
play-help-preview = ver qué tacharía el 4
play-help-hint = pedir una jugada ganadora, si la hay
play-help-undo-move = anular tu última jugada, o volver a hacerla
play-help-review = ver qué jugadas fueron buenas
play-help-rematch = jugar otra vez, y que empiece el otro jugador
play-help-back = regresar a la partida anterior a la revancha
play-level = La computadora juega en el nivel { level-name }, con la semilla { $seed }.
play-strokes = Las rayas muestran quién tachó cada número. { $first }  { $second }  Escribe ayuda
    para saber más.
play-computer = La computadora
play-you = Tú
play-wins = { $you ->
    [yes] ¡Ganaste!
   *[no] ¡{ $name } gana!
}
play-score = Partidas ganadas. { $first }: { $one }. { $second }: { $two }.
play-what-next = Escribe repaso, revancha, deshacer o salir.
play-next-prompt = ¿Y ahora?
play-list-is-over = La lista ya está completa. Escribe un número para elegirlo.
play-game-is-over = { game-is-over } { play-what-next }
play-undone = Jugada anulada.
play-try-back = { $error } Escribe volver para ir a la partida anterior.
play-rematch = { $you ->
    [yes] Partida nueva. Empiezas tú.
   *[no] Partida nueva. { $first } empieza.
}
play-none-before = No hay ninguna partida antes de esta.
play-went-back = De vuelta en la partida anterior.
play-preview = El { $taken } tacharía { $removed }.
play-reviewed-move = { $you ->
    [yes] Elegiste el { $taken }
   *[no] { $name } eligió el { $taken }
}
