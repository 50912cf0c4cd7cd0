## What the lessons share

lesson-go = Ir
lesson-show-more = Ver más
lesson-more-on-paper = La lista sigue. Pulsa “Ver más” antes de imprimir para tener el resto.
saved-left-alone = { $causes } Se queda como está.
saved-earlier-lost = No se pudo guardar algo que añadiste antes. { $cause }
saved-refused = Este navegador no está guardando tu trabajo. Puedes seguir hasta que cierres la pestaña.
saved-earlier-damaged = Está dañado.
lesson-described-board = El tablero del que habla el texto
lesson-back = Atrás
lesson-next = Siguiente
lesson-count = { $count } de { $all }
lesson-one-number = Esta lección trata de todos los divisores de un número. Escribe uno, por ejemplo el 12.
saved-newer = Parte del trabajo guardado no se puede leer porque lo guardó una versión más nueva del juego.
saved-too-large = Parte del trabajo guardado no se puede leer porque ocupa demasiado.
saved-damaged = Parte del trabajo guardado no se puede leer porque tiene algún daño.

## Explore

explore-win = Aprende a ganar
explore-see = Descubre qué es el tablero
explore-hunt = Busca una regla
explore-title = Explorar
explore-lead = Juega antes unas partidas. Aquí se cuentan algunos secretos.
explore-puzzles = { $count } de { $all } resueltos
explore-steps = { $count } de { $all } pasos
explore-listed = { $count ->
    [one] { $count } lista terminada
   *[other] { $count } listas terminadas
}
explore-same = { $count ->
    [one] Jugaste con { $count } número
   *[other] Jugaste con { $count } números
}
explore-built = Tu tablero te espera
explore-nim = { $count } de { $all } ganados
explore-rules = { $count ->
    [one] { $count } regla guardada
   *[other] { $count } reglas guardadas
}
explore-conjectures = { $count ->
    [one] { $count } conjetura
   *[other] { $count } conjeturas
}
explore-labelled = { $count } de { $all } marcadas

## Puzzles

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
puzzle-right = ¡Sí, el { $value } gana! { $reply } Sigue.
puzzle-nudge = Fíjate en { $moves }.
puzzle-answer = Elige { $moves }.
puzzles-whole = Tableros enteros
puzzles-own = Los tuyos
puzzle-graded = { $grade } { $seed }
puzzle-unknown = No hay ningún acertijo que se llame { $name }.
puzzle-title = Acertijo { $board }
puzzle-odds = Al azar se gana 1 vez de cada { $odds }.
puzzle-on-one = Con el 1 no hay ninguna jugada que buscar. Elige 2 o más.
puzzle-too-big = Ese tablero es demasiado grande para un acertijo. Sirve cualquier número hasta el 1000.
puzzle-long-odds = Al azar se gana menos de 1 vez de cada mil millones.

## Strategies

strategies-title = Estrategias
strategies-blurb = Intenta ganarle a la computadora perfecta. Después mira la idea que lo logra.
strategies-mirrored = La regla al revés está activada. Estos pasos se juegan con la regla normal.
strategies-lead = La computadora nunca se equivoca. Pero si empiezas tú, con la idea correcta le ganas.
strategies-read = Hecho: { $idea }
strategies-all-won = Hecho: ganaste con { $won }
strategies-try = Prueba con { $next }
strategies-some-won = Ganaste con { $won }. Prueba con { $next }
strategy-bad-moves = Algunas jugadas de este enlace no se pueden hacer.
strategy-number = Número
strategy-again = Otra vez
strategy-show-idea = Ver la idea
strategy-all = Los pasos
strategy-now-try = Ahora con el { $n }
strategy-mirrored = { $task } Aquí no se usa la regla al revés.
strategy-board-won = { $n }, ganado
strategy-next = Siguiente paso
strategy-hunt = Busca patrones
lesson-try-it = Pruébalo

## Work backwards

