# Positions of the built-in tiles, for the lessons and the rulebook. Each is read by
# hivegames/games/honeycombs/rules/positions.py. Unless it says otherwise, a hand is 7 tiles.

# One hand, from the deal to a flower: a Core with its six petals.
dealt:
  tray: [6, 7, 8, 42, 51, 27, 17]

pair:
  comb:
    - 6 at 0,0 turn 0
    - 7 at 1,0 turn 2
  tray: [8, 42, 51, 27, 17]

three-petals:
  comb:
    - 6 at 0,0 turn 0
    - 7 at 1,0 turn 2
    - 8 at 0,1 turn 0
    - 42 at -1,1 turn 0
  tray: [51, 27, 17]

five-petals:
  comb:
    - 6 at 0,0 turn 0
    - 7 at 1,0 turn 2
    - 8 at 0,1 turn 0
    - 42 at -1,1 turn 0
    - 51 at -1,0 turn 4
    - 27 at 0,-1 turn 0
  tray: [17]

flower:
  comb:
    - 6 at 0,0 turn 0
    - 7 at 1,0 turn 2
    - 8 at 0,1 turn 0
    - 42 at -1,1 turn 0
    - 51 at -1,0 turn 4
    - 27 at 0,-1 turn 0
    - 17 at 1,-1 turn 1

# For the table referee. Tile 33 mismatches the middle tile alone, and fits at turn 4.
flawed-flower:
  comb:
    - 6 at 0,0 turn 0
    - 7 at 1,0 turn 2
    - 8 at 0,1 turn 0
    - 42 at -1,1 turn 0
    - 51 at -1,0 turn 4
    - 27 at 0,-1 turn 0
    - 33 at 1,-1 turn 1

triangle:
  comb:
    - 14 at 0,0 turn 0
    - 52 at 1,0 turn 0
    - 46 at 0,1 turn 1
  tray: [4, 7, 16, 1]

one-tail:
  comb:
    - 52 at 0,0 turn 0
    - 15 at 1,0 turn 2
    - 36 at 0,1 turn 1
    - 28 at 2,0 turn 1
  tray: [34, 4, 14]

# Tile 29 also fits at -1,0 turn 2.
two-tails:
  comb:
    - 20 at 0,0 turn 0
    - 51 at 1,0 turn 0
    - 39 at 0,1 turn 2
    - 46 at 1,1 turn 4
    - 44 at -1,1 turn 2
    - 13 at 2,1 turn 1
    - 29 at -2,1 turn 4

# Two clusters, and one joint between them.
bridge:
  comb:
    - 33 at 0,0 turn 0
    - 6 at -1,0 turn 5
    - 23 at -1,1 turn 1
    - 11 at 1,0 turn 1
    - 13 at 2,0 turn 1
    - 49 at 2,-1 turn 3
    - 36 at 3,-1 turn 5

# The same, with the tile between them lifted.
in-pieces:
  comb:
    - 33 at 0,0 turn 0
    - 6 at -1,0 turn 5
    - 23 at -1,1 turn 1
    - 13 at 2,0 turn 1
    - 49 at 2,-1 turn 3
  tray: [11, 36]

line:
  comb:
    - 15 at 0,0 turn 0
    - 46 at 1,0 turn 5
    - 20 at 2,0 turn 1
    - 34 at 3,0 turn 1

# The four tiles ring the first in one way only, and each nook has a tile that fits it in vain.
ring-to-close:
  comb:
    - 5 at 0,0 turn 0
    - 18 at 1,0 turn 1
    - 39 at 0,1 turn 3
  tray: [6, 15, 46, 34]

# A hand of 13.
three-cores:
  comb:
    - 6 at 0,0 turn 0
    - 47 at 1,0 turn 4
    - 46 at 0,1 turn 3
    - 17 at -1,1 turn 3
    - 30 at -1,0 turn 1
    - 39 at 0,-1 turn 2
    - 37 at 1,-1 turn 2
    - 27 at 2,-1 turn 0
    - 52 at 2,0 turn 4
    - 16 at 1,1 turn 2
    - 10 at -2,1 turn 1
    - 18 at -2,0 turn 5
    - 41 at -1,-1 turn 2

# For the shared comb, with the first seat to move. Tile 37 completes a Core at 1,-1 turn 2.
shared-gap:
  comb:
    - 6 at 0,0 turn 0
    - 47 at 1,0 turn 4
    - 46 at 0,1 turn 3
    - 17 at -1,1 turn 3
    - 30 at -1,0 turn 1
    - 39 at 0,-1 turn 2
    - 10 at -2,1 turn 1
  tray: [5, 37, 22]
