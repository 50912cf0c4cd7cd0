## Notices

connected-again = Ya hay conexión otra vez.