backwards-title = Razonar hacia atrás
backwards-blurb = Empieza por el final del juego y descubre qué posiciones ganan.
lesson-show = Mostrar
backwards-all = Todas
backwards-losing-ones = Las perdidas
lesson-board = Tablero
backwards-gallery = Posiciones perdidas
backwards-winning = Ganada
backwards-losing = Perdida
backwards-show-one = Ver una
backwards-watch = Ver todas
backwards-pause = Pausa
lesson-start-again = Reiniciar
lesson-put-back = Recuperar
backwards-question = Te toca. ¿Ganada o perdida?
backwards-verdict = { $label ->
    [winning] Esta posición está ganada.
   *[losing] Esta posición está perdida.
}
backwards-spoken-move = { $label ->
    [winning] Elegir el { $take }: ganada.
    [losing] Elegir el { $take }: perdida.
   *[none] Elegir el { $take }: sin marcar.
}
backwards-spoken = Quedan: { $left }. { $moves }
backwards-winning-letter = G
backwards-losing-letter = P
backwards-graph = Posiciones
backwards-position = { $label ->
    [winning] { $left }: ganada
    [losing] { $left }: perdida
   *[none] { $left }: sin marcar
}
backwards-take = elige { $take }
backwards-opening = Cada tablerito es una posición. Elige uno para ver sus jugadas. Empieza por donde termina el juego.
backwards-finished = ¡Ya marcaste todas! Para ganar, déjale siempre a tu rival una posición perdida.
backwards-so-far = Cada tablerito es una posición. Ya marcaste { $labelled } de { $positions }.
backwards-wins = Si eliges { $moves }, a tu rival le queda una posición perdida.
backwards-too-soon = Todavía no se sabe. Elegir el { $take } lleva a una posición sin marcar. Marca esa primero.
backwards-end = Solo queda el { $poison }, así que tienes que elegirlo.
backwards-loses = Puedes elegir { $moves }, pero a tu rival le queda una posición ganada.
backwards-shown = { $wins ->
    [yes] { $reason } Por eso es una posición ganada.
   *[no] { $reason } Por eso es una posición perdida.
}
backwards-right = { $wins ->
    [yes] Sí, está ganada. { $reason }
   *[no] Sí, está perdida. { $reason }
}
backwards-wrong = Mira otra vez. { $reason }
backwards-too-many = De aquí salen más de { $most } posiciones, demasiadas para dibujarlas con flechas. Estas son solo las perdidas.
backwards-no-position = Esa posición no existe.
backwards-too-big = Este tablero es demasiado grande para dibujarlo en pequeño. Aquí caben tableros de hasta { $most } números.
backwards-only-position = Hay una sola posición, y está perdida.
backwards-lost-count = { $shown ->
    [one] De { $all } posiciones, { $shown } está perdida.
   *[other] De { $all } posiciones, { $shown } están perdidas.
}
backwards-smallest = Hay demasiadas posiciones para mostrarlas. Estas son las { $shown } perdidas más pequeñas.
backwards-leave-one = { $count } Déjale una de ellas a tu rival y siempre podrás ganar.
backwards-rule = Sigue las flechas. Está ganada si alguna jugada lleva a una posición perdida. Si ninguna lo hace, está perdida.
backwards-too-many-divisors = Un tablero dibujado puede tener como máximo { $most } divisores.

## Find every divisor

class-list-title = Halla los divisores
class-list-blurb = Tres maneras de hallarlos todos y de saber que no falta ninguno.
class-list-pairs = Parejas
class-list-primes = Primos
class-list-taps = Tocar
class-list-play = Jugar el { $n }
class-list-which-primes = ¿Qué primos forman { $n }?
class-list-method = Método
class-list-show-me = A ver
class-list-so-far = Divisores hasta ahora
class-list-rectangles = Cada rectángulo que podemos formar nos da una pareja de divisores.
class-list-built = Todos los divisores se construyen con primos.
class-list-what-next = ¿Qué viene ahora?
lesson-undo = Deshacer
taps-done = Ya están todos
lesson-play = Jugar
taps-opening = ¿Qué números dividen a { $n } sin que sobre nada? Toca uno para probarlo.
taps-taken-back = Quitamos el { $number }. Toca un número para probarlo.
taps-pad = Números para probar
taps-tried = { $divides ->
    [yes] { $number }, es divisor
   *[no] { $number }, no es divisor
}
class-list-too-many = Una lista para la clase puede tener como máximo { $most } divisores.
class-list-too-big = Ese rectángulo es demasiado grande para dibujarlo. Elige un número hasta { $most }.
taps-too-big = Habría que tocar demasiados números. Elige uno hasta { $most }.
taps-complete = { $count ->
    [one] ¡Sí, ya están todos! El { $n } tiene { $count } divisor.
   *[other] ¡Sí, ya están todos! El { $n } tiene { $count } divisores.
}
class-list-end = { $count ->
    [one] { $answer } Salen los mismos rectángulos, girados. El { $n } tiene { $count } divisor.
   *[other] { $answer } Salen los mismos rectángulos, girados. El { $n } tiene { $count } divisores.
}
taps-incomplete = Todavía no. Prueba los números en orden, desde el 1, sin saltarte ninguno.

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

