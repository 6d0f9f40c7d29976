# Positions that lessons and the rulebook start from. The fields are in teaching/positions.py.
# Wherever a kind will do (`farm`, `seed`), no particular piece is named.

home: {faction: oromi, mat: comet, round: 2}

sky:
  like: home
  planets:
    - {at: [1, 0], planet: verdis, placed: [pollen]}
    - {at: [0, 1], planet: cinder, placed: [water, fiber]}
    - {at: [1, 1], planet: tethra}
  ship: [1, 1]
  next_planet: rosea
  round: 4

shopping: {like: home, stock: [fiber, water], market: [reeds, dewfall]}

farming: {like: home, round: 5, tiles: [reeds, dewfall]}

# One hex of the mat is still empty.
late:
  like: home
  round: 20
  vp: 18
  favor: 9
  tiles: [farm, development, farm, carving, development, farm]
  planted: [seed]
  market: [reeds, clover]
  rival: {vp: 20, favor: 12, pool: [1, 2], tiles: [farm, development, farm, carving, development]}

# For the rulebook's pairs of pictures.
queue: {like: sky, pool: [3], rival: {pool: []}, spaces: {explore: [[rival, 2], [rival, 1]]}}
bumped: {like: farming, pool: [1], spaces: {research: [[you, 2]]}}
retrieving: {like: farming, tiles: [reeds, dewfall, farm], pool: [], landing: [1, 2]}
sleeping: {like: farming, pool: [1], spaces: {research: [[you, 4]]}, comb: [[rival]]}
carving: {like: farming, pool: [3, 4], stock: [honey], market: [lintel]}
framing: {like: farming, stock: [fiber, fiber]}
converting: {like: farming, stock: [fiber, pollen]}
dancing: {like: farming, pool: [3, 4], stock: [fiber], dances: [{dance: waltz}]}
storing: {like: farming, acted: true, stock: [fiber, pollen, pollen, water]}
nearly: {like: late, spaces: {carve: [[you, 4]]}, full_comb: true, gaps: [5]}
