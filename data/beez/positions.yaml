# All are for two seats, on the meadow that seed 1 deals.
opening:
  bees: [[[1, 0], east], [[-1, 0], west]]
  public: [rainbow, bend, heart]
  hands: [[pairs, corners], [trios, patch]]
crowded:
  like: opening
  bees: [[[1, 0], east], [[1, 1], south-east]]
  round: 2
near-a-centre:
  like: opening
  bees: [[[1, -1], north-west], [[-1, 0], west]]
  round: 2
near-a-drop:
  like: opening
  bees: [[[0, 2], east], [[1, 0], east]]
  round: 2
two-purple:
  like: opening
  combs: [{4: purple, 5: purple, 16: orange}, {1: blue, 10: white, 14: pink}]
  round: 4
nearly-full:
  like: opening
  combs:
    - {2: pink, 3: pink, 7: pink, 4: large blue, 5: white, 10: orange, 13: purple, 14: purple,
       16: white, 17: blue, 19: orange}
    - {1: blue, 2: blue, 5: blue, 6: large white, 9: pink, 13: orange, 15: purple, 18: white}
  round: 11