## Build a board

build-title = Crea un tablero
build-blurb = Dibuja tu propio tablero, ficha a ficha. Juega en él o reta a alguien.
build-poset = Conjuntos ordenados
build-my-board = Mi tablero
build-one = Crea uno
build-your-board = Tu tablero
build-start-from = Empieza con
build-add = Añadir ficha
build-remove = Quitar
build-challenge = Retar
build-chosen = elegida
build-undone = Volviste al tablero anterior.
build-busy = Calculando
build-empty = Vacío
build-empty-about = Todos los tableros empiezan con el 1. Añade una ficha encima.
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
poset-4 = Hay conjuntos ordenados por todas partes. Llena una bolsa con una manzana (2), una pera (3) y una ciruela (5). Una bolsa está debajo de otra si llegas a ella añadiendo fruta. ¡Son los divisores de 30!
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

## Why "nim"?

nim-title = ¿Por qué “nim”?
nim-blurb = Dentro de este juego se esconde otro más antiguo. Encuéntralo y halla su truco.
nim-you-start = Empiezo yo
nim-it-starts = Empieza ella
nim-who-starts = Quién empieza
nim-heaps = Montones
nim-the-rule = La regla
nim-task = Elige quién empieza y gánale a la computadora perfecta. ¿Encuentras una regla?
nim-next-board = Siguiente tablero
nim-see-rule = Ver la regla
nim-any-title = Las partes de un tablero
nim-parts = Partes
nim-play = Jugar Nim
nim-any-task = Escribe un número, una lista o un intervalo. Haz unas jugadas y mira cómo el tablero se separa en partes.
nim-rule-title = La regla del Nim
nim-use-it = Úsala en otro tablero
nim-hide = Ocultar
nim-balance = Equilibrio
nim-what-to-show = Qué mostrar
nim-busy = Calculando las partes
nim-not-known = no se sabe
nim-spoken = { $heaped ->
    [yes] Montones: { $sizes }. { $remark }
   *[no] Valores nim: { $sizes }. { $remark }
}
heaps-too-many = Demasiadas para dibujarlas
heaps-one = uno
heaps-none = ninguno
heaps-yes = sí
heaps-no = no
heaps-in-pairs = ¿En parejas?
heaps-table = Las partes como montones
heaps-counters = Piedritas
heaps-tiles = Fichas
heaps-bundles-of = De { $size }
heaps-heap = Montón
heaps-nim-value = Valor nim
nim-rule-1 = Las potencias de cada primo forman un montón. En tu turno quitas lo que quieras de un solo montón, y gana quien se lleva la última piedrita. Eso es el Nim, el juego antiguo que da nombre al nuestro.
nim-rule-2 = Con dos montones iguales, deja que empiece tu rival. Lo que quite de un montón, quítalo tú del otro. Siempre podrás jugar, así que ganas.
nim-rule-3 = Con tres montones es más difícil. Quien juega pierde con 1, 2, 3; con 1, 4, 5; con 2, 4, 6, y con 3, 5, 6. ¿Ves por qué? Piénsalo antes de pasar la página.
nim-rule-4 = Reparte cada montón en paquetes de 1, 2, 4, 8…, siempre lo más grandes que puedas. Aquí los paquetes de cada tamaño van en parejas. Decimos que los montones están en equilibrio.
nim-rule-5 = Una jugada cambia un solo montón, así que siempre rompe el equilibrio. Aquí tu rival eligió el 4, y un paquete de 2 se quedó sin pareja.
nim-rule-6 = Siempre puedes arreglarlo. Busca un montón con el mayor paquete suelto y recórtalo hasta que todos tengan pareja. Aquí, elige el 3. El final está en equilibrio, así que la última jugada será tuya.
nim-rule-7 = Otras partes también funcionan como montones. Con 2, 3 y 6 puedes dejar una piedrita, o dos montones iguales, que valen 0. El menor tamaño que no puedes dejar es 2. Ese es el valor nim de la parte.
nim-rule-8 = Para ganar en cualquier tablero, equilibra los valores nim de sus partes. Sprague y Grundy lo demostraron en los años 1930. Los paquetes son cifras binarias, y lo que sobra es su “o exclusivo”.
nim-rule-9 = Entonces, ¿por qué es difícil nuestro juego? Los divisores de un número empiezan siendo una sola parte, y nadie sabe hallar rápido su valor nim. Pero elige aquí el 6 y se separa en montones.
heaps-unbalanced = { $count ->
    [one] No hay equilibrio: sobra un paquete de { $sizes }. Quien juega ahora puede ganar.
   *[other] No hay equilibrio: sobran paquetes de { $sizes }. Quien juega ahora puede ganar.
}
heaps-then = { $earlier }, luego de { $later }
heaps-recalled = Quien ganó fue dejando montones de { $left }. ¿Qué tienen de especial?
heaps-none-left = No queda ningún montón.
heaps-about = Una jugada quita de un solo montón y no toca los demás.
heaps-one-part = Todo esto es una sola parte. Funciona como un montón del tamaño de su valor nim.
heaps-parts = Ninguna jugada cambia dos partes. Cada una funciona como un montón del tamaño de su valor nim.
heaps-too-big = Una parte es demasiado grande para calcularla aquí. Haz unas jugadas y vuelve a mirar.
heaps-balanced = Hay equilibrio: todos los paquetes tienen pareja. Quien juega ahora pierde si su rival no falla.

