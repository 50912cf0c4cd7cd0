## Sheets: what cannot be printed

paper-bad-seed = La semilla tiene que ser un número entero, como 1 o 7.
paper-range-as-numbers = { $by_flag ->
    [yes] Para jugar con { $name } como un solo tablero, ponlo después de --numbers. Si no, escribe
        cada N.
   *[no] Para jugar con { $name } como un solo tablero, ponlo en Otros tableros. Si no, escribe cada
        N.
}
paper-bad-week = Elige una semana de la 1 a la { $last }.
paper-not-mirrored = La semana { $week } trata de la regla normal, y no se puede jugar al revés.
paper-sheets-are = { $cause } Esta semana tiene { $sheets }.
paper-no-such-sheet = No hay ninguna hoja { $word }.
paper-no-sheets = Elige al menos una hoja.
paper-too-many-tiles = { $chosen ->
    [yes] { $name } es demasiado grande para una página: tiene { $count } números, y solo caben
        { $most }.
   *[no] { $name } es demasiado grande para una página: tiene { $count } divisores, y solo caben
        { $most }.
}
paper-too-many-digits = { $name } es demasiado grande para una página: en una ficha solo caben
    { $most } cifras.
paper-illegible = { $name } es demasiado grande para una página: sus fichas serían tan pequeñas que
    no se leerían.
paper-unsolved = { $name } es demasiado grande para resolverlo, así que faltaría en las soluciones.
paper-stopped = Se detuvo antes de que las soluciones estuvieran listas.

## Sheets: what every week shares
## *Stars* mark bold words, and a no-break space keeps a sheet with its letter.

paper-none = ninguna
paper-board-numbered = Tablero { $number }
paper-puzzle-numbered = Acertijo { $number }
paper-pack-title = Nim de divisores: el cuadernillo
paper-key-title = Nim de divisores: las soluciones
paper-footer-game = { $mirrored ->
    [yes] { brand }, regla al revés
   *[no] { brand }
}
paper-footer-week = semana { $week }
paper-footer-seed = semilla { $seed }
paper-footer-boards = con { $list }
paper-footer-code = { $count ->
    [one] { $count } tablero, código { $code }
   *[other] { $count } tableros, código { $code }
}
paper-footer-key = { $footer } · soluciones
paper-plan-title = Semana { $week }: { $question }
paper-page = página { $page }
paper-page-of-cards = { $letter }: { $title } · recorta por las líneas · { paper-page }
paper-name = Nombre
paper-exit-slip = Tarjeta final
paper-first-move = 1.ª jugada
paper-winner = Ganó
key-more = otros
key-first-wins-all = Quien empieza puede ganar en todos.
key-second-wins-all = Aquí es mejor no empezar.
key-minutes = Minutos
key-do = Qué hacer
key-ask = Qué preguntar
key-listen = Qué escuchar
key-answers = Soluciones
key-answers-note = Aparecen todas las jugadas ganadoras, y cualquiera de ellas es una respuesta
    correcta.
key-board = Tablero
key-its-numbers = Sus números
key-who-wins = Quién gana
key-first-moves = Primeras jugadas
key-second = El segundo
key-first = El primero
key-first-wins-but = Conviene empezar, salvo con { $boards }.
paper-arrows-task = Estas son todas las posiciones del juego con el 12. Cada flecha es una jugada, y
    lleva el número que se elige. Empieza por abajo: quien se queda solo con el { $poison } pierde,
    así que escribe *P* (perdida). Luego sube.{ new-line }Escribe *G* (ganada)
    si alguna flecha lleva a una P. Escribe *P*
    si todas llevan a una G.
paper-conclusion = Así que, con el { $n }, quien empieza gana eligiendo el
key-arrows = *G*: quien juega puede ganar. *P*: quien juega pierde. Una flecha gruesa es una jugada
    ganadora, y termina en una P. Quien empieza gana eligiendo el *{ $answer }*.
paper-cards-task = Estas son todas las posiciones del juego con el { $n }, desde la más pequeña.
    Márcalas en orden.{ new-line }Si alguna jugada deja una tarjeta con P, rodea esa jugada y
    escribe *G*. Si no, escribe *P*.
key-cards = Quien empieza gana eligiendo el *{ $answer }*. { $remark }
key-card-take = elige { $moves }
paper-untouched = Primera jugada
paper-puzzles-task = Te toca, y puedes ganar. Los números punteados ya están tachados. Rodea una
    jugada ganadora y demuéstralo ganándole a tu rival.
key-puzzle = Acertijo
key-winning-moves = Jugadas ganadoras
key-heading-exit = { $letter }. La tarjeta final
key-heading-puzzles = { $letter }. Acertijos
paper-exit-slips = Tarjetas finales
paper-puzzles = Busca una jugada ganadora
paper-example = Ejemplo
paper-what-do-you-take = Empiezas tú. ¿Qué eliges?
paper-how-do-you-know = ¿Cómo sabes que gana?
key-exit-slips = *Tarjetas finales (F)*.
