# The Beez rulebook. `{box...}` stands for a number in components.yaml. The rules themselves put the
# flights, the glow and the points on each figure.

- title: The idea
  rules: [standard, meadow, nectar]
  text:
    - >-
      Your bee flies about a meadow and gathers nectar, which you store in your honeycomb. Five
      cards tell you which patterns of nectar are worth points.
    - >-
      A turn has three parts: pick a flight, fly it, and store what you find. How far you flew
      decides which rows of your comb the nectar can go in.
    - >-
      When a comb holds {box.goal} tokens, the round is played out. The most points wins.
  figures:
    - caption: Fly to nectar.
      position: {bee: {cell: [-1, 2], facing: 1}, flights: [[1, 0]]}
    - caption: Store it in a pattern.
      position:
        comb: {4: purple, 5: purple, 10: purple, 2: white, 16: orange, 18: blue}
        card: bend

- title: Setting up
  rules: [objectives, start]
  text:
    - >-
      The meadow is laid at random. Every flower has three small tokens of its own colour. Each of
      the outer flowers also has a large token, of another colour, on its centre.
    - >-
      Three cards lie open, and everyone scores them. You are dealt three more: keep two in secret,
      and discard the other.
    - >-
      Then bees are placed, beginning with the player who will fly last. Each goes on an empty cell
      beside the hive, and faces away from it.
  ours: >-
    small tokens lie on every other petal, and there are two large tokens of each colour.

- title: Flying
  rules: [no-straight, distance, turn]
  text:
    - >-
      A bee never flies the way that it faces. It turns first, and the turn fixes the distance: a
      gentle turn flies 1 or 5 cells, a sharp turn 2 or 4, and turning back flies 3.
    - >-
      The numbers round your bee’s base show this. Lift the bee, and every flight is drawn.
  figures:
    - caption: This bee faces north-east. These are its flights.
      verdict: right
      position: {bee: {cell: [0, 1], facing: 5}}
    - caption: A gentle turn cannot fly 2.
      verdict: wrong
      position: {bee: {cell: [0, 1], facing: 5}, flights: [[2, 1]]}

- title: Landing
  rules: [straight-line, landing]
  text:
    - >-
      A flight is a straight line, and leaves the bee facing the way that it flew. It must end on
      the meadow, on a cell with no other bee.
  ours: >-
    a bee may pass over other bees. A bee with no flight at all turns to face any way, and that is
    its turn.
  figures:
    - caption: Over a bee.
      verdict: right
      position: {bee: {cell: [-2, 1], facing: 4}, flights: [[2, 1]], rival: [0, 1]}
    - caption: Onto a bee.
      verdict: wrong
      position: {bee: {cell: [-2, 1], facing: 4}, flights: [[0, 1]], rival: [0, 1]}

- title: Water drops
  rules: [water-drop]
  text:
    - >-
      If you land on the drop in the middle of a leaf, you may fly again at once. Only your last
      flight counts for storing.
  ours: >-
    each drop works only once in a turn.
  figures:
    - caption: Two cells to the drop, then four to the nectar.
      position: {bee: {cell: [-3, 4], facing: 0}, flights: [[-3, 2], [1, 2]]}

- title: Collecting
  rules: [collect]
  text:
    - >-
      On a petal, take the token that lies there. On a flower’s centre, take the large token, and
      also any one small token of that flower.
  ours: >-
    on a centre you take whichever of the two is still there.
  figures:
    - caption: A petal gives its own token.
      position: {bee: {cell: [-1, 2], facing: 1}, flights: [[1, 0]]}
    - caption: A centre gives the large one and a small one.
      position: {bee: {cell: [-2, 2], facing: 1}, flights: [[0, 0]]}

- title: Storing
  rules: [row, fixed]
  text:
    - >-
      Put each token in an empty cell of a row that is marked with the distance you just flew. Once
      stored, it never moves.
  ours: >-
    you must store nectar while there is room. With none, it stays on the flower. With room for one
    of two tokens, you choose.
  figures:
    - caption: After a flight of 2 or 4.
      position: {comb: {2: white, 5: pink, 10: blue, 16: orange}, flown: 2}
    - caption: After a flight of 3.
      position: {comb: {2: white, 5: pink, 10: blue, 16: orange}, flown: 3}

- title: The end
  rules: [twelve, score, stall, game-over]
  text:
    - >-
      Once anyone has stored {box.goal} tokens, the round is played out, so that all have had as
      many turns. Then you score the three open cards and your own two. A tie goes to the most
      large tokens.
  ours: >-
    a token may serve several cards, but only one shape on any card. Shapes may be turned or
    mirrored. The game also ends if the nectar runs out, or after {box.stall} rounds with none stored.
  figures:
    - caption: Two bent trios.
      position:
        comb: {1: pink, 2: pink, 6: pink, 13: blue, 14: blue, 18: blue, 9: white, 16: orange}
        card: bend
    - caption: Two bent trios would share tokens, so one counts.
      position:
        comb: {4: pink, 1: pink, 2: pink, 6: pink, 14: blue, 16: orange}
        card: bend

- title: Colour cards
  text:
    - These count colours. It does not matter where the tokens lie.
  ours: all but Rainbow are our own cards.
  figures:
    - {caption: "", position: {family: 0}, wide: true}

- title: Shape cards
  text:
    - These want tokens that touch. A token in five colours stands for any colour.
  ours: all but Bend are our own cards.
  figures:
    - {caption: "", position: {family: 1}, wide: true}

- title: Row cards
  text:
    - These want particular cells of the comb filled.
  ours: all but Heart of the comb are our own cards.
  figures:
    - {caption: "", position: {family: 2}, wide: true}
