## Setting up a position

set-up-title = Armar una posición
set-up-label = Números de la posición
set-up-start = Empezar desde aquí
set-up-all-on = Poner todos
set-up-cancel = Cancelar
set-up-number = Número
set-up-turn = ¿A quién le toca?
set-up-poison-stays = El { $poison } siempre está en el tablero.
set-up-too-few = Solo queda el { $poison }. Vuelve a poner un número para poder jugar.
set-up-task = { $mirrored ->
    [yes] Regla al revés: toca un número para quitarlo con sus divisores. Tócalo otra vez para ponerlo. Quedan { $count } números.
   *[no] Toca un número para quitarlo o volver a ponerlo. Quedan { $count } números.
}
