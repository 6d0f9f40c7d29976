# The Beez box. The pictures, and all but three of the cards, are this project's own design.
version: 1
game: beez

# A sprite is an SVG, PNG or JPEG file beside this one. The names below are built into the program.
colours:  # Exactly five, each with its flower tile and its two sizes of nectar token.
  pink:
    flower: {sprite: beez/flower-pink.svg}
    small: {sprite: beez/small-pink.svg}
    large: {sprite: beez/large-pink.svg}
  orange:
    flower: {sprite: beez/flower-orange.svg}
    small: {sprite: beez/small-orange.svg}
    large: {sprite: beez/large-orange.svg}
  white:
    flower: {sprite: beez/flower-white.svg}
    small: {sprite: beez/small-white.svg}
    large: {sprite: beez/large-white.svg}
  blue:
    flower: {sprite: beez/flower-blue.svg}
    small: {sprite: beez/small-blue.svg}
    large: {sprite: beez/large-blue.svg}
  purple:
    flower: {sprite: beez/flower-purple.svg}
    small: {sprite: beez/small-purple.svg}
    large: {sprite: beez/large-purple.svg}
start: {sprite: beez/start.svg}  # the tile that the bees start on
leaf: {sprite: beez/leaf.svg}    # a tile with no nectar
drop: {sprite: beez/water.svg}   # a water drop
bees:  # Seen from above, flying east.
  amber: {sprite: bees/amber.svg}
  coral: {sprite: bees/coral.svg}
  sky: {sprite: bees/sky.svg}
  mint: {sprite: bees/mint.svg}
  violet: {sprite: bees/violet.svg}
  pearl: {sprite: bees/pearl.svg}

# How far a bee flies after turning 60, 120 or 180 degrees.
flights: {gentle: [1, 5], sharp: [2, 4], back: [3]}
# The flights whose nectar each row of the comb takes, from the top.
rows: [[1, 5], [2, 4], [3], [2, 4], [1, 5]]
goal: 12    # tokens in one comb that bring on the last round
stall: 100  # rounds with nothing stored that end the game

# A card gives its points for each match of its pattern. Its sentence and its diagram are made from
# that pattern. Patterns name the slots of the comb by number:
#
#        1   2   3
#      4   5   6   7
#    8   9  10  11  12
#     13  14  15  16
#       17  18  19
#
# There must be three families, each of five cards or more. `each` is the pattern, of one `kind`:
#   colour     a colour that is held from `least` to `most` times
#   set        `size` tokens, anywhere
#   commonest  a token of the colour that is held most
#   cluster    a token of the largest patch of one colour
#   shape      tokens that lie like `slots`, anywhere, turned or mirrored
#   place      one of `places` that is full, or holds `least` tokens; `better` may pay more
#   token      a token, `which` is large, small or any; with `next_to`, it must touch a token that
#              is large, small, the same colour (same), another colour (different) or any
# `colours` is same, different or any, and `called` is the noun for the card's sentence.
# A card may have a `sprite`, which takes the place of its diagram.
cards:
  rainbow:
    name: Rainbow
    family: colours
    points: 2
    each: {kind: colour}
  pairs:
    name: Pairs
    family: colours
    points: 2
    each: {kind: set, size: 2, colours: same}
  trios:
    name: Trios
    family: colours
    points: 4
    each: {kind: set, size: 3, colours: same}
  favourite:
    name: Favourite
    family: colours
    points: 2
    each: {kind: commonest}
  bouquet:
    name: Bouquet
    family: colours
    points: 7
    each: {kind: set, size: 5, colours: different}
  twins:
    name: Twins
    family: colours
    points: 3
    each: {kind: colour, least: 2, most: 2}

  bend:
    name: Bend
    family: shapes
    points: 4
    each: {kind: shape, called: bent trio, slots: [9, 10, 6], colours: same}
  line:
    name: Beeline
    family: shapes
    points: 6
    each: {kind: shape, called: straight line of three, slots: [9, 10, 11], colours: same}
  triangle:
    name: Clover leaf
    family: shapes
    points: 5
    each: {kind: shape, called: triangle, slots: [5, 9, 10], colours: same}
  diamond:
    name: Diamond
    family: shapes
    points: 5
    each: {kind: shape, called: diamond of four, slots: [5, 6, 9, 10], colours: different}
  patch:
    name: Patch
    family: shapes
    points: 2
    each: {kind: cluster}
  garland:
    name: Garland
    family: shapes
    points: 10
    each: {kind: shape, called: ring of six, slots: [5, 6, 9, 11, 14, 15], colours: any}

  heart:
    name: Heart of the comb
    family: rows
    points: 7
    each:
      kind: place
      called: full middle row
      places: [[8, 9, 10, 11, 12]]
      better: {colours: different, points: 12}
  roof-and-floor:
    name: Roof and floor
    family: rows
    points: 4
    each:
      kind: place
      called: full outer row
      places: [[1, 2, 3], [17, 18, 19]]
      better: {colours: same, points: 7}
  shelves:
    name: Shelves
    family: rows
    points: 5
    each:
      kind: place
      called: full row of four
      places: [[4, 5, 6, 7], [13, 14, 15, 16]]
      better: {colours: different, points: 8}
  stripes:
    name: Stripes
    family: rows
    points: 4
    each:
      kind: place
      called: row
      places: [[1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19]]
      least: 2
      colours: same
  corners:
    name: Corners
    family: rows
    points: 2
    each: {kind: place, called: filled corner, places: [[1], [3], [8], [12], [17], [19]]}
  crossing:
    name: Crossing
    family: rows
    points: 6
    each:
      kind: place
      called: full long diagonal
      places: [[1, 5, 10, 15, 19], [3, 6, 10, 14, 17]]
