## Same game?

same-title = ¿El mismo juego?
same-blurb = Juega con tres números a la vez y descubre por qué se parecen.
same-chocolate = Chocolate
same-chomp = Chomp
same-too-big = No caben tres tableros de ese tamaño. Elige un número con { $most } divisores o menos.
same-won = El Jugador { $player } gana en todos los tableros a la vez.
same-move-on = el { $taken } en el { $n }
same-moves = Son la misma jugada: { $moves }.
same-reason = { $numbers } son todos { $pattern }. Solo cambian los nombres de los primos, así que son el mismo juego.
same-bar = { $mirrored ->
    [yes] Sin números, es el Chomp: muerde un cuadrito y todo lo que hay debajo y a su izquierda. ¡No te comas la esquina envenenada!
   *[no] Sin números, es el Chomp: muerde un cuadrito y todo lo que hay encima y a su derecha. ¡No te comas la esquina envenenada!
}
same-on-one = Ningún otro número se juega como el 1. Elige 2 o más.
same-opening = Elige un número en cualquier tablero y mira qué pasa en los otros.
