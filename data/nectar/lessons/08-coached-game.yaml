title: A coached game
about: Race an easy bot to {components.target}, with tips and hints.
sprite: nectar/variant-standard.svg
coached: true
table: {players: 2, seed: 9}
