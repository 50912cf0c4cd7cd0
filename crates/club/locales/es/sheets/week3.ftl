## Sheets: week 3

week3-question = ¿Qué es el tablero, en realidad?
week3-own-boards = Tus tableros van en la hoja A.
week3-a-title = Con cualquier número
week3-a-about = Tableros como 1 a 12, donde quien empieza puede perder
week3-a-key = A. { week3-a-title }
week3-b-title = Dibuja el tablero
week3-b-about = Unir los números con sus múltiplos, y descubrir los conjuntos ordenados
week3-b-key = B. { week3-b-title }
week3-c-title = Crea un tablero
week3-c-about = Buscar números para un dibujo, y luego inventar otro
week3-c-key = C. { week3-c-title }
week3-d-title = Jueguen con montones
week3-d-about = El juego del Nim, dentro de 1, 2, 4, 8, 3, 9, 5
week3-d-key = D. { week3-d-title }
week3-e-title = Equilibra los montones
week3-e-about = La regla para ganar al Nim, y cinco acertijos
week3-e-key = E. { week3-e-title }
week3-f-about = Seis por página, con montones por descubrir
week3-diamond = Un rombo
week3-tree = Un árbol
week3-bow-tie = Una mariposa
week3-cube = Un cubo
week3-games-task = Sirve cualquier lista de números. Tachen un número y todos sus múltiplos; pierde
    quien tenga que elegir el 1. Jueguen dos veces en cada tablero, cambiando quién empieza.
week3-games-ask = ¿En qué tableros prefieres no empezar? ¿Cómo ganarías?
week3-key-reply = al { $taken } con *{ $answer }*
week3-key-replies = En { $board }, responde { $replies }.
week3-lines-task = Traza una línea desde cada número hasta cada uno de sus múltiplos, pero sin
    atajos: si el 2 está unido al 4 y el 4 al 8, no hace falta una línea del 2 al 8.
week3-poset = Dibujaste un *conjunto parcialmente ordenado*. Está ordenado, porque hay líneas que
    suben del 2 al 12. Pero solo en parte, porque no hay líneas que suban del 4 al 6, ni del 6 al 4.
week3-lines-question = *Tapa los números. ¿Todavía puedes saber qué tacha una jugada? ¿Cómo?*
week3-key-lines = Una jugada tacha una ficha y todas aquellas a las que se llega subiendo por las
    líneas. Así que las líneas son todo el juego, y los números son solo nombres.
week3-build-task = Escribe un número distinto en cada ficha. Un número tiene que dividir a otro *justo cuando* se puede subir por las líneas hasta él. Luego jueguen: ¿puede ganar quien empieza?
week3-build-move = Primera jugada ganadora, si la hay:
week3-own = El tuyo
week3-own-note = Empieza por el 1. Luego reta a otra pareja.
week3-key-build = También sirven otros números, y las fichas ganadoras quedan en los mismos lugares.
    Esto funciona siempre: dale a cada ficha el mínimo común múltiplo de las que tiene debajo,
    multiplicado por un primo que no se haya usado.
week3-key-second = Mejor no empezar
week3-key-take = Elige { $answer }
week3-heaps-task = Las potencias de cada primo forman un *montón*. ¿Cuántos montones puede cambiar
    una jugada? Jueguen dos veces en cada tablero, cambiando quién empieza. ¿Prefieres empezar o no?
week3-balance-task = Cada fila es un montón, y el 1 no está en el dibujo. Te toca. ¿Puedes ganar?
week3-balance-rule = Separa cada montón en paquetes de *4*, *2* y *1*, sin repetir ninguno, y
    márcalos. Los montones están *en equilibrio* si cada columna tiene un número par de
    marcas.{ new-line }*Deja los montones en equilibrio en cada jugada, y ganarás.*
week3-balance-example = La columna 4 es impar. Elige *{ $answer }*: quedan { $sizes }.
week3-balance-move = ¿Ya están en equilibrio? Si no, elige
week3-key-heaps = Montones
week3-key-bundles = En paquetes
week3-key-balanced = *ninguna*: ya están en equilibrio
week3-exit-sizes = ¿Cuánto mide cada montón?
week3-exit-poset = Con tus palabras, ¿qué es un conjunto parcialmente ordenado?
week3-key-exit = Los montones tienen { $sizes } fichas. *Elige el { $answer }*, y quedan { $left }.
    En un conjunto parcialmente ordenado unas cosas están por encima de otras, pero puede haber dos
    sin que ninguna esté por encima de la otra.
week3-before = *Copia* las hojas A a E para cada pareja, y recorta una tarjeta final (F) por
    estudiante. Reparte cada hoja en su momento: la E revela la D.
week3-after = *En pantalla:* escribe 1..12 en la casilla del número. En { explore-title } están
    “{ build-title }” y { nim-title }{ new-line }*Si preguntan:* los dibujos son diagramas de
    Hasse. El cubo también representa los subconjuntos de tres cosas. Los paquetes son las cifras
    binarias del tamaño de un montón.
week3-play-do = Escribe los números del 1 al 12 y juega contra la clase con la regla de siempre.
week3-play-ask = ¿En qué se diferencia de los divisores de 12? ¿Qué se tacha al elegir el 7?
week3-play-listen = Ningún número es múltiplo de todos los demás. (Se gana empezando con *{ $answer }*.)
week3-pairs-do = Las parejas juegan con { $boards } en la *hoja A*.
week3-pairs-ask = ¿Siempre es mejor empezar? ¿Qué hacía falta para el robo de estrategia?
week3-pairs-listen = { $who } El robo necesita un número que todas las jugadas tachen.
week3-lines-do = Empiecen entre todos las líneas de la *hoja B*. Di *conjunto ordenado* cuando ya
    hayan dibujado uno.
week3-lines-ask = ¿El 6 está encima del 4? ¿Podríamos jugar sin números? ¿Qué más está ordenado solo
    en parte?
week3-lines-listen = Ser mayor no es estar encima. Las líneas son todo el juego. Árboles
    genealógicos; calcetines antes que zapatos.
week3-build-do = Las parejas numeran los dibujos de la *hoja C* y construyen un tablero para otra
    pareja.
week3-build-ask = ¿Por qué 6 y 12 no pueden ir arriba en la mariposa? ¿Se puede numerar cualquier
    dibujo?
week3-build-listen = 6 divide a 12, pero no los une una línea. Un primo nuevo para cada ficha la
    mantiene aparte: todo conjunto ordenado con una sola ficha abajo es un tablero.
week3-heaps-do = Las parejas juegan la *hoja D*. Diles que es el Nim: se quita lo que se quiera de
    un montón, y gana quien quita lo último.
week3-heaps-ask = ¿Cómo se gana con dos montones? ¿Quién gana con montones de { $sizes }?
week3-heaps-listen = Igualar los dos montones y luego copiar. En el último tablero, no empezar: tras
    cualquier jugada se pueden dejar dos montones iguales.
week3-balance-do = Resuelvan el ejemplo de la *hoja E*. Las parejas hacen el resto y lo comprueban
    jugando.
week3-balance-ask = ¿Puede una jugada mantener el equilibrio? Si no lo hay, ¿siempre se puede
    conseguir?
week3-balance-listen = Una jugada cambia una fila, así que alguna columna queda impar. Para
    equilibrar, se reduce un montón con marca en la mayor columna impar.
week3-exit-ask = ¿Qué números van en un mismo montón?
week3-exit-listen = Las potencias de un primo. Al elegir el *{ $answer }* quedan { $sizes }.