## Our conjectures

conjectures-title = Nuestras conjeturas
conjectures-blurb = Anota las primeras jugadas que crees que ganan. Después crea una regla y pruébala.
conjectures-mirrored = La regla al revés está activada. Esta tabla se comprueba con la regla normal.
conjectures-added = Anotado: elegir el { $take } con el { $n }.
conjectures-removed = { $count ->
    [one] Quitaste la fila de elegir el { $take } con el { $n }.
   *[other] Quitaste { $count } filas.
}
conjectures-put-back = { $count ->
    [one] Recuperaste la fila de elegir el { $take } con el { $n }.
   *[other] Recuperaste { $count } filas.
}
conjectures-busy = Comprobando { $n }
conjectures-checked = { $finding ->
    [wins] Con el { $n }, elegir el { $take } gana.
    [loses] Con el { $n }, elegir el { $take } no gana.
   *[too_big] { $n } es demasiado grande para comprobar si { $take } gana.
}
conjectures-offer-back = { $count ->
    [one] Recuperar el { $take } con el { $n }
   *[other] Recuperar { $count } filas
}
conjectures-table = Nuestra tabla
rules-title = Prueba una regla
conjectures-opening = Una conjetura es una idea bien pensada que falta comprobar. ¿Qué primera jugada crees que gana?
conjectures-check-all = Comprobar todas
conjectures-group = Agrupar por forma
conjectures-clear = Borrar
conjectures-repeated = Esa ya está en la tabla.
conjectures-move = Jugada ganadora
conjectures-add = Anotar
conjectures-step-play = Juega varias veces con un número.
conjectures-step-write = Anota la primera jugada que crees que gana.
conjectures-step-check = Compruébala. Después busca un patrón en tu tabla.
conjectures-we-think = Creemos
conjectures-is-it-true = ¿Es verdad?
conjectures-ledger = Conjeturas
conjectures-shape = Forma { $sides }: { $pattern }
conjectures-finding = { $finding ->
    [wins] Gana
    [loses] No gana
   *[too_big] Demasiado grande
}
conjectures-check = Comprobar
conjectures-check-row = Comprobar el { $take } con el { $n }
conjectures-remove-row = Quitar el { $take } con el { $n }
conjectures-waiting = Esperando al servidor
conjectures-unfit = En la tabla caben números desde el 2, de hasta 19 cifras.
conjectures-too-many-at-once = Se pueden quitar como máximo { $most } filas a la vez.
conjectures-full = La tabla puede tener como máximo { $most } filas. Quita alguna primero.

## Test a rule

