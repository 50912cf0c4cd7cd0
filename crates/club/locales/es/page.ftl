## Every screen

brand = Nim de divisores
page-title = { $screen } · { brand }
page-description = Elijan un número, escriban sus divisores y táchenlos por turnos.
masthead-label = Menú principal
masthead-explore = Explorar
masthead-print = Imprimir
masthead-language = Idioma
masthead-projector = Proyector
projector-on = Modo proyector. Escribe un número y presiona Enter para elegirlo.
page-unknown = Este enlace lleva a una página que no está aquí.
button-copy = Copiar
button-new-game = Nueva partida
button-options = Opciones
button-review = Repasar
button-back-to-game = Volver a la partida

## Notices

notices-label = Avisos
connected-again = Ya volvió la conexión.
notice-ok = Entendido
notice-stop = Parar
notice-away = No hay conexión con el servidor. Tu partida está a salvo. Lo intentamos de nuevo…
notice-crashed = Este dispositivo no pudo calcularlo. Tu partida está a salvo.
notice-refused = El servidor no lo aceptó (código { $status }).

## The board

board-label = Tablero
board-type-label = Escribe una jugada y presiona Enter
board-type-placeholder = Tu jugada
preview-poison = Cuidado: quien elija el { $number } pierde.
preview-move = { $count ->
    [0] El { $number } no tacharía ningún otro número.
    [one] El { $number } también tacharía el { $others }.
   *[other] El { $number } también tacharía { $others }.
}
preview-tap-again = { $preview } Tócalo otra vez para elegirlo.
tile-avoid = EVÍTALO
tile-poison = el que hay que evitar
tile-gone = { $taken ->
    [yes] elegido
   *[no] tachado
}
tile-gone-by = { $taken ->
    [yes] elegido por { $by }
   *[no] tachado por { $by }
}
tile-wins = gana
views-label = Vista
views-list = Lista
views-grid = Cuadrícula
views-lattice = Red
views-explained = { $view ->
    [grid] En la cuadrícula, cada paso a la derecha o hacia arriba multiplica por un primo.
    [lattice] En la red, cada línea sube de un número a uno de sus múltiplos.
   *[list] Los números van de menor a mayor.
}

## Picking a number

