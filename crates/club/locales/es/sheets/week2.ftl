## Sheets: week 2

week2-question = ¿Cómo se encuentra una jugada ganadora?
week2-own-boards = Tus tableros se juegan en el torneo, en la hoja E.
week2-a-title = Hacia atrás con el 12
week2-a-about = Todas las posiciones, con una flecha por cada jugada
week2-a-key = A. { week2-a-title }
week2-b-title = Hacia atrás con el 30
week2-b-about = Tres primos, y sin flechas que ayuden
week2-b-key = B. { week2-b-title }
week2-c-title = Hacia atrás con el 36
week2-c-about = Una cuadrícula cuadrada, donde la jugada ganadora sorprende
week2-c-key = C. { week2-c-title }
week2-d-about = Doce acertijos nuevos, de muy fáciles a muy difíciles
week2-e-title = Torneo
week2-e-about = Dos partidas en cada tablero, con marcador
week2-e-key = E. El torneo
week2-f-about = Seis por página, con una posición para resolver
week2-alike-ask = ¿Qué tarjetas son en realidad el mismo juego?
week2-lost-ask = ¿Qué patrones tienen las tarjetas con P?
week2-alike = Las tarjetas que solo cambian al intercambiar los primos 2, 3 y 5 son el mismo juego.
week2-lost = Cada P tiene dos brazos iguales, o bien dos filas o dos columnas donde la de la ficha
    negra tiene una más.
week2-tournament-task = Jueguen dos veces en cada tablero, cambiando quién empieza. Pierde quien
    tenga que elegir la ficha negra.{ new-line }Después de cada partida, anoten cuántas lleva
    ganadas cada quien.
week2-score = Marcador tras la partida
week2-player = Jugador *{ $stroke }*
week2-exit-task = Te toca. Rodea una jugada ganadora.
week2-key-exit = *Elige el { $answer }.* Así quedan { $left }: dos filas, y la de la ficha negra
    tiene una más. Esa misma forma es una P en la hoja A.
week2-before = *Copia* las hojas A a E para cada pareja, y recorta una tarjeta final (F) por
    estudiante. Si ya razonaron hacia atrás con el 12 la semana pasada, la hoja A es solo un repaso.
week2-after = *En pantalla:* en { explore-title } están “{ backwards-title }”, que comprueba cada
    letra, y “{ puzzles-title }”.{ new-line }*Si preguntan:* razonar hacia atrás resuelve, en
    principio, cualquier N, y es lo que hace la computadora. El problema es lo rápido que crece el
    número de posiciones.
week2-recall-do = Recuerda las reglas jugando contra la clase con el 12. Deja que empiecen.
week2-recall-ask = ¿Esa jugada ganó por ser buena, o porque yo jugué mal? ¿Cómo podemos saberlo?
week2-recall-listen = Una partida no demuestra nada. Hay que saber qué hacer ante cada respuesta.
week2-label-do = Marquen entre todos la *hoja A*, desde abajo. G y P se refieren a quien le toca
    jugar.
week2-label-ask = ¿Qué tarjeta podemos marcar ahora? ¿Por qué a G le basta una flecha, y P las
    necesita todas?
week2-label-listen = Tú eliges tu jugada, así que basta una flecha buena. { $summary }
week2-halves-do = Media clase hace la *hoja B*, y media la *hoja C*. Las parejas rápidas, las dos.
week2-halves-ask = ¿En qué tarjetas anteriores se puede convertir esta? ¿Hay algo más rápido que
    probar todas las jugadas?
week2-halves-listen = Buscar solo cómo llegar a una P. { $thirty } { $thirty_six }
week2-share-do = Una pareja de cada mitad dibuja sus tarjetas con P para la clase.
week2-share-ask = ¿Qué tienen en común las P del 36? ¿Por qué ninguna jugada lleva de una P a otra?
week2-share-listen = { week2-lost } Si hay una jugada hacia una P, la tarjeta es G.
week2-puzzles-do = Empiecen los acertijos de la *hoja D*. El resto queda de tarea.
week2-puzzles-ask = ¿Qué P podrías dejar? ¿Podría ganar también otra jugada?
week2-puzzles-listen = Buscar una forma que ya sabemos que pierde. { $several }
week2-tournament-do = Las parejas juegan el torneo de la *hoja E* y llevan el marcador.
week2-tournament-ask = ¿Ya viste este tablero con otro disfraz? ¿Por qué es justo cambiar quién
    empieza?
week2-tournament-listen = { $twins } Si se juega bien, quién empieza decide quién gana.
week2-exit-ask = ¿Puedes decir qué P dejas?
week2-exit-listen = Al elegir el *{ $answer }* quedan dos filas que se diferencian en una ficha.
week2-summary = Con el { $n }, { $lost } de las { $cards } tarjetas son P, y gana el *{ $answer }*.
week2-one-answer = Aquí cada acertijo tiene una sola respuesta.
week2-several-answers = Gana más de una jugada en: { $numbers }.
week2-twin = { $twin } es como { $known }
week2-no-twins = Cuando queden pocas fichas, buscar una tarjeta de hoy.
