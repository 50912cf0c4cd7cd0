### Spanish, model-translated from English. The page and the terminal say tú.
### Only a sheet that speaks to a pair or a class says ustedes.
### It keeps to words that are understood both in Spain and in Latin America.

## The language itself

language-name = Español
thousands-mark = {"\u00A0"}
thousands-from = 10000
list-comma = ,{" "}
list-and = { $rest } y { $last }
list-or = { $digit ->
    [8] { $rest } u { $last }
   *[other] { $value ->
        [11] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
}
list-more = { $count } más
new-line = {"\u000A"}

## Names that every screen and sheet shares

player-numbered = Jugador { $number }
level-name = { $level ->
    [easy] fácil
    [medium] medio
    [hard] difícil
   *[perfect] perfecto
}
view-name = { $view ->
    [list] lista
    [grid] cuadrícula
   *[lattice] red
}
board-range = { $first } a { $last }
board-of-numbers = { $count ->
    [one] un tablero de { $count } número: { $name }
   *[other] un tablero de { $count } números: { $name }
}
