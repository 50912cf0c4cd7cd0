## Picking a number

home-title = Elige un número
home-box-label = Tu número, una lista de números o el código de una partida
home-box-placeholder = El que quieras
home-is-code = Es el código de una partida.
home-start = Empezar
home-question = ¿Juegas a solas o con alguien?
home-alone = A solas
home-alone-means = Contra la computadora
home-friend = Con alguien
home-friend-means = Por turnos, aquí mismo
home-know-the-game = ¿Ya sabes jugar? Elige un número.
home-ladder = { $count ->
    [0] Empieza con el { $next } y ve avanzando.
   *[other] ¡Vas muy bien! Sigue el { $next }.
}
home-ladder-done = ¡Ya los hiciste todos! Ahora prueba con el número que quieras.
home-ticked = { $won ->
    [yes] { $n }, ganado
   *[no] { $n }, jugado con alguien
}
home-for-leaders = Para docentes:
home-how-to-play = Cómo se juega
home-rule-list = Escribe todos los divisores del número.
home-rule-turns = { $mirrored ->
    [yes] En tu turno, tacha un número y todos sus divisores.
   *[no] En tu turno, tacha un número y todos sus múltiplos.
}
home-rule-end = { $mirrored ->
    [yes] Pierde quien tenga que elegir el número más grande.
   *[no] Pierde quien tenga que elegir el 1.
}
home-example = { $mirrored ->
    [yes] Un ejemplo con el 28. Al elegir el 2 también se tachó el 1. Al elegir el 14 también se tachó el 7.
   *[no] Un ejemplo con el 28. Al elegir el 14 también se tachó el 28. Al elegir el 2 también se tachó el 4.
}
home-class-link = Enlace para la clase
home-about = Sobre el juego
home-download = Descargar para jugar sin internet

## A number too large to play on

too-big-title = { $n } es demasiado grande para jugar aquí
too-big-some = Estos son los primeros { $shown } de { $count }.
too-big-all = Aquí están los { $count }.
too-big-more = Mostrar más
too-big-another = Elegir otro número
too-big-list = Ver sus divisores
too-big-solve = Preguntar quién gana
too-big-solving = Resolviendo

## About the game

about-title = Sobre el juego
about-rules = Las reglas
about-rules-usual =
    Elige un número y escribe todos sus divisores: los números que caben en él sin que sobre nada.
    Después se juega por turnos. En tu turno, elige uno de los números que quedan y táchalo junto con todos sus
    múltiplos. Pierde quien tenga que elegir el 1.
about-rules-mirrored =
    Con la regla al revés, cada jugada tacha los divisores de un número, y pierde quien tenga que elegir el
    más grande.
about-names = ¿Cómo se llama en realidad?
about-names-text =
    Es el juego de los divisores, de Schuh. Cuando el número tiene dos factores primos, es el Chomp de Gale,
    que se juega con una tableta de chocolate. El “Divisor Nim” de Project Euler es otro juego.
about-keys = Teclas
about-key-arrows = Tab, flechas
about-use-arrows = Recorre los números y mira qué tacharía cada uno.
about-key-enter = Enter, espacio
about-use-enter = Elige el número que está señalado.
about-key-digits = Cifras y luego Enter
about-use-digits = Escribe una jugada. Retroceso la corrige y Esc la borra.
about-key-pages = Izquierda, derecha, Re Pág, Av Pág
about-use-pages = Avanza o retrocede en un repaso o en una lección.
about-key-undo = Ctrl+Z, Ctrl+Y
about-use-undo = Deshace y rehace.
about-key-letters = Letras
about-use-letters = En modo proyector, cada botón muestra la letra que lo presiona.
about-key-escape = Esc
about-use-escape = En modo proyector, sale de un recuadro de texto para que funcionen las letras.
about-data = Tus datos
about-data-text =
    No hay cuentas y no se envía nada a nadie más. Cada partida vive en su enlace. Los nombres y tus avances
    se quedan en este dispositivo.
