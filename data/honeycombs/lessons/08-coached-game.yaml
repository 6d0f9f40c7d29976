title: A coached game
about: A short race against a slow bot, with tips and hints.
sprite: honeycombs/hive.svg
help: none
coached: true
table: {options: {tiles: 7, rounds: 1}, seed: 1}
