## The board

board-label = Tablero
board-type-label = Escribe una jugada y presiona Enter
board-type-placeholder = Tu jugada
preview-poison = Cuidado: quien elija el { $number } pierde.
preview-move = { $count ->
    [0] El { $number } no tacharía ningún otro número.
    [one] El { $number } también tacharía el { $others }.
   *[other] El { $number } también tacharía { $others }.
}
preview-tap-again = { $preview } Toca otra vez el { $number } para elegirlo.
tile-avoid = EVÍTALO
tile-poison = el que hay que evitar
tile-gone = { $taken ->
    [yes] elegido
   *[no] tachado
}
tile-gone-by = { $taken ->
    [yes] elegido por { $by }
   *[no] tachado por { $by }
}
tile-wins = gana
tile-look-here = mira aquí
views-label = Vista
views-list = Lista
views-grid = Cuadrícula
views-lattice = Red
views-explained = { $view ->
    [grid] En la cuadrícula, cada paso a la derecha o hacia arriba multiplica por un primo.
    [lattice] En la red, cada línea sube de un número a uno de sus múltiplos.
   *[list] Los números van de menor a mayor.
}
