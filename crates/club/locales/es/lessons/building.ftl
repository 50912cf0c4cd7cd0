## Build a board

build-title = Crea un tablero
build-blurb = Dibuja tu propio tablero, ficha a ficha. Juega en él o reta a alguien.
build-poset = Conjuntos ordenados
build-my-board = Mi tablero
build-one = Crea uno
build-your-board = Tu tablero
build-start-from = Empieza con
build-add = Agregar ficha
build-remove = Quitar
build-challenge = Retar
build-chosen = elegida
build-undone = Volviste al tablero anterior.
build-busy = Calculando
build-empty = Vacío
build-empty-about = Todos los tableros empiezan con el 1. Agrega una ficha encima.
build-diamond = Rombo
build-diamond-about = Un rombo. Elige las fichas sobre las que irá la nueva. Después añádela.
build-tree = Árbol
build-tree-about = Un árbol: sus ramas nunca se vuelven a juntar. Elige una ficha para que le salga una rama.
build-subsets = Grupos
build-subsets-about = Los grupos que se forman con tres cosas, llamadas 2, 3 y 5. El 10 es el grupo del 2 y el 5, y el 1 es el grupo vacío.
build-range = 1 a 12
build-range-about = Los números del 1 al 12. ¿Qué fichas no tienen nada encima?
poset-1 = Mira las líneas. Cada una sube de un número a un múltiplo suyo. Una jugada se lleva una ficha y todas a las que puedes subir desde ella.
poset-2 = Estos son otros números con las mismas líneas. Cada jugada funciona igual que antes. Así que el tablero es el dibujo, y los números solo son nombres.
poset-3 = El 2 está debajo del 4: esos dos están en orden. Pero entre el 4 y el 6, ninguno está debajo del otro. Solo algunas parejas están en orden. Es un conjunto parcialmente ordenado.
poset-4 = Hay conjuntos ordenados por todas partes. Llena una bolsa con una manzana (2), una pera (3) y una ciruela (5). Una bolsa está debajo de otra si llegas a ella agregando fruta. ¡Son los divisores de 30!
poset-5 = Todo dibujo con una sola ficha abajo puede llevar números. Dale un primo distinto a cada una de las demás y multiplícalo por los primos de las que tiene debajo. Aquí 30 es 5 × 2 × 3, y 42 es 7 × 2 × 3.
poset-6 = Un conjunto ordenado solo tiene dos leyes. Si a está debajo de b, y b debajo de c, entonces a está debajo de c. Y nada está debajo de sí mismo. Por eso nunca puedes subir en círculo.
poset-7 = Ahora un reto. ¿Puedes crear un tablero en el que gane quien no empieza? ¿Y uno que además tenga una sola ficha arriba, encima de todas? Si no puedes, ¿por qué?
build-too-many-tiles = Un tablero creado aquí puede tener como máximo { $most } fichas.
build-too-many-digits = El mínimo común múltiplo de un tablero creado aquí puede tener como máximo { $most } cifras.
build-full = El tablero está lleno: tiene { $most } fichas. Juega en él o quita alguna.
build-choose = Elige las fichas sobre las que irá la nueva. Después añádela.
build-will-sit = La ficha nueva irá encima de { $on }.
build-added = La ficha nueva es el { $name }: el número más pequeño que va justo encima de { $on }.
build-renumbered = { $others ->
    [yes] Todo múltiplo de { $on } también es múltiplo de { $old }. Por eso el { $old } pasó a ser { $now }, otras fichas cambiaron con él, y la nueva es el { $name }.
   *[no] Todo múltiplo de { $on } también es múltiplo de { $old }. Por eso el { $old } pasó a ser { $now }, y la ficha nueva es el { $name }.
}
build-choose-to-remove = Elige las fichas que quieres quitar. El 1 tiene que quedarse.
build-removed = Quitaste { $gone }.
build-redone = Volviste al tablero siguiente.
build-typed = Agregaste { $new }.
build-type-label = Escribe una ficha para elegirla, o un número nuevo para agregarlo
build-my-boards = Mis tableros
