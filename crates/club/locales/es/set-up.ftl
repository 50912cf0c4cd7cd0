## Setting up a position

set-up-title = Armar una posición
set-up-label = Números de la posición
set-up-start = Empezar desde aquí
set-up-all-on = Poner todos
set-up-cancel = Cancelar
set-up-one-stays = El 1 siempre está en el tablero.
set-up-task = { $count ->
    [one] Toca un número para quitarlo o volver a ponerlo. La posición tiene { $count } número.
   *[other] Toca un número para quitarlo o volver a ponerlo. La posición tiene { $count } números.
}
set-up-usual-rule = Se jugará con la regla de siempre.
