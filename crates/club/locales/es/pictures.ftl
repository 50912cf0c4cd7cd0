## A picture of the board

picture-label = Imagen
picture-drawing = Dibujando
picture-task = Para una diapositiva, copia la imagen o guárdala.
picture-alt = El tablero, tal como se copiará o se guardará
picture-copied = Copiada. Pégala en una diapositiva.
picture-copy-by-hand = Este navegador no deja copiarla. Haz clic derecho en la imagen o mantenla presionada.
picture-failed = Este navegador no pudo hacer la imagen.
picture-close = Cerrar
picture-save = Guardar { $format }
picture-saved = Busca { $file } en tus descargas.

## Pictures

picture-left = { $count ->
    [0] No queda nada en juego.
   *[other] En juego: { $left }.
}
picture-title = Nim de divisores con { $name }
picture-winner = Gana el { $winner }
picture-to-move = Le toca al { $player }
picture-outcome = { $wins ->
    [yes] { $count ->
        [0] Quien tiene el turno puede ganar.
        [one] Quien tiene el turno puede ganar. Jugada ganadora: { $moves }.
       *[other] Quien tiene el turno puede ganar. Jugadas ganadoras: { $moves }.
    }
   *[no] Quien tiene el turno pierde si su rival juega bien.
}
picture-moves = Jugadas: { $moves }.
picture-right = Derecha: { $times }.
picture-up = Arriba: { $times }.
picture-layers = Capas: { $times }.
picture-up-a-line = Al subir una línea: { $times }.
picture-nothing-left = No queda nada desde donde razonar hacia atrás. Quita la última jugada.
picture-too-many = Desde aquí pueden salir más de { $most } posiciones, y son demasiadas para
    dibujarlas. Elige un tablero más pequeño, o haz algunas jugadas.
picture-labels = { $solved ->
    [yes] G: quien juega puede ganar. P: quien juega pierde. Una flecha gruesa es una jugada
        ganadora, y termina en una P.
   *[no] G: quien juega puede ganar. P: quien juega pierde.
}