home-title = Elige un número
home-box-label = Tu número, una lista de números o el código de una partida
home-box-placeholder = El que quieras
home-is-code = Es el código de una partida.
home-start = Empezar
home-ladder = ¿Es tu primera vez? Empieza con el 6 y ve avanzando.
home-how-to-play = Cómo se juega
home-rule-list = Escriban todos los divisores del número.
home-rule-turns = { $mirrored ->
    [yes] Por turnos, tachen un número y todos sus divisores.
   *[no] Por turnos, tachen un número y todos sus múltiplos.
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

## Listing the divisors

listing-title = Escriban los divisores de { $n }
listing-complete = { $count ->
    [one] ¡Sí, ya están todos! El { $n } tiene { $count } divisor.
   *[other] ¡Sí, ya están todos! El { $n } tiene { $count } divisores.
}
listing-task = Un divisor cabe en { $n } sin que sobre nada. ¿Cómo sabrán que ya los tienen todos?
listing-remove = { $number }, quitar
listing-removed = Se quitó el { $number }.
listing-added = Agregaron { $numbers }.
listing-label = Su lista
listing-box-label = Divisores para agregar
listing-box-placeholder = Un divisor
listing-add = Agregar
listing-empty = Primero escriban un divisor.
listing-more = Dime más
listing-done = Ya están todos
listing-play = ¡A jugar!
listing-skip = Saltar la lista

## Playing. $who is you, computer or person, and $name is what a person is called

player-computer = La computadora
player-waiting = { $who ->
    [you] Tú
    [computer] Computadora
   *[person] { $name }
}
player-after-by = { $who ->
    [you] ti
    [computer] la computadora
   *[person] { $name }
}
player-turn = { $who ->
    [you] Te toca
    [computer] Juega la computadora
   *[person] Le toca a { $name }
}
player-to-move = { $who ->
    [you] Juegas tú
    [computer] Juega la computadora
   *[person] Le toca a { $name }
}
player-wins = { $who ->
    [you] Ganaste
    [computer] Gana la computadora
   *[person] Gana { $name }
}
player-score = Partidas ganadas: { $count }
match-won = { $who ->
    [you] ¡Ganaste!
    [computer] ¡Gana la computadora!
   *[person] ¡Gana { $name }!
}
match-ask-again = { $nudge } Pide otra pista para ver cómo.
match-resume = Que juegue la computadora
match-wait = Le toca a la computadora.
match-halted = La computadora dejó de pensar.
match-thinking = Pensando
match-hinting = Buscando una pista
play-title = Partida con { $n }
play-hint = Pista
play-share = Compartir
play-undo = Deshacer
play-redo = Rehacer
finale-rematch = Revancha
finale-more = Más
finale-next = Ahora el { $n }

## Options

options-opponent = Rival
options-two-players = Dos jugadores
options-computer = Con la computadora
options-level = Nivel
options-easy = Fácil
options-medium = Medio
options-hard = Difícil
options-perfect = Perfecto
options-swapped = { $computer ->
    [yes] Empieza la computadora
   *[no] Empieza Jugador 2
}
options-mirrored = Regla al revés
options-mirrored-meaning = Cada jugada tacha divisores, y pierde quien elija el número más grande.
options-name = Nombre
options-note = { $playing ->
    [yes] Los nombres se quedan en este dispositivo. Si cambias la regla o quién empieza, la partida vuelve a comenzar.
   *[no] Los nombres se quedan en este dispositivo.
}
options-earlier = Partidas anteriores
options-done = Listo

## Setting up a position

set-up-title = Armar una posición
set-up-label = Números de la posición
set-up-start = Empezar desde aquí
set-up-all-on = Poner todos
set-up-cancel = Cancelar
set-up-one-stays = El 1 siempre está en el tablero.
set-up-task = { $count ->
    [one] Toca un número para quitarlo o volver a ponerlo. La posición tiene { $count } número.
   *[other] Toca un número para quitarlo o volver a ponerlo. La posición tiene { $count } números.
}
set-up-usual-rule = Se jugará con la regla de siempre.

## The review

review-title = Repaso: { $n }
review-reply = Responder con el { $number }
review-previous = Anterior
review-next = Siguiente
review-find-better = Buscar una mejor
review-take-back = Deshacer
review-play-on = Seguir desde aquí
review-retry = Intentar de nuevo
review-backwards = Razonar hacia atrás
review-same = ¿El mismo juego?
review-analysis = Análisis
review-judging = Revisando las jugadas
review-analysing = Analizando
review-stopped = Se detuvo.
review-moves = Jugadas
review-move = { $who ->
    [you] Jugada { $turn }: elegiste el { $number }
    [computer] Jugada { $turn }: la computadora eligió el { $number }
   *[person] Jugada { $turn }: { $name } eligió el { $number }
}
review-changed-hands = { $verdict }: la victoria cambió de manos
review-verdict = { $who ->
    [you] Jugada { $turn }, tuya. { $reason }
    [computer] Jugada { $turn }, de la computadora. { $reason }
   *[person] Jugada { $turn }, de { $name }. { $reason }
}
review-trying = { $who ->
    [you] Probamos una jugada tuya. { $reason }
    [computer] Probamos una jugada de la computadora. { $reason }
   *[person] Probamos una jugada de { $name }. { $reason }
}
review-badges = { $summary } Las etiquetas dicen cuántas jugadas faltan para el final.
review-seek = Aquí había una jugada mejor que el { $number }. ¿La encuentras?
review-no-move = { $ending } No hay nada que jugar.
review-start = Así empezó la partida. Elige cualquier número para probarlo. Tu partida se queda como estaba.
tile-loses = pierde
tile-wins-in = { $count ->
    [one] gana en { $count } jugada
   *[other] gana en { $count } jugadas
}
tile-loses-in = { $count ->
    [one] pierde en { $count } jugada
   *[other] pierde en { $count } jugadas
}
tile-badge = en { $count }

## A number too large to play on

too-big-title = { $n } es demasiado grande para jugar aquí
too-big-some = Estos son los primeros { $shown } de { $count }.
too-big-all = Aquí están los { $count }.
too-big-more = Mostrar más
too-big-another = Elegir otro número
too-big-list = Ver sus divisores
too-big-solve = Preguntar quién gana
too-big-solving = Resolviendo

## Sharing

share-title = Compartir una partida
share-result = El enlace
share-code = Código de la partida
share-copy-code = Copiar el código de la partida
share-how = En otro dispositivo, abre el juego y escribe este código donde va el número.
share-link = Enlace
share-copy-link = Copiar el enlace
share-qr = Código QR del enlace
share-only-here =
    Este enlace solo funciona en este dispositivo. Para tener un código QR, escribe una dirección pública.
share-set-address = Escribir una dirección pública
share-address = Dirección pública
share-address-placeholder = Donde los demás abren el juego
share-address-fault = Eso no es una dirección web, así que no se usa.
share-form = Qué abre el enlace
share-what = Qué compartir
share-so-far = Esta partida
share-fresh = Una nueva
share-number = Número
share-number-placeholder = Déjalo vacío y ellos eligen
share-number-fault = Aquí va un número, no un enlace.
share-no-number = Primero elige un número
share-bad-number = Primero corrige el número
share-settings = Ajustes
share-change = Cambiar los ajustes
share-level = Con la computadora: nivel { level-name }
share-listing = Escribir primero los divisores
share-hints = Pistas
share-no-hints = Sin pistas
share-no-undo = Sin deshacer
share-back = Volver
share-open = Abrirlo
share-copied = Copiado.
share-copy-by-hand = Ya está seleccionado. Cópialo del recuadro.

## A picture of the board

picture-label = Imagen
picture-drawing = Dibujando
picture-task = Para una diapositiva, copia la imagen o guárdala.
picture-alt = El tablero, tal como se copiará o se guardará
picture-copied = Copiada. Pégala en una diapositiva.
picture-copy-by-hand = Este navegador no deja copiarla. Haz clic derecho en la imagen o mantenla presionada.
picture-failed = Este navegador no pudo hacer la imagen.
picture-close = Cerrar
picture-save = Guardar { $format }
picture-saved = Busca { $file } en tus descargas.

## The Print screen

print-title = Imprimir para una hora de club
print-weeks = Semana
print-week = Semana { $week }
print-numbers = Números para jugar, como 12, 30, 36
print-numbers-placeholder = Vacío para usar los sugeridos
print-boards = Otros tableros, como 1 a 20
print-boards-placeholder = Sepáralos con punto y coma
print-paper = Papel
print-letter = Carta
print-seed = Semilla
print-seed-meaning = Con otra semilla salen otros acertijos, y hay que descargar sus soluciones.
print-mirrored = Regla al revés: se tachan los divisores
print-pack = Descargar el cuadernillo
print-key = Descargar las soluciones
print-parts = { $whole ->
    [yes] El cuadernillo es para los estudiantes. Las soluciones traen un plan de una página y todas las respuestas.
   *[no] El cuadernillo es para los estudiantes. Las soluciones traen las respuestas de estas hojas.
}
print-making = { $part ->
    [key] Preparando las soluciones
   *[pack] Preparando el cuadernillo
}
print-saved = Abre { $file } desde tus descargas para imprimirlo.
print-sheets = Hojas para imprimir
print-untick = Desmarcar todas
print-tick = Marcar todas

## About the game

about-title = Sobre el juego
about-rules = Las reglas
about-rules-usual =
    Elijan un número y escriban juntos todos sus divisores: los números que caben en él sin que sobre nada.
    Después jueguen por turnos. En tu turno, elige uno de los números que quedan y táchalo junto con todos sus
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
