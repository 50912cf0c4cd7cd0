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
paper-footer-edition = edición { $edition }
paper-plan-title = Semana { $week }: { $question }
paper-page = página { $page }
paper-page-of-cards = { $letter }: { $title } · recorta por las líneas · { paper-page }
paper-name = Nombre
paper-exit-slip = Tarjeta final
paper-first-move = 1.ª jugada
paper-winner = Ganó
key-more = otros
key-more-moves = El resto está en las soluciones.
key-first-wins-all = Quien empieza puede ganar en todos.
key-second-wins-all = Aquí es mejor no empezar.
key-minutes = unos { $minutes } min
key-minutes-from = minutos { $from }–{ $to }
key-do = Haz
key-ask = Pregunta
key-listen = Respuesta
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
paper-puzzles-do = Resuelve el primer acertijo con la clase. Los demás son para las parejas, o para
    casa.
paper-puzzles-ask = Te toca, y puedes ganar. ¿Qué eliges?
paper-example = Ejemplo
paper-what-do-you-take = Empiezas tú. ¿Qué eliges?
paper-how-do-you-know = ¿Cómo sabes que gana?
key-exit-do = Cada estudiante completa a solas una *tarjeta final* y la entrega.
paper-level = { $level ->
    [gentle] suave
    [stretch] avanzado
   *[standard] normal
}
paper-footer-no-seed = A ese pie de página le falta la semilla. Escribe la línea entera, desde la
    primera palabra.
paper-footer-number = En un pie de página, después de “{ $word }” va un número entero.
paper-footer-word = Un pie de página no lleva { $word } ahí. Compáralo con la hoja.
paper-footer-newer = Esa página se imprimió con una versión más nueva del juego. Usa esa versión
    para obtener sus soluciones.
paper-footer-other-boards = Ese pie de página solo trae el código { $code } de sus tableros. Escribe
    también los tableros, en el orden de la hoja de juegos.
key-sheet = hoja { $letter }
key-before = Lee primero esta página. Después viene el plan de la hora.
key-rules = Las reglas
key-crib = Tus mejores jugadas
key-crib-replies = La clase empieza con { $n }. Busca su jugada y elige un número de debajo. Si dice
    “ninguna”, eligieron bien: tacha lo menos posible y espera un error.
key-crib-later = Más adelante, busca los números que quedan. Si no están aquí, ninguna jugada
    asegura ganar.
key-they-take = Eligen
key-you-take = Tú eliges
key-left = Quedan
key-terms = Palabras
key-copies = Qué copiar
key-copy = { $serves ->
    [0] *{ $letters }:* una para la clase.
    [1] *{ $letters }:* una por estudiante.
    [2] *{ $letters }:* una por pareja.
   *[other] *{ $letters }:* una por cada { $serves } estudiantes, recortada.
}
key-hold-back = Reparte cada hoja solo en su paso: las últimas revelan las primeras.
key-if-they-ask = Si preguntan
key-plan = El plan
key-plan-note = Con un proyector, pulsa *{ lead-title }* en la primera pantalla del juego: tiene
    estos mismos pasos. Sin él, escribe los números donde todos los vean.
key-spare-time = *Extras,* que se explican aquí si imprimes una hoja extra: { $extras }
key-extras = Extras
key-extras-note = Elige los que quieras, si sobra tiempo o para otro día.
key-take = Elige *{ $answer }*.
key-move-on = Con { $n }, elige *{ $answer }*.
paper-proofs = Demuéstralo
paper-proofs-about = Tres afirmaciones que piden un argumento
paper-proofs-task = Una demostración cubre todos los casos, así que no bastan los ejemplos. Escribe
    la tuya de modo que convenza a quien dude.
paper-proofs-do = Comenta con la clase la primera afirmación de la *hoja P*. Las parejas escriben
    las tres demostraciones.
term-divisor = Un *divisor*, o factor, de 12 cabe en 12 exactamente, como el 3. Y 12 es un *múltiplo*
    de 3.
term-prime = Un *primo* tiene solo dos divisores: 2, 3, 5, 7, 11, … Los *factores primos* de 12 son
    2 · 2 · 3.
term-prime-power = Una *potencia de un primo* está hecha de un solo primo: 8 = 2 · 2 · 2.
term-winning-move = Una *posición* son los números que quedan. Tras una *jugada ganadora* puedes
    ganar, haga lo que haga tu rival.
term-square = Un *cuadrado* es un número por sí mismo: 36 = 6 · 6.
term-counterexample = Una *conjetura* es una regla que creemos cierta. Un *contraejemplo* es un caso
    que la rompe.
term-grid = Una *cuadrícula* pone los divisores en filas. Las del 12 son 1, 2, 4 y, encima, 3, 6,
    12.
term-arms = Dos *brazos* son una fila y una columna que se juntan en la ficha que pierde. Jugar *en
    espejo* es copiar cada jugada en el otro brazo.
term-exit-slip = Una *tarjeta final* es una última pregunta corta, que te muestra qué aprendió cada
    estudiante.
term-labels = Una posición es *G* (ganada) si quien va a jugar puede ganar, y *P* (perdida) si no.
    Cada *tarjeta* de una hoja es una posición.
term-backwards = *Razonar hacia atrás* es marcar primero el final del juego, y luego cada posición
    que lleva a las ya marcadas.
term-board = Un *tablero* son los números con que empieza una partida. Esta semana sirve cualquier
    lista, así que sáltate las reglas 1 y 2.
term-poset = En un *conjunto parcialmente ordenado* unas cosas están encima de otras, pero no todas
    se comparan. Aquí el 12 está encima de sus divisores 4 y 6, y ninguno de ellos está encima del
    otro.
term-nim = El *Nim* se juega con *montones* de fichas. Se quita lo que se quiera de un montón, y
    gana quien quita la última. Aquí 2, 4, 8 es un montón de tres.
