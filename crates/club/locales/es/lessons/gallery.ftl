## The gallery of losing positions: row lengths, playing one, and the table

gallery-key = { $layered ->
    [yes] Debajo de cada una ves el largo de sus filas, desde la fila del { $poison }. Una barra separa las capas.
   *[no] Debajo de cada una ves el largo de sus filas, desde la fila del { $poison }.
}
gallery-task = Toca una para jugarla. Empieza la computadora.
gallery-spoken = En juego: { $left }.
gallery-copy = Copiar como tabla
gallery-copied = Copiada. Pégala en una hoja de cálculo.
gallery-row = Fila del { $first }
gallery-numbers = Números que quedan
