title: A coached game
about: A whole game against an easy bot, with tips and hints.
sprite: apiary/faction.svg
coached: true
table: {players: 2, seed: 4}
