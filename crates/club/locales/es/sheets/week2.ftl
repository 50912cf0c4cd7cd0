## Sheets: week 2

week2-question = ¿Cómo se encuentra una jugada ganadora?
week2-own-boards = Tus tableros se juegan en los torneos, en las hojas E y G.
week2-a-title = Hacia atrás con el 12
week2-a-about = Todas las posiciones, con una flecha por cada jugada
week2-a-key = A. { week2-a-title }
week2-b-title = Hacia atrás con el 30
week2-b-about = Tres primos, y sin flechas que ayuden
week2-b-key = B. { week2-b-title }
week2-c-title = Hacia atrás con el 36
week2-c-about = Una cuadrícula cuadrada, donde la jugada ganadora sorprende
week2-c-key = C. { week2-c-title }
week2-d-about = Otros doce acertijos, de más fácil a más difícil
week2-e-title = Torneo
week2-e-about = Dos partidas en cada tablero, con marcador
week2-e-key = E y G. Los torneos
week2-f-about = Seis por página, con una posición para resolver
week2-alike-ask = ¿Qué tarjetas son en realidad el mismo juego?
week2-lost-ask = ¿Qué patrones tienen las tarjetas con P?
week2-alike = Las tarjetas que solo cambian al intercambiar los primos 2, 3 y 5 son el mismo juego.
week2-lost = Cada P tiene dos brazos iguales, o bien dos filas o dos columnas donde la de la ficha
    que pierde tiene una más.
week2-tournament-task = Juega dos veces en cada tablero, cambiando quién empieza. Pierde quien
    tenga que elegir la ficha negra.{ new-line }Después de cada partida, anota cuántas lleva
    ganadas cada quien.
week2-score = Marcador tras la partida
week2-player = Jugador *{ $stroke }*
week2-exit-task = Te toca. Rodea una jugada ganadora.
week2-key-exit = *Elige el { $answer }.* Así quedan { $left }: dos filas, y la de la ficha negra
    tiene una más. Esa misma forma es una P en la hoja A.
week2-recall-do = Recuerda las reglas jugando contra la clase con el 12. Deja que empiecen.
week2-recall-ask = ¿Fue una buena jugada, o solo suerte? ¿Cómo podemos saberlo?
week2-recall-listen = Una partida no demuestra nada. Hay que saber qué hacer ante cada respuesta.
week2-recall-stuck = Deshaz la última jugada de quien perdió, y prueba otra.
week2-recall-quick = Pregunta cuántas posiciones distintas tiene el juego con el 12. (Nueve.)
week2-label-do = Marca la *hoja A* con la clase, desde el final del juego. Escribe G si quien va a
    jugar puede ganar, y P si no.
week2-label-ask = ¿Qué posición podemos marcar ahora? ¿Es ganada o perdida?
week2-label-listen = Una flecha hacia una P basta para ser G, porque tú eliges tu jugada. Una P solo
    tiene flechas hacia G. { $summary }
week2-label-stuck = Di “Te toca, y esto es lo que queda”. Sigue cada flecha con el dedo.
week2-label-quick = Pide que te ganen con el 12, usando solo la hoja.
week2-share-do = Las parejas dibujan sus tarjetas con P para todos. Luego la clase empieza con el
    36, contra la computadora o contra ti.
week2-share-ask = ¿Qué tienen en común las posiciones perdidas? ¿Puedes ganar con ellas?
week2-tournament-do = Las parejas juegan el torneo de la *hoja E* y llevan el marcador.
week2-tournament-ask = ¿Ya viste este tablero con otro disfraz? ¿Por qué es justo cambiar quién
    empieza?
week2-tournament-listen = { $twins } Si se juega bien, quién empieza decide quién gana.
week2-exit-ask = ¿Qué eliges? ¿Qué posición perdida dejas?
week2-exit-listen = Al elegir el *{ $answer }* quedan dos filas que se diferencian en una ficha.
week2-summary = Con el { $n }, { $lost } de las { $cards } tarjetas son P, y gana el *{ $answer }*.
week2-twin = { $twin } es como { $known }
week2-no-twins = Cuando queden pocas fichas, buscar una tarjeta de hoy.
week2-g-title = Escalera de la clase
week2-g-about = Un torneo para hasta 32, sin eliminados
week2-background = Razonar hacia atrás resuelve, en principio, cualquier N, y es lo que hace la
    computadora. El problema es lo rápido que crece el número de posiciones.
week2-square-do = Las parejas marcan la *hoja C*, en orden. Comprueba las primeras con la clase.
week2-square-ask = ¿Qué primera jugada gana con el 36? ¿Hay que probarlas todas para saberlo?
week2-square-listen = Busca solo cómo llegar a una P. { $summary }
week2-square-stuck = Tapa las fichas que tacha una jugada. Busca la tarjeta anterior que coincide
    con lo que queda.
week2-square-quick = Pide que adivinen la jugada ganadora del 100, y que la prueben con su rival.
week2-share = Usa las posiciones perdidas
week2-share-stuck = Mira las formas, y no los números. Cuenta las fichas de cada fila y columna.
week2-share-quick = Pregunta por qué ninguna jugada lleva de una P a otra. (Una tarjeta con una
    jugada hacia una P es G.)
week2-cube-do = Las parejas marcan la *hoja B*, en orden.
week2-ladder-do = Numera las mesas, y sienta a dos en cada una. Cuelga la *hoja G*, lee su regla, y
    dirige cuatro rondas.
week2-ladder-ask = ¿Quién llegará a la mesa 1? ¿Qué primeras jugadas ganan?
week2-ladder-task = Se sientan dos en cada mesa. Si sobra alguien, forma equipo con otra persona. En
    cada ronda, anota los dos nombres y rodea el de quien gane.
week2-ladder-rule = Escribe los números de la ronda en un papel, y juega una partida. *Quien gana se
    acerca una mesa a la mesa 1, y quien pierde se aleja una.* Si no hay mesa a la que ir, se queda.
    Empieza quien acaba de alejarse. Si no, se lanza una moneda.
week2-ladder-table = Mesa
week2-ladder-round = Ronda { $round }{ new-line }{ $board }
week2-claim-rows = Quedan dos filas. La de la ficha que pierde tiene una más. Demuestra que pierde
    quien va a jugar.
week2-claim-labels = Demuestra que razonar hacia atrás marca todas las posiciones con G o con P,
    para cualquier N.
week2-claim-count = La cuadrícula del 12 tiene dos filas de 3, y 9 posiciones. ¿Cuántas posiciones
    tienen dos filas de k? Demuéstralo.
week2-proof-rows = Si cortan la fila corta, corta la larga hasta que tenga una más. Si cortan la
    larga, las filas quedan iguales: elige la última ficha de la otra. Así reciben siempre la misma
    forma, hasta que solo queda la ficha que pierde.
week2-proof-labels = Supón que no, y toma una posición sin marca con la menor cantidad de fichas.
    Toda jugada deja menos fichas, así que lleva a una marca. Si alguna es P, esta posición es G. Si
    no, es P. Así que sí tiene marca.
week2-proof-count = La fila de la ficha que pierde conserva a fichas, de 1 a k. La otra conserva de
    0 a a, que son a + 1 opciones. La suma 2 + 3 + … + (k + 1) es k(k + 3) ÷ 2.
