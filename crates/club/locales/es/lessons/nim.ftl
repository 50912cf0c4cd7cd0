## Why "nim"?

nim-title = ¿Por qué “nim”?
nim-blurb = Dentro de este juego se esconde otro más antiguo. Encuéntralo y halla su truco.
nim-you-start = Empiezo yo
nim-it-starts = Empieza mi rival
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
nim-rule-8 = Para ganar en cualquier tablero, equilibra los valores nim de sus partes. Sprague y Grundy lo demostraron en la década de 1930. Los paquetes son cifras binarias, y lo que sobra es su “o exclusivo”.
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