rules-invitation = Crea una regla para la primera jugada. Se usa la primera línea que sirve para N.
rules-mirrored = La regla al revés está activada. Aquí se prueba con la regla normal.
rules-raised = La línea { $old } ahora es la línea { $now }.
rules-line-removed = Quitaste la línea { $line }. Con “Regla anterior” la recuperas.
rules-best = { $headline } Es la mejor que tienes, así que queda guardada.
rules-not-kept = La regla no se guardó. { $cause }
rules-to-beat = Récord por superar: { $score }
rules-play = Jugar con el { $n }
rules-try = Probar a elegir el { $take }
rules-open-rule = Abrir la regla “{ $text }”
rules-remove-rule = Quitar la regla “{ $text }”
rules-busy = Probando
rules-test = Probar la regla
rules-add = Añadir línea
rules-before = Regla anterior
rules-last-test = La última prueba
rules-keep = Guardar esta regla
rules-put-back = Recuperar la regla
rules-back = Recuperaste la regla.
rules-ledger = Nuestras reglas
rules-score = Puntos
rules-rule = Regla
rules-added = La línea nueva es la línea 1, así que se prueba primero.
rules-kept = La regla quedó guardada.
rules-removed = Quitaste la regla.
rules-scoring = Los puntos de una regla son el primer N en el que falla
rules-unbroken = Tu mejor regla no falla con ningún número probado
rules-changed = La regla cambió después de esta prueba.
rules-open = Abrir
rules-no-score = No falla
rules-your-rule = Tu regla
rules-one-shape = Una forma
rules-one-place = Un lugar del tablero
rules-when = Cuando N
rules-take = elige
rules-when-menu = Cuando N, línea { $line }
rules-take-menu = Elige, línea { $line }
rules-raise = Subir la línea { $line }
rules-remove-line = Quitar la línea { $line }
rules-too-long = Una regla guardada puede tener como máximo { $most } caracteres.
rules-full = La lista puede tener como máximo { $most } reglas. Quita alguna primero.
when-primes = { $count ->
    [2] tiene dos primos distintos
    [3] tiene tres primos distintos
    [4] tiene cuatro primos distintos
    [5] tiene cinco primos distintos
   *[other] tiene { $count } primos distintos
}
when-shape = tiene la forma del { $least }
take-smallest = su primo menor
take-largest = su primo mayor
take-root = su raíz cuadrada
take-product = el producto de sus primos
take-over-smallest = N ÷ su primo menor
take-over-largest = N ÷ su primo mayor
take-over-product = N ÷ el producto de sus primos
take-like = lo que es el { $taken } en el { $least }
when-prime = es primo
when-prime-power = es potencia de un primo
when-square = es un cuadrado
when-no-repeats = no repite ningún primo
when-equal-powers = usa cada primo las mismas veces
when-else = es cualquier otro número
rules-always = Elige siempre { $take }.
rules-line = Cuando N { $when }, elige { $take }.
rules-no-line = Ninguna línea dice qué elegir con el { $n }.
rules-no-root = La línea { $line } pide la raíz cuadrada de { $n }, que no es un número entero.
rules-takes-one = Con el { $n }, la línea { $line } elige el 1, y quien elige el 1 pierde.
rules-takes = { $wins ->
    [yes] Con el { $n }, la línea { $line } elige el { $taken }, que gana.
   *[no] Con el { $n }, la línea { $line } elige el { $taken }, y así regala la partida.
}
rules-too-many-lines = Una regla puede tener como máximo { $most } líneas.
rules-bad-line = { $text } no es una línea de una regla.
rules-left-out = La regla del enlace se dejó fuera. { $cause }
rules-no-proof = Eso todavía no es una demostración.
rules-never-fails = La regla funciona con todos los números del 2 al { $end }.
rules-first-failure = { $worked ->
    [0] La regla ya falla con el { $n }.
    [1] La regla funciona con el { $last } y falla por primera vez con el { $n }.
   *[other] La regla funciona del 2 al { $last } y falla por primera vez con el { $n }.
}
rules-overall = Gana con { $won } de los { $tried } números del 2 al { $end }.
rules-later = { $count } Después falla con { $later }.
rules-unused = Nunca se usa: las líneas de arriba ya cubren sus números.
rules-line-wins = { $count ->
    [one] Se usa con { $count } número y gana.
   *[other] Se usa con { $count } números y siempre gana.
}
rules-line-fails = { $count ->
    [one] Se usa con { $count } número. Falla con el { $n }.
   *[other] Se usa con { $count } números. Falla por primera vez con el { $n }.
}

