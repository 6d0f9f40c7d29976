# The Honeycombs box. The tile faces are this project's own design.
version: 1
game: honeycombs

# A sprite is an SVG, PNG or JPEG file beside this one. The names below are built into the program.
front: {sprite: honeycombs/tile.svg}  # a tile's blank face
back: {sprite: honeycombs/back.svg}

symbols:  # what an edge can show, by the names that `tiles` uses
  crown: {sprite: honeycombs/crown.svg}
  flower: {sprite: honeycombs/flower.svg}
  drop: {sprite: honeycombs/drop.svg}
  hive: {sprite: honeycombs/hive.svg}
  leaf: {sprite: honeycombs/leaf.svg}
  bee: {sprite: honeycombs/bee.svg, wild: true}  # A wild symbol matches anything.

points:  # whole numbers, from -1000 to 1000
  match: 1      # for each matching joint
  core: 5       # for each tile matched on all six edges
  unused: -1    # for each tile that is not in the scored comb
  mismatch: -2  # for each tile removed because it mismatches

race:  # the variant in which everyone builds at once
  rounds: 3             # in a full game
  short_hands: [7, 13]  # offered beside an even share of all the tiles
  head_starts: [3, 5]   # tiles that a seat may be given already built
  pace: {easy: 12, normal: 7, hard: 4, slowed: 25}  # seconds that a bot takes over a tile

shared:  # the variant with one big comb
  hand: 3  # tiles that each player holds

puzzle:  # the variant for one seat
  short_hands: [7, 13, 19, 26]  # offered beside all the tiles

# Six symbols each, clockwise from the east edge. No two may be alike when turned.
# Moves name a tile by its place in this list, from 1.
tiles:
  - [crown, leaf, hive, crown, leaf, flower]
  - [bee, drop, hive, drop, leaf, hive]
  - [crown, leaf, drop, bee, crown, flower]
  - [drop, crown, flower, crown, leaf, hive]
  - [crown, drop, drop, leaf, crown, flower]
  - [hive, flower, crown, drop, flower, crown]
  - [leaf, hive, flower, crown, flower, hive]
  - [flower, drop, bee, hive, flower, leaf]
  - [drop, drop, hive, hive, crown, flower]
  - [bee, crown, leaf, crown, drop, flower]
  - [hive, hive, flower, crown, leaf, flower]
  - [leaf, crown, crown, hive, drop, drop]
  - [bee, crown, flower, crown, flower, drop]
  - [drop, crown, leaf, hive, flower, leaf]
  - [hive, flower, drop, leaf, drop, leaf]
  - [flower, crown, drop, hive, hive, bee]
  - [flower, crown, crown, leaf, hive, drop]
  - [crown, leaf, crown, leaf, bee, flower]
  - [leaf, bee, leaf, crown, crown, drop]
  - [drop, leaf, flower, hive, hive, leaf]
  - [crown, flower, bee, drop, leaf, leaf]
  - [drop, flower, hive, leaf, flower, leaf]
  - [flower, leaf, drop, crown, crown, hive]
  - [flower, leaf, bee, crown, leaf, drop]
  - [drop, hive, hive, bee, crown, drop]
  - [hive, flower, bee, crown, leaf, crown]
  - [crown, flower, leaf, leaf, bee, crown]
  - [drop, hive, drop, flower, bee, leaf]
  - [flower, crown, leaf, drop, hive, hive]
  - [crown, drop, leaf, hive, leaf, drop]
  - [drop, hive, drop, crown, hive, bee]
  - [crown, hive, bee, leaf, hive, flower]
  - [flower, leaf, crown, flower, bee, crown]
  - [drop, leaf, leaf, flower, drop, crown]
  - [flower, drop, hive, leaf, flower, hive]
  - [flower, drop, drop, flower, hive, crown]
  - [crown, hive, drop, bee, leaf, hive]
  - [crown, leaf, drop, drop, crown, flower]
  - [leaf, drop, leaf, drop, hive, flower]
  - [drop, bee, hive, flower, leaf, hive]
  - [crown, flower, bee, flower, drop, hive]
  - [hive, leaf, bee, flower, drop, crown]
  - [flower, crown, hive, drop, hive, flower]
  - [bee, leaf, hive, flower, drop, crown]
  - [crown, flower, hive, leaf, bee, crown]
  - [leaf, flower, flower, crown, hive, hive]
  - [hive, leaf, crown, drop, flower, hive]
  - [drop, hive, bee, leaf, flower, drop]
  - [drop, drop, bee, hive, crown, leaf]
  - [leaf, hive, flower, crown, bee, leaf]
  - [flower, leaf, drop, drop, hive, leaf]
  - [flower, flower, hive, drop, hive, crown]
