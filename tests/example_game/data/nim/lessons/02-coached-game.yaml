title: A coached game
about: Play an easy bot, with tips and hints.
sprite: title/mascot.svg
coached: true
table: {}