## The atlas

atlas-title = Atlas de jugadas ganadoras
atlas-blurb = ¡Ojo, aquí están las respuestas! Busca patrones en las jugadas ganadoras de miles de números.
atlas-least = Menor N
atlas-shape = Forma
atlas-moves = Jugadas ganadoras
atlas-missing-numbers = Números que faltan
atlas-unsolved = Sin resolver aquí
atlas-place = la columna { $column } de la fila { $row }
atlas-bite = Elige { $places }.
atlas-numbers = Números
atlas-shapes = Formas
atlas-pictures = Dos primos
atlas-missing = Lo que falta
atlas-all = Todos
atlas-not-n = N no gana
atlas-several = Ganan varias
atlas-filter = Filtro
atlas-rows = Filas
atlas-browse = O explora
atlas-mirrored = La regla al revés está activada. Estas jugadas son para la regla normal. Para la tuya, divide N entre la jugada.
atlas-answer = Respuesta
atlas-looking = Buscando…
atlas-busy = Resolviendo
atlas-stopped = Se detuvo antes de tener la respuesta.
atlas-any = Cualquier número
atlas-look-up = Buscar
atlas-caption = { $part ->
    [numbers] Pulsa un número para jugarlo. Las letras representan sus primos.
    [shapes] Los números de una misma forma son el mismo juego, así que cada fila vale para todos.
    [pictures] Cada punto es una primera jugada ganadora. Los cuadros sombreados se van con ella. El de abajo a la izquierda es el 1.
    [missing] Cada cuadrito es una forma, de menor a mayor. Los huecos no están en el atlas: sus juegos son enormes.
   *[none] Busca un número o elige una tabla. Hasta entonces no se ve ninguna respuesta.
}
atlas-extent = { $missing ->
    [0] El atlas tiene todos los números hasta el { $end }.
    [one] El atlas tiene todos los números hasta el { $end }. De ahí a { $horizon } solo falta uno.
   *[other] El atlas tiene todos los números hasta el { $end }. De ahí a { $horizon } faltan { $missing } números: los de { $lacking } de las { $shapes } formas.
}
atlas-unknown = El { $n } no está en el atlas, y es demasiado grande para que esta página lo resuelva. Quien empieza puede ganar, pero aquí no sabemos cómo.
atlas-on-one = Con el 1, quien empieza ya perdió.
atlas-take = Con el { $n }, elige { $moves }.
atlas-counts = Posiciones: { $all }. Perdidas: { $lost }.
atlas-source = { $stored ->
    [yes] Esto viene del atlas.
   *[no] No está en el atlas: se acaba de calcular.
}

## Strategies: the steps

