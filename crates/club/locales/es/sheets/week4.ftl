## Sheets: week 4

week4-question = ¿Hay una regla para todo N?
week4-own-boards = Tus tableros van en la hoja C.
week4-a-title = Busca un patrón
week4-a-about = La jugada ganadora de cada N hasta el 100
week4-a-key = A. { week4-a-title }
week4-b-title = Escribe una regla
week4-b-about = Tres intentos, que puntúan según dónde fallan por primera vez
week4-b-key = B. { week4-b-title }
week4-c-title = Juega hasta el final
week4-c-about = Una buena primera jugada no basta para ganar
week4-c-key = C. { week4-c-title }
week4-d-title = Cuenta cuatro filas
week4-d-about = La regla que gana con 30, 60 y 120, y cinco acertijos
week4-d-key = D. { week4-d-title }
week4-e-title = Lo que nadie sabe
week4-e-about = Jugadas ganadoras en dibujos, y un problema abierto para llevar a casa
week4-e-key = E. { week4-e-title }
week4-f-about = Seis por página, sobre ejemplos y demostraciones
week4-evidence-task = Una computadora encontró la primera jugada ganadora de cada N. Sombrea todas
    las filas en las que esa jugada *no* es el propio N.
week4-primes = Primos
week4-take = Elige
week4-evidence-question = *¿Qué tienen en común los números sombreados? ¿Hay alguno distinto de los
    demás?*
week4-key-evidence = Potencias de un primo: *{ $powers }*. Elige el primo.{ new-line }Otros
    cuadrados: *{ $squares }*. Elige el producto de los primos. El distinto es el *{ $others }*.
week4-tries-task = La primera línea que se cumple para N dice qué elegir. Prueba tu regla con 2, 3,
    4, … usando la hoja A. Su *puntuación* es el primer N con el que falla. Luego arréglala. También
    puedes inventar líneas.
week4-first-try = Primer intento
week4-second-try = Segundo intento
week4-third-try = Tercer intento
week4-line-when = Cuando N
week4-line-take = elige
week4-fails-on = Falla primero con
week4-where-it-takes = donde elige
week4-but-wins = pero se gana con
week4-menu-when = Cuando N …
week4-menu-take = elige …
week4-key-rule = Una regla a la que pueden llegar
week4-key-fails = Primer fallo
week4-key-move = Jugada ganadora
week4-examples = Elegir N gana con { $wins } de los { $all } números del 2 al 100. ¿Por qué eso no
    es una demostración?
week4-exit-number = Empiezas tú, con *{ $number }*.
week4-exit-take = ¿Qué eliges?
week4-key-exit = *Elige el { $answer }.* La cuadrícula es un cuadrado, así que quedan dos brazos
    iguales para jugar en espejo. Los ejemplos no dicen nada de los números que no se probaron, y un
    solo fallo rompe una regla.
week4-row-a = A: ninguno
week4-row-b = B: solo 3
week4-row-c = C: solo 5
week4-row-d = D: 3 y 5
week4-games-task = Empieza con la jugada que da tu regla. ¿Puedes llegar a ganar, haga lo que haga tu rival? Juega dos veces en cada tablero, cambiando quién empieza.
week4-games-glad = ¿Qué posiciones te alegró dejarle a tu rival?
week4-games-common = ¿Qué tienen en común?
week4-rows-task = Con 30, 60, 120 o 240, ordena lo que queda según lo dividan el 3 y el 5. Cuenta
    cada fila.
week4-rows-rule = *Deja uno de estos dos patrones en cada jugada, y ganarás.*{ new-line }*Un
    escalón:* A, B y C son iguales, y D tiene una menos.{ new-line }*Una balanza:* A = B + C + 1, y
    D es igual a la más corta entre B y C.
week4-rows-example = Elige el *{ $answer }* y deja { $counts }: un escalón.
week4-your-turn = Te toca
week4-rows-move = ¿Ya es un patrón? Si no, elige
week4-key-leaving = Jugadas ganadoras, y lo que dejan
week4-key-leaves = *{ $taken }* deja { $counts }
week4-key-pattern = *ninguna*: ya es uno de los patrones
week4-grids-task = Cada cuadrícula es un número con dos primos, y el cuadro negro es el 1. Los
    cuadros grises son los que tacha la primera jugada ganadora.
week4-grids-question = *¿Qué patrón hay en la fila de arriba? ¿Y en los cuadrados? ¿Y en el resto?*
week4-known = Lo que se sabe
week4-unknown = Lo que no
week4-known-first = *Quien empieza puede ganar* con todo N mayor que 1. La demostración no dice
    cómo.
week4-known-families = *Algunas familias tienen regla:* las potencias de un primo, las cuadrículas
    de dos filas, las cuadradas, y 30, 60, 120, 240, …
week4-known-mislead = *Los patrones engañan.* Cada N entre 1 y { $n } tiene una sola jugada
    ganadora, pero con el { $n } puedes elegir { $answer }.
week4-known-seven = Elegir N gana con 2, con 2·3, con 2·3·5, y así hasta seis primos. Gale y Neyman
    creyeron que siempre sería así. Brouwer y Christensen demostraron que falla con siete: 510 510.
week4-unknown-rule = *Una regla que dé una jugada ganadora para todo N.* Schuh publicó este juego en
    1952, y nadie la ha encontrado todavía.
