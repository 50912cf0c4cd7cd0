## Notices

connected-again = Connected again.
