## Playing

game-instructions = { $mirrored ->
    [yes] En cada turno se tacha un número y todos sus divisores. Pierde quien tenga que elegir el
        { $poison }.
   *[no] En cada turno se tacha un número y todos sus múltiplos. Pierde quien tenga que elegir el
        { $poison }.
}
move-refused-at = Jugada { $turn }: { $error }
move-after-poison = La partida terminó: ya se eligió el { $poison }.
move-taken-already = El { $value } ya se eligió.
move-went-with = El { $value } ya no está. Se tachó junto con el { $by }.
move-not-given = El { $name } no está en la posición de inicio.
move-made = { $you ->
    [yes] { $count ->
        [0] Elegiste el { $taken }.
        [one] Elegiste el { $taken } y tachaste también el { $others }.
       *[other] Elegiste el { $taken } y tachaste también { $others }.
    }
   *[no] { $count ->
        [0] { $name } eligió el { $taken }.
        [one] { $name } eligió el { $taken } y tachó también el { $others }.
       *[other] { $name } eligió el { $taken } y tachó también { $others }.
    }
}
game-poison-loses = Quien elige el { $poison } pierde.
game-only-poison-left = Solo queda el { $poison }.
game-nothing-to-undo = No hay nada que deshacer.
game-nothing-to-redo = No hay nada que rehacer.
game-is-over = La partida terminó.
game-needs-number = Elige un número.
game-listed-already = Los números de este tablero ya están en la lista.
game-list-first = Primero va la lista.
game-computers-turn = Le toca a la computadora.
game-not-computers-turn = No le toca a la computadora.
game-earlier-dropped = No había sitio para guardar una partida muy larga que dejaste. Su enlace todavía la abre.
game-none-earlier = No hay una partida anterior a la que volver.
game-no-review = No hay ningún repaso abierto.
way-back-same-board = Volver a la partida anterior
way-back = { $is_game ->
    [yes] Volver a tu partida con { $name }
   *[no] Volver a tu lista del { $name }
}
left-game = { $count ->
    [one] La partida con { $name }, { $count } jugada
   *[other] La partida con { $name }, { $count } jugadas
}
left-list = { $count ->
    [one] La lista del { $name }, { $count } número
   *[other] La lista del { $name }, { $count } números
}
in-force-swapped = { $computer ->
    [yes] Empieza la computadora
   *[no] Empieza el Jugador 2
}
in-force-level = Nivel: { level-name }
in-force-mirrored = Regla al revés
in-force-no-hints = Sin pistas
in-force-no-undo = Sin deshacer
in-force-view = Vista: { view-name }

## Playing. $who is you, computer, numbered (Player 1 or 2) or person, who is called $name

player-you = Tú
player-computer = La computadora
player-waiting = { $who ->
    [you] Tú
    [computer] Computadora
   *[person] { $name }
}
player-after-by = { $who ->
    [you] ti
    [computer] la computadora
    [numbered] el { $name }
   *[person] { $name }
}
player-turn = { $who ->
    [you] Te toca
    [computer] Juega la computadora
    [numbered] Le toca al { $name }
   *[person] Le toca a { $name }
}
player-to-move = { $who ->
    [you] Juegas tú
    [computer] Juega la computadora
    [numbered] Le toca al { $name }
   *[person] Le toca a { $name }
}
player-as-subject = { $who ->
    [numbered] El { $name }
   *[person] { $name }
}
player-wins = { $who ->
    [you] Ganaste
    [computer] Gana la computadora
    [numbered] Gana el { $name }
   *[person] Gana { $name }
}
player-score = Partidas ganadas: { $count }
match-won = { $who ->
    [you] ¡Ganaste!
    [computer] ¡Gana la computadora!
    [numbered] ¡Gana el { $name }!
   *[person] ¡Gana { $name }!
}
match-ask-again = { $nudge } Pide otra pista para verla.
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
   *[no] Empieza el Jugador 2
}
options-mirrored = Regla al revés
options-mirrored-meaning = Cada jugada tacha divisores, y pierde quien elija el número más grande.
options-name = Nombre
options-note = { $playing ->
    [yes] Los nombres se quedan en este dispositivo. Si cambias la regla o quién empieza, la partida
        vuelve a comenzar.
   *[no] Los nombres se quedan en este dispositivo.
}
options-earlier = Partidas anteriores
options-done = Listo
