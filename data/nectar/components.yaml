# The Nectar box. The pictures are this project's own design.
version: 1
game: nectar

# A cell is [q, r]: q grows to the east, and r to the south-east.
# A sprite is an SVG, PNG or JPEG file beside this one. The names below are built into the program.
meadow:  # The open board, all in one piece.
  sprite: nectar/meadow.svg
  cells: [
                    [0, -3], [1, -3], [2, -3], [3, -3],
              [-1, -2], [0, -2], [1, -2], [2, -2], [3, -2],
         [-2, -1], [-1, -1], [0, -1], [1, -1], [2, -1], [3, -1],
      [-3, 0], [-2, 0], [-1, 0], [0, 0], [1, 0], [2, 0], [3, 0],
           [-3, 1], [-2, 1], [-1, 1], [0, 1], [1, 1], [2, 1],
                [-3, 2], [-2, 2], [-1, 2], [0, 2], [1, 2],
                    [-3, 3], [-2, 3], [-1, 3], [0, 3],
  ]

# Cells of the meadow where nectar appears.
fields:
  black: {sprite: nectar/field-black.svg, cells: [[2, 0], [-2, 2], [0, -2]]}
  gold: {sprite: nectar/field-gold.svg, cells: [[0, 2], [-2, 0], [2, -2]]}
  centre: {sprite: nectar/field-centre.svg, cells: [[0, 0]]}

# Turns go round the combs in this order. Each touches the meadow, and `faces` a field.
comb: {sprite: nectar/comb.svg}
combs:
  a: {faces: black, cells: [[4, -1], [4, 0], [3, 1]]}
  b: {faces: gold, cells: [[1, 3], [0, 4], [-1, 4]]}
  c: {faces: black, cells: [[-3, 4], [-4, 4], [-4, 3]]}
  d: {faces: gold, cells: [[-4, 1], [-4, 0], [-3, -1]]}
  e: {faces: black, cells: [[-1, -3], [0, -4], [1, -4]]}
  f: {faces: gold, cells: [[3, -4], [4, -4], [4, -3]]}

bees:  # Seen from above, flying east.
  amber: {sprite: bees/amber.svg}
  coral: {sprite: bees/coral.svg}
  sky: {sprite: bees/sky.svg}
  mint: {sprite: bees/mint.svg}
  violet: {sprite: bees/violet.svg}
  pearl: {sprite: bees/pearl.svg}

# By value. `count` is how many are in the box, which matters in the resources game.
tokens:
  1: {sprite: nectar/token-1.svg, count: 15}
  2: {sprite: nectar/token-2.svg, count: 12}
  4: {sprite: nectar/token-4.svg, count: 5}

# What the faces of the die bring. The others bring nothing. `token` is a value from `tokens`,
# and one is laid on the cells of each of `fields`.
dice:
  usual:
    1: {token: 1, fields: [black]}
    2: {token: 2, fields: [gold]}
    4: {token: 4, fields: [centre]}
  crowded:
    1: {token: 1, fields: [black, gold]}
    2: {token: 2, fields: [black, gold]}
    4: {token: 4, fields: [centre]}

# `combs` names the fields that a player's comb may face, and `bees` the cells of it that start with
# a bee, counted from 1.
variants:
  standard: {die: usual, combs: [black], bees: [1, 2, 3]}
  fast: {die: usual, combs: [gold], bees: [1, 2, 3]}
  resources: {die: usual, combs: [black], bees: [1, 2, 3]}
  multiplayer: {die: crowded, combs: [black, gold], bees: [1, 3]}

target: 10  # points to bank
stall: 40   # rounds with nothing banked that end the game
