## The guided first game

guide-list = Un divisor (o factor) cabe en el { $n } sin que sobre nada. Toca cada divisor de { $n }.
guide-list-more = ¿Hay otro número que quepa en el { $n } sin que sobre nada?
guide-pad = Números para probar
guide-first-move = Elige un número. Sus múltiplos se van con él: el 6, con el 2 o el 3. Pierde quien tenga que elegir el 1.
guide-multiple = El { $others } es múltiplo de { $taken }, así que se van los dos. Pierde quien tenga que elegir el 1.
guide-computers-turn = Tachaste el { $taken }. Ahora le toca a la computadora.
guide-avoid-one = { $computer ->
    [yes] La computadora eligió el { $taken }. Pierde quien tenga que elegir el 1, así que elige otro número.
   *[no] Se fue el { $taken }. Cambia el turno. Pierde quien tenga que elegir el 1: elige otro número.
}
guide-won = Solo queda el 1, y la computadora tiene que elegirlo. ¡Ganaste!
guide-lost = La computadora eligió el { $taken }. Solo te queda el 1, así que esta vez gana ella.
guide-friends = Solo queda el 1, y pierde quien tenga que elegirlo. { $won }

## The next step after a game against the computer

finale-why = Muéstrame la jugada clave
finale-try-again = Otro intento
finale-puzzle = Un acertijo
