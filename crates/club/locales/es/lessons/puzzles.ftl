## Puzzles

puzzle-computer = La computadora
puzzles-title = Acertijos
puzzles-blurb = Encuentra una jugada ganadora y sigue hasta ganar.
lesson-any-board = Otro tablero
puzzles-lead = Todos se pueden ganar. ¿Descubres cómo?
puzzles-start = Resuélvelo
puzzles-all-solved = ¡Todos resueltos! Repite uno
puzzles-up-next = Ahora toca
puzzles-link = { $solved ->
    [yes] { $name } { $label }, resuelto
   *[no] { $name } { $label }
}
puzzle-all = Acertijos
puzzle-board = Acertijo
puzzle-hint = Pista
puzzle-why-not = ¿Por qué no?
puzzle-next = Siguiente acertijo
puzzle-wait = Le toca a la computadora.
puzzle-mirrored = { $about } La regla va al revés.
puzzles-grade = { $grade ->
    [warm-up] Para empezar
    [easy] Fácil
    [tricky] Con truco
    [hard] Difícil
   *[fiendish] Endiablado
}
puzzle-opening = { $whole ->
    [yes] Te toca. Busca una jugada ganadora.
   *[no] Algunos números ya están tachados. Te toca. Busca una jugada ganadora.
}
puzzle-wrong = Si eliges el { $value }, la computadora gana. Prueba otra jugada.
puzzle-refuted = Después del { $value }, la computadora elige el { $reply }. Entonces pierdes con cualquier jugada.
puzzle-solved = ¡Resuelto! Elegiste el { $value }, y a la computadora solo le queda el { $poison }.
puzzle-right = ¡Sí, el { $value } es correcto! { $reply } Sigue.
puzzle-nudge = Fíjate en { $moves }.
puzzle-answer = Elige { $moves }.
puzzles-whole = Tableros enteros
puzzles-own = Los tuyos
puzzle-graded = { $grade } { $seed }
puzzle-unknown = No hay ningún acertijo que se llame { $name }.
puzzle-title = Acertijo { $board }
puzzle-about = Partida con { $n }. { $odds }
puzzle-odds = Si juegas al azar, ganas 1 de cada { $odds } veces.
puzzle-on-one = Con el 1 no hay ninguna jugada que buscar. Elige 2 o más.
puzzle-too-big = Ese tablero es demasiado grande para un acertijo. Sirve cualquier número hasta el 1000.
puzzle-long-odds = Al azar se gana menos de 1 vez de cada mil millones.
