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
