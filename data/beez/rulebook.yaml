summaries:
  - goal: Store nectar in the patterns that your five cards reward. The most points wins.
    points:
      - title: 1. Turn and fly
        text: >-
          Never straight ahead. A gentle turn flies {components.flights.gentle}, a sharp turn
          {components.flights.sharp}, and turning back {components.flights.back}. Land on a cell with no bee.
        sprite: bees/amber.svg
      - title: 2. On a water drop
        text: You may fly again. Each drop works once a turn.
        sprite: beez/water.svg
      - title: 3. Collect
        text: A petal gives its token. A centre gives the large token, and one small one of that flower.
        sprite: beez/flower-pink.svg
      - title: 4. Store
        text: In a row marked with the distance of your last flight. Stored nectar never moves.
        sprite: beez/small-orange.svg
    end: When a comb holds {components.goal} tokens, the round is played out and the cards are scored.

pages:
  - title: The idea
    rules: [standard]
    text:
      - >-
        Your bee flies about a meadow and gathers nectar, which you store in your honeycomb. Five
        cards tell you which patterns of nectar are worth points.
      - >-
        A turn has three parts: pick a flight, fly it, and store what you find. How far you flew
        decides which rows of your comb the nectar can go in.
      - When a comb holds {components.goal} tokens, the round is played out. The most points wins.
    figures:
      - caption: Fly to nectar.
        table: {seed: 1, position: {like: two-purple}}
        move: fly 2,-1
      - caption: Store it in a pattern.
        table: {seed: 1, position: {like: two-purple}, moves: ["fly 2,-1", "store 2,-1 in 2"]}
        show: {card: bend}

  - title: The meadow
    rules: [meadow, nectar]
    text:
      - >-
        The hive is in the middle. Round it lie one flower of each colour and a leaf, and round
        those the other flowers and two more leaves. No two leaves touch, nor two flowers of a colour.
      - >-
        Every flower has three small tokens of its own colour. Each outer flower also has a large
        token, of another colour, on its centre.
    ours: >-
      every tile has seven cells, and a leaf has one drop. Small tokens lie on every other petal, and
      there are two large tokens of each colour.
    figures:
      - caption: A meadow, as it is dealt.
        table: {seed: 1}
        show: {whole: true}
      - caption: An inner flower, and an outer one.
        table: {seed: 1}
        show: {cells: [[3, -2], [5, -1]]}

  - title: Your cards
    rules: [objectives]
    text:
      - >-
        The cards come in three families: colours, shapes and rows. One of each lies open, and
        everyone scores those.
      - You are dealt one of each too. Keep two in secret, and discard the third unseen.
    figures:
      - caption: Everyone scores these.
        table: {seed: 1}
        parts: [[public-cards]]
      - caption: Discard one of your own three.
        table: {seed: 1}
        move: discard garland
        verdict: right
        parts: [["dealt:*"], [discard]]
        share: 1.7

  - title: Setting out
    rules: [start]
    text:
      - >-
        The first player is drawn by lot, or chosen in the setup. Bees are placed in reverse order,
        beginning with the player who will fly last.
      - Each goes on an empty cell beside the hive, and faces away from it.
    figures:
      - caption: Beside the hive.
        table: {seed: 1, moves: ["discard *", "discard *", "start -1,0"]}
        move: start 1,0
        verdict: right
      - caption: Too far out.
        table: {seed: 1, moves: ["discard *", "discard *", "start -1,0"]}
        move: start 1,1
        verdict: wrong
        refused: start

  - title: Turning
    rules: [no-straight]
    text:
      - A bee stands on an arrow, and never flies the way that it points. It always turns first, to any of the five other ways.
    figures:
      - caption: It turns, and then flies.
        table: {seed: 1, position: {like: opening}}
        move: fly 2,-1
        verdict: right
      - caption: Straight ahead.
        table: {seed: 1, position: {like: opening}}
        move: fly 2,0
        verdict: wrong
        refused: no-straight

  - title: How far
    rules: [distance]
    text:
      - >-
        The turn fixes the distance, exactly. A gentle turn flies {components.flights.gentle}, a sharp turn
        flies {components.flights.sharp}, and turning back flies {components.flights.back}.
      - The compass in your panel shows this, and turns as your bee does. Each landing is numbered too.
    figures:
      - caption: The compass of a bee that faces east.
        table: {seed: 1, position: {like: opening}}
        show: {compass: true}
        share: 0.7
      - caption: These are its flights.
        table: {seed: 1, position: {like: opening}}
        show: {flights: true}
      - caption: A sharp turn cannot fly 3.
        table: {seed: 1, position: {like: opening}}
        move: fly 1,-3
        verdict: wrong
        refused: distance

  - title: Straight lines
    rules: [straight-line]
    text:
      - >-
        A flight is one straight line of cells. Afterwards the bee faces the way that it flew, which
        decides the flights of its next turn.
    figures:
      - caption: Along one line.
        table: {seed: 1, position: {like: opening}}
        move: fly -1,2
        verdict: right
      - caption: That cell is on none of the bee’s six lines.
        table: {seed: 1, position: {like: opening}}
        move: fly 3,1
        verdict: wrong
        refused: straight-line

  - title: Landing
    rules: [landing]
    text:
      - A flight must end on the meadow, on a cell with no other bee.
    ours: >-
      a bee may pass over other bees. A bee with no flight at all turns to face any way, and that is
      its turn.
    figures:
      - caption: Over a bee.
        table: {seed: 1, position: {like: crowded}}
        move: fly 1,5
        verdict: right
      - caption: Onto a bee.
        table: {seed: 1, position: {like: crowded}}
        move: fly 1,1
        verdict: wrong
        refused: landing

  - title: Water drops
    rules: [water-drop]
    text:
      - >-
        If you land on the drop in the middle of a leaf, you may fly again at once, or stay. Only
        your last flight counts for storing.
    ours: one drop may lead to another, but each works only once in a turn.
    figures:
      - caption: Three cells to the drop, and then four to the nectar.
        table: {seed: 1, position: {like: near-a-drop}, moves: ["fly -3,2"]}
        move: fly 1,-2
        verdict: right

  - title: Collecting
    rules: [collect]
    text:
      - >-
        On a petal, take the token that lies there. On a flower’s centre, take the large token, and
        also any one small token of that flower.
    ours: a centre with no large token still gives a small one, and the other way about.
    figures:
      - caption: A petal gives its own token.
        table: {seed: 1, position: {like: opening}}
        move: fly -1,2
      - caption: A centre gives the large one, and a choice of the small.
        table: {seed: 1, position: {like: near-a-centre}}
        move: fly 5,-1

  - title: Storing
    rules: [row]
    text:
      - >-
        Put each token in an empty cell of a row that is marked with the distance you just flew.
        Large and small are stored alike.
    ours: >-
      from the top, the rows take {derived.rows}. You must store nectar while there is room. With
      none, it stays on the flower. With room for one of two tokens, you choose.
    figures:
      - caption: After a flight of 2, in a row marked 2.
        table: {seed: 1, position: {like: two-purple}, moves: ["fly -1,2"]}
        move: store -1,2 in 6
        verdict: right
      - caption: After a flight of 2, in the middle row.
        table: {seed: 1, position: {like: two-purple}, moves: ["fly -1,2"]}
        move: store -1,2 in 10
        verdict: wrong
        refused: row

  - title: Stored for good
    rules: [fixed]
    text:
      - >-
        Once stored, a token never moves, and nothing takes its place. The track above your comb counts
        them up to {components.goal}. Tokens beyond that are still stored, and still score.
    figures:
      - caption: An empty cell.
        table: {seed: 1, position: {like: two-purple}, moves: ["fly -1,2"]}
        move: store -1,2 in 14
        verdict: right
      - caption: A cell that is taken.
        table: {seed: 1, position: {like: two-purple}, moves: ["fly -1,2"]}
        move: store -1,2 in 5
        verdict: wrong
        refused: fixed

  - title: The last round
    rules: [twelve, stall]
    text:
      - >-
        Once anyone has stored {components.goal} tokens, the round is played out, so that everyone has
        had the same number of turns. Then the game ends.
    ours: >-
      the round is also played out if the nectar runs out, and the game ends after {components.stall} rounds
      with none stored.
    figures:
      - caption: A comb has reached {measured.stored}, and the rival has one turn more.
        table: {seed: 1, position: {like: nearly-full}, moves: ["fly 2,-1", "store 2,-1 in 1"]}
        parts: [["rival:1"], [comb]]

  - title: Scoring
    rules: [score]
    text:
      - >-
        The secret cards are shown. You score the three open cards and your own two, and the most
        points wins. A tie goes to the most large tokens, and after that the win is shared.
    ours: >-
      a token may serve several cards. On a shape card it is part of one shape only, and shapes may
      be turned or mirrored.
    figures:
      - caption: Two bent trios make {measured.bend}.
        table:
          seed: 1
          position:
            like: opening
            combs: [{1: pink, 2: pink, 6: pink, 13: blue, 14: blue, 18: blue, 9: white, 16: orange}]
        show: {card: bend}
      - caption: These two would share tokens, so they make {measured.bend}.
        table:
          seed: 1
          position: {like: opening, combs: [{4: pink, 1: pink, 2: pink, 6: pink, 14: blue, 16: orange}]}
        show: {card: bend}

  - title: Colour cards
    text:
      - These count colours. It does not matter where the tokens lie.
    ours: all but Rainbow are our own cards.
    figures:
      - {caption: "", show: {family: 0}}

  - title: Shape cards
    text:
      - These want tokens that touch. A token in five colours stands for any colour.
    ours: all but Bend are our own cards.
    figures:
      - {caption: "", show: {family: 1}}

  - title: Row cards
    text:
      - These want particular cells of the comb filled. Lines that cross may share a token.
    ours: all but Heart of the comb are our own cards.
    figures:
      - {caption: "", show: {family: 2}}
