## Strategies

strategies-title = Estrategias
strategies-blurb = Intenta ganarle a la computadora perfecta. Después mira la idea que lo logra.
strategies-mirrored = La regla al revés está activada. Estos pasos se juegan con la regla normal.
strategies-lead = La computadora nunca se equivoca. Pero si empiezas tú, con la idea correcta le ganas.
strategies-read = Hecho: { $idea }
strategies-all-won = Hecho: ganaste con { $won }
strategies-try = Prueba con { $next }
strategies-some-won = Ganaste con { $won }. Prueba con { $next }
strategy-bad-moves = Algunas jugadas de este enlace no se pueden hacer.
strategy-number = Número
strategy-again = Otra vez
strategy-show-idea = Ver la idea
strategy-all = Los pasos
strategy-now-try = Ahora con el { $n }
strategy-mirrored = { $task } Aquí no se usa la regla al revés.
lesson-board-won = { $n }, ganado
strategy-next = Siguiente paso
strategy-hunt = Busca patrones
lesson-try-it = Pruébalo

## Strategies: the steps

step-one-prime-title = Un solo primo
step-one-prime-task = Cada uno de estos números se forma con un solo primo. ¿Puedes ganarle a la computadora perfecta?
step-one-prime-idea = Elige el primo
step-one-prime-1 = 16 = 2·2·2·2. Aquí todos los números, menos el 1, son múltiplos de 2.
step-one-prime-2 = Así que elige el 2. Solo queda el 1: ganaste en una jugada.
step-one-prime-3 = Funciona con cualquier potencia de un primo. Con el 27, elige el 3.
step-two-rows-title = Un segundo primo
step-two-rows-task = Estos números tienen un segundo primo, una sola vez. Busca un plan que gane en los tres.
step-two-rows-idea = Deja uno más en la fila de abajo
step-two-rows-1 = Los divisores de 24 forman dos filas. La de arriba es la de abajo multiplicada por 3.
step-two-rows-2 = Elige el 24. Ahora la fila de abajo tiene justo uno más, como un escalón.
step-two-rows-3 = Cualquier jugada rompe el escalón. Aquí tu rival eligió el 8 y las filas quedaron iguales.
step-two-rows-4 = Siempre puedes arreglarlo. Elige el 12 y la fila de abajo vuelve a tener uno más.
step-two-rows-5 = Si tu rival corta la fila de arriba, la de abajo queda demasiado larga.
step-two-rows-6 = Entonces corta tú la de abajo, y vuelve el escalón.
step-two-rows-7 = Sigue así. El escalón más pequeño es el 1 solo, y le toca a tu rival.
step-mirror-title = Tableros cuadrados
step-mirror-task = Cada número tiene dos primos, repetidos el mismo número de veces. ¿Hay un plan que sirva para los tres?
step-mirror-idea = Haz dos brazos y juega en espejo
step-mirror-1 = 100 = 2·2·5·5, así que sus divisores forman un cuadrado.
step-mirror-2 = Elige 2 × 5 = 10. Quedan dos brazos igual de largos.
step-mirror-3 = Una jugada solo puede acortar un brazo. Aquí tu rival eligió el 4.
step-mirror-4 = Haz lo mismo en el otro brazo: elige el 25. Los brazos vuelven a ser iguales.
step-mirror-5 = Siempre que tu rival pueda jugar, tú también podrás. Así que el 1 será para tu rival.
step-take-n-title = ¿Siempre elegir N?
step-take-n-task = Una amiga dice: “Empieza con el número más grande. Siempre gana”. Compruébalo con estos.
step-take-n-idea = Muchas veces no es siempre
step-take-n-1 = Con el 24, elegir N gana. Gana con 86 de los 99 números del 2 al 100.
step-take-n-2 = Pero pruébalo con el 36.
step-take-n-3 = Tu rival elige el 6 y desde ahí te copia en espejo. Con el 36, solo gana el 6.
step-take-n-4 = También falla con el 72, donde solo gana el 12. Basta un ejemplo para tumbar una regla.
step-stealing-title = Empieza tu rival
step-stealing-task = Esta vez empieza la computadora. ¿Puedes ganarle con alguno de estos números?
step-stealing-idea = Quien empieza puede robar cualquier plan
step-stealing-1 = ¡No se puede! Quien empieza puede ganar con cualquier número mayor que 1. Veamos por qué.
step-stealing-2 = Imagina que eliges solo N. Si esa jugada es ganadora, gana quien empieza.
step-stealing-3 = Si no lo es, el rival tiene que tener una respuesta ganadora. Aquí es el 6.
step-stealing-4 = ¡Pues róbasela y juégala tú primero! También tacha N, así que el tablero queda igual.
step-stealing-5 = En los dos casos, quien empieza tiene una jugada ganadora. ¡Pero esta demostración no dice cuál!
step-three-primes-title = Tres primos
step-three-primes-task = Estos números usan el 3 una vez, el 5 una vez y el 2 una o más. Un solo plan gana en los tres.
step-three-primes-idea = Cuenta cuatro filas
step-three-primes-1 = El 60 tiene cuatro filas. Empiezan con 1, 3, 5 y 15, y a cada paso el número se duplica.
step-three-primes-2 = Elige N. La fila del 15 tiene uno menos que las otras tres, que son iguales. A eso lo llamamos escalón.
step-three-primes-3 = Si tu rival corta la fila del 15, el escalón queda muy alto. Aquí eligió el 30.
step-three-primes-4 = Corta la fila del 1 hasta que tenga uno más que la del 15. Elige el 4 y vuelves a tener un escalón.
step-three-primes-5 = ¿Y si hubiera elegido el 6? Entonces necesitas una segunda figura.
step-three-primes-6 = Elige el 10. La fila del 1 tiene uno más que las del 3 y el 5 juntas: 3 = 1 + 1 + 1.
step-three-primes-7 = Y la fila del 15 mide lo mismo que la más corta de esas dos. Si pasan las dos cosas, es una balanza.
step-three-primes-8 = Si dejas un escalón o una balanza, tu rival no puede dejarte ni escalón ni balanza. Aquí eligió el 3.
step-three-primes-9 = Pero después tú siempre puedes hacer uno de los dos. Elige el 4 y tienes una balanza: 2 = 0 + 1 + 1.
step-three-primes-10 = La balanza más pequeña es el 1 solo, y le toca a tu rival. El mismo plan gana con el 30 y el 120.
step-open-title = Todos los números
step-open-task = Ya sabes que hay una jugada ganadora. ¿Puedes encontrarla?
step-open-idea = Nadie lo sabe
step-open-1 = Con el 360, solo gana el 6. La computadora lo sabe porque razona hacia atrás por todas las posiciones.
step-open-2 = Con el 720 ganan el 15 y el 20. Con números muy grandes, ninguna computadora puede revisarlas todas.
step-open-3 = Nadie ha encontrado una regla que sirva para todos los números. Es un problema abierto. ¡Quizá lo resuelvas tú!
