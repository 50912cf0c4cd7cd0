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
week3-d-title = Juega con montones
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
week3-games-task = Sirve cualquier lista de números. Tacha un número y todos sus múltiplos; pierde
    quien tenga que elegir el 1. Juega dos veces en cada tablero, cambiando quién empieza.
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
week3-build-task = Escribe un número distinto en cada ficha. Un número tiene que dividir a otro *justo cuando* se puede subir por las líneas hasta él. Luego juega: ¿puede ganar quien empieza?
week3-build-move = Primera jugada ganadora, si la hay:
week3-own = El tuyo
week3-own-note = Empieza por el 1. Luego reta a otra pareja.
week3-key-build = También sirven otros números, y las fichas ganadoras quedan en los mismos lugares.
    Esto funciona siempre: dale a cada ficha el mínimo común múltiplo de las que tiene debajo,
    multiplicado por un primo que no se haya usado.
week3-key-second = Mejor no empezar
week3-key-take = Elige { $answer }
week3-heaps-task = Las potencias de cada primo forman un *montón*. ¿Cuántos montones puede cambiar
    una jugada? Juega dos veces en cada tablero, cambiando quién empieza. ¿Prefieres empezar o no?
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
week3-play-do = Juega con todos los números del 1 al 12, con la regla de siempre. Deja que empiece
    la clase.
week3-play-ask = ¿En qué se diferencia de los divisores de 12? ¿Qué se tacha al elegir el 7?
week3-play-listen = El 7 solo se tacha a sí mismo, y ningún número es múltiplo de todos los demás.
    Se gana empezando con *{ $answer }*.
week3-pairs-do = Las parejas juegan dos veces cada tablero de la *hoja A*, cambiando quién empieza.
week3-pairs-ask = ¿Siempre es mejor empezar?
week3-pairs-stuck = Empieza con 1, 2, 3, y prueba las dos primeras jugadas.
week3-pairs-quick = Pide un tablero propio en el que gane quien no empieza.
week3-lines-do = En la *hoja B*, se une cada número con sus múltiplos, sin atajos: del 2 al 4 y del
    4 al 8, pero no del 2 al 8. Empieza con la clase.
week3-lines-ask = ¿Podríamos jugar en el dibujo, sin ningún número?
week3-lines-listen = Sí: una jugada tacha una ficha y todo lo que se alcanza subiendo por las
    líneas. Un dibujo así es un *conjunto parcialmente ordenado*. Un árbol genealógico es otro.
week3-lines-stuck = Toma un número cada vez. Pregunta cuál es su doble, y cuál su triple.
week3-lines-quick = Pregunta qué más está ordenado solo en parte. (Vestirse: calcetines antes que
    zapatos, y el gorro cuando sea.)
week3-build-do = Las parejas numeran los dibujos de la *hoja C* y construyen un tablero para otra
    pareja.
week3-build-ask = ¿Se puede numerar cualquier dibujo? ¿Por qué 6 y 12 no pueden ir arriba en la
    mariposa?
week3-build-listen = 6 divide a 12, pero no los une una línea. Un primo nuevo para cada ficha la
    mantiene aparte: todo conjunto ordenado con una sola ficha abajo es un tablero.
week3-heaps-do = Las parejas juegan la *hoja D*, con la regla de siempre. Cada columna es un montón.
    Termina con el { $board }, con toda la clase.
week3-heaps-ask = ¿Cómo se gana con dos montones? ¿Quién gana con montones de { $sizes }?
week3-heaps-listen = Iguala los dos montones y luego copia. Con estos tres, no empieces: tras
    cualquier jugada puedes dejar dos montones iguales.
week3-heaps-stuck = Usa fichas de verdad. Empieza con dos montones de una, y luego con dos de dos.
week3-heaps-quick = Pide otros tres montones con los que gane quien no empieza. (1, 4 y 5, o 2, 4 y
    6.)
week3-balance-do = Resuelve con la clase el ejemplo de la *hoja E*. Las parejas hacen el resto y lo
    comprueban jugando.
week3-balance-ask = ¿Puede una jugada mantener el equilibrio? Si no lo hay, ¿siempre se puede
    conseguir?
week3-balance-listen = Una jugada cambia una fila, así que alguna columna queda impar. Para
    equilibrar, se reduce un montón con marca en la mayor columna impar.
week3-exit-ask = ¿Qué números van en un mismo montón? ¿Qué eliges?
week3-exit-listen = Las potencias de un primo. Al elegir el *{ $answer }* quedan { $sizes }.
week3-background = Los dibujos se llaman diagramas de Hasse. El cubo de la hoja C también representa
    los subconjuntos de tres cosas. Los paquetes de la hoja E son las cifras binarias del tamaño de
    un montón.
week3-play = Juega contra la clase del 1 al 12
week3-play-stuck = Cuenta a saltos del número elegido, y tacha cada número en el que caigas.
week3-play-quick = Pregunta qué números solo se tachan a sí mismos. (Del 7 al 12.)
week3-claim-equal = Quedan dos montones iguales. Demuestra que pierde quien va a jugar, sean del
    tamaño que sean.
week3-claim-balance = Demuestra la regla de la hoja E, para tres montones de hasta 7.
week3-claim-top = Un número de un tablero, que no es el 1, es múltiplo de todos los demás. Demuestra
    que quien empieza puede ganar. ¿Por qué falla tu demostración con 1, 2, 3?
week3-proof-equal = Una jugada los deja desiguales. Quita lo mismo del otro montón, y vuelven a ser
    iguales, pero menores. Así que quien responde siempre tiene jugada, y al final deja solo el 1.
week3-proof-balance = Una jugada cambia una fila, así que rompe el equilibrio. Para recuperarlo,
    toma un montón con marca en la mayor columna impar, y cambia sus marcas en todas las columnas
    impares. El montón queda menor, así que es una jugada. Sin fichas hay equilibrio, así que quien
    equilibra quita la última.
week3-proof-top = Si elegir ese número pierde ante una respuesta, empieza con ella. También tacha
    ese número, así que deja la misma posición. Con 1, 2, 3, ningún número lo tachan todas las
    jugadas.