step-one-prime-title = Un solo primo
step-one-prime-task = Cada uno de estos números se forma con un solo primo. ¿Puedes ganarle a la computadora perfecta?
step-one-prime-idea = Elige el primo
step-one-prime-1 = 16 = 2·2·2·2. Aquí todos los números, menos el 1, son múltiplos de 2.
step-one-prime-2 = Así que elige el 2. Solo queda el 1: ganaste en una jugada.
step-one-prime-3 = Funciona con cualquier potencia de un primo. Con el 27, elige el 3.
step-two-rows-title = Un segundo primo
step-two-rows-task = Estos números tienen un segundo primo, una sola vez. Busca un plan que gane en los tres.
step-two-rows-idea = Deja uno más en la fila de abajo
step-two-rows-1 = Los divisores de 24 forman dos filas. La de arriba es la de abajo multiplicada por 3.
step-two-rows-2 = Elige el 24. Ahora la fila de abajo tiene justo uno más, como un escalón.
step-two-rows-3 = Cualquier jugada rompe el escalón. Aquí tu rival eligió el 8 y las filas quedaron iguales.
step-two-rows-4 = Siempre puedes arreglarlo. Elige el 12 y la fila de abajo vuelve a tener uno más.
step-two-rows-5 = Si tu rival corta la fila de arriba, la de abajo queda demasiado larga.
step-two-rows-6 = Entonces corta tú la de abajo, y vuelve el escalón.
step-two-rows-7 = Sigue así. El escalón más pequeño es el 1 solo, y le toca a tu rival.
step-mirror-title = Tableros cuadrados
step-mirror-task = Estos números usan dos primos las mismas veces. ¿Hay un plan que sirva para los tres?
step-mirror-idea = Haz dos brazos y juega en espejo
step-mirror-1 = 100 = 2·2·5·5, así que sus divisores forman un cuadrado.
step-mirror-2 = Elige 2 × 5 = 10. Quedan dos brazos igual de largos.
step-mirror-3 = Una jugada solo puede acortar un brazo. Aquí tu rival eligió el 4.
step-mirror-4 = Haz lo mismo en el otro brazo: elige el 25. Los brazos vuelven a ser iguales.
step-mirror-5 = Siempre que tu rival pueda jugar, tú también podrás. Así que el 1 será para tu rival.
step-take-n-title = ¿Siempre elegir N?
step-take-n-task = Una amiga dice: “Empieza con el número más grande. Siempre gana”. Compruébalo con estos.
step-take-n-idea = Muchas veces no es siempre
step-take-n-1 = Con el 24, elegir N gana. Gana con 86 de los 99 números del 2 al 100.
step-take-n-2 = Pero pruébalo con el 36.
step-take-n-3 = Tu rival elige el 6 y desde ahí te copia en espejo. Con el 36, solo gana el 6.
step-take-n-4 = También falla con el 72, donde solo gana el 12. Basta un ejemplo para tumbar una regla.
step-stealing-title = Empieza tu rival
step-stealing-task = Esta vez empieza la computadora. ¿Puedes ganarle con alguno de estos números?
step-stealing-idea = Quien empieza puede robar cualquier plan
step-stealing-1 = ¡No se puede! Quien empieza puede ganar con cualquier número mayor que 1. Veamos por qué.
step-stealing-2 = Imagina que eliges solo N. Si esa jugada es ganadora, gana quien empieza.
step-stealing-3 = Si no lo es, el rival tiene que tener una respuesta ganadora. Aquí es el 6.
step-stealing-4 = ¡Pues róbasela y juégala tú primero! También tacha N, así que el tablero queda igual.
step-stealing-5 = En los dos casos, quien empieza tiene una jugada ganadora. ¡Pero esta demostración no dice cuál!
step-three-primes-title = Tres primos
step-three-primes-task = Estos números usan el 3 una vez, el 5 una vez y el 2 una o más. Un solo plan gana en los tres.
step-three-primes-idea = Cuenta cuatro filas
step-three-primes-1 = El 60 tiene cuatro filas. Empiezan con 1, 3, 5 y 15, y a cada paso el número se duplica.
step-three-primes-2 = Elige N. La fila del 15 tiene uno menos que las otras tres, que son iguales. A eso lo llamamos escalón.
step-three-primes-3 = Si tu rival corta la fila del 15, el escalón queda muy alto. Aquí eligió el 30.
step-three-primes-4 = Corta la fila del 1 hasta que tenga uno más que la del 15. Elige el 4 y vuelves a tener un escalón.
step-three-primes-5 = ¿Y si hubiera elegido el 6? Entonces necesitas una segunda figura.
step-three-primes-6 = Elige el 10. La fila del 1 tiene uno más que las del 3 y el 5 juntas: 3 = 1 + 1 + 1.
step-three-primes-7 = Y la fila del 15 mide lo mismo que la más corta de esas dos. Si pasan las dos cosas, es una balanza.
step-three-primes-8 = Desde un escalón o una balanza, ninguna jugada deja otro de los dos. Aquí tu rival eligió el 3.
step-three-primes-9 = Pero después tú siempre puedes hacer uno de los dos. Elige el 4 y tienes una balanza: 2 = 0 + 1 + 1.
step-three-primes-10 = La balanza más pequeña es el 1 solo, y le toca a tu rival. El mismo plan gana con el 30 y el 120.
step-open-title = Todos los números
step-open-task = Ya sabes que hay una jugada ganadora. ¿Puedes encontrarla?
step-open-idea = Nadie lo sabe
step-open-1 = Con el 360, solo gana el 6. La computadora lo sabe porque razona hacia atrás por todas las posiciones.
step-open-2 = Con el 720 ganan el 15 y el 20. Con números muy grandes, ninguna computadora puede revisarlas todas.
step-open-3 = Nadie ha encontrado una regla que sirva para todos los números. Es un problema abierto. ¡Quizá lo resuelvas tú!

## Lessons

puzzle-computer = La computadora