week4-unknown-grids = *Una regla para todas las cuadrículas,* aunque solo haya dos primos. Ese juego
    se llama Chomp.
week4-unknown-computer = Una computadora puede razonar hacia atrás, como tú, pero pronto hay
    demasiadas posiciones para cualquier computadora.
week4-unknown-you = *Ya sabes lo suficiente para investigarlo.* Elige una familia de números, haz
    una conjetura e intenta romperla.
week4-key-grids = Con dos filas o dos columnas, elige *solo la esquina más lejana*, que es N. En un
    cuadrado, tacha *todo menos dos brazos*. Girar la cuadrícula gira la jugada.
    Para el resto, *nadie conoce* un patrón.
week4-mend-then = , luego{" "}
week4-bet-do = Afirma que elegir el propio N siempre gana. Deja que las parejas prueben números
    pequeños en un papel, y anota lo que encuentren.
week4-bet-ask = “Elige siempre N”. ¿Cuál es el menor número mayor que 1 que rompe esta regla?
week4-bet-listen = El { $n }, donde solo gana el *{ $answer }*. El primer número que rompe una regla
    es su *puntuación*.
week4-shade-do = En la *hoja A*, las parejas sombrean cada fila cuya jugada ganadora no es N.
week4-shade-ask = ¿Dónde falla elegir N? ¿Qué tienen en común esos números?
week4-shade-listen = Potencias de un primo, y luego los cuadrados { $squares }. Queda aparte el { $others }.
week4-shade-stuck = Pregunta cuántos primos distintos tiene cada número sombreado.
week4-shade-quick = Pregunta qué número poco mayor que 100 es como el 72, y qué gana con él. (El
    108, donde gana el 18.)
week4-mend-do = Las parejas escriben y arreglan reglas en la *hoja B*. Prueba las mejores en la
    pantalla, o con la tabla.
week4-mend-ask = ¿Hasta dónde llega tu regla antes de fallar?
week4-mend-listen = Arreglando un fallo cada vez se llega a { $scores }. Nadie tiene una regla que
    nunca falle.
week4-mend-stuck = Dales la última línea: “Cuando N es cualquier otro, elige N”. Pregunta qué debe
    ir antes para arreglar el 4.
week4-mend-quick = Pregunta si importa el orden de las líneas. (Sí: decide la primera que se
    cumple.)
week4-pairs-do = La clase prueba una partida contra la computadora o contra ti. Luego las parejas
    juegan en la *hoja C*.
week4-pairs-ask = Ya sabes la primera jugada. ¿Basta para ganar?
week4-pairs-listen = La primera jugada no basta. Hay que conocer todas las posiciones que es seguro
    dejar.
week4-rows-do = Resuelve con la clase el ejemplo de la *hoja D*, y juégalo hasta el final. Las
    parejas hacen el resto.
week4-rows-ask = ¿Puedes ganar con el 60 contando cuatro filas? ¿Qué demostraría que siempre
    funciona?
week4-rows-listen = Al elegir el *{ $answer }* quedan { $counts }. Hay que demostrar que ninguna
    jugada lleva de un patrón a otro, y que desde cualquier otra posición alguna lleva a uno.
week4-open-do = Reparte la *hoja E*, que es para casa. Deja que busquen un patrón antes de leer sus
    dos recuadros.
week4-open-ask = Cada dibujo muestra una jugada ganadora. ¿Cuáles podrías haber adivinado?
week4-open-stuck = Mira solo la fila de arriba de la hoja, y luego solo las cuadrículas cuadradas.
week4-open-quick = Pide que elijan una familia de cuadrículas, hagan una conjetura e intenten
    romperla.
week4-exit-ask = ¿Qué eliges con el { $n }? ¿Es una conjetura, o tienes una demostración?
week4-exit-listen = Gana el *{ $answer }*, y la estrategia del espejo lo demuestra.
week4-background = La regla de la hoja D está demostrada para cualquier potencia de un primo por
    otros dos primos, como 84 o 90. El resultado sobre siete primos está en arXiv:1702.03018.
week4-crib = Hasta el 100, elegir N gana salvo con estos números. La jugada de abajo gana como
    primera jugada, y también como respuesta a N.
week4-bet = Rompe una regla
week4-bet-stuck = Juega con el 2, luego el 3, luego el 4, empezando siempre con N.
week4-bet-quick = Pide los dos números siguientes que la rompen. (8 y 9.)
week4-claim-loses = Demuestra que elegir N pierde en toda cuadrícula cuadrada de tres filas o más,
    como 36 o 216.
week4-claim-alone = Demuestra que, si elegir N gana, ninguna otra primera jugada gana.
week4-claim-shape = Con el 72 gana el 12. Busca una jugada ganadora con el 200, y demuestra que gana
    sin jugar.
week4-proof-loses = El producto de los dos primos sigue ahí. Tu rival lo elige, deja dos brazos
    iguales, y luego juega en espejo.
week4-proof-alone = Elegir N deja una posición perdida, así que toda jugada desde ahí deja una
    ganada. Cualquier otra primera jugada también tacha N, así que deja a tu rival una de esas
    mismas posiciones ganadas.
week4-proof-shape = 72 = 2³ · 3² y 200 = 2³ · 5². Cambiar cada 3 por un 5 empareja los divisores, y
    conserva cuál divide a cuál. Así que es el mismo juego, y 12 = 2² · 3 pasa a ser 2² · 5 = 20.
