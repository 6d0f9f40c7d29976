# The Nectar rulebook. `{box...}` stands for a number in components.yaml. The rules themselves judge
# the move in each figure.

- title: The idea
  rules: [standard, start]
  text:
    - >-
      Nectar appears in the meadow. Fetch it with your bees, and bring it back to your comb before a
      rival stings them. The first to bank {box.target} points wins.
    - >-
      Begin by choosing a comb. Turns then go clockwise. On yours, roll the die, move your bees in
      any order, and end the turn.
  figures:
    - caption: Two swarms at home, and some nectar to fetch.
      position:
        mine: [{cell: [4, -1]}, {cell: [4, 0]}, {cell: [3, 1]}]
        rivals: [{cell: [-3, 4]}, {cell: [-4, 4]}, {cell: [-4, 3]}]
        nectar: [[[0, 0], 4], [[2, 0], 1], [[-2, 2], 1], [[0, -2], 1]]

- title: The die
  rules: [roll]
  text:
    - >-
      A 1 puts nectar worth 1 on each black field. A 2 puts nectar worth 2 on each gold field. A 4
      puts nectar worth 4 on the centre. The other faces bring nothing, and a field that holds a bee
      or a token gets none.
  ours: the supply never runs out, except in the resources game.
  figures:
    - caption: After a 2.
      position: {nectar: [[[0, 2], 2], [[-2, 0], 2], [[2, -2], 2]]}

- title: Stepping
  rules: [step, pick-up, must-move, turn]
  text:
    - >-
      Each of your bees may step one cell, once a turn. A green arrow marks those that still can. At
      least one bee must move before you end the turn.
    - >-
      A bee that ends a move on nectar picks it up. It can carry any amount.
  ours: if no bee can move, you may end the turn.
  figures:
    - caption: One step, onto nectar.
      verdict: right
      position: {mine: [{cell: [3, 0]}], nectar: [[[2, 0], 1]], move: "fly 3,0 to 2,0 by step"}
    - caption: Two cells is too far for a step.
      verdict: wrong
      position: {mine: [{cell: [2, 0]}], nectar: [[[0, 0], 4]], move: "fly 2,0 to 0,0 by step"}

- title: Boosting
  rules: [boost]
  text:
    - >-
      A bee may give up a token that it carries, to fly that many more cells. Just drag it further:
      blue cells show what they would cost. It picks up nothing on the way.
  ours: >-
    the path may bend, and what is left of a boost is lost. A move may join a step and boosts, but
    none that it does not need. Entering your comb ends a move.
  figures:
    - caption: A step and a 2 fly three cells, to the 4.
      verdict: right
      position:
        mine: [{cell: [-3, 0], load: [2]}]
        nectar: [[[0, 0], 4]]
        move: fly -3,0 to 0,0 by step+2

- title: Chains and banking
  rules: [chain, bank]
  text:
    - >-
      Bees of yours that touch form a chain. Drag a token from any of them to any other, for free,
      before or after they move.
    - >-
      Nectar that reaches your comb, carried or passed, is banked. Nobody can take it, and it can no
      longer boost.
  figures:
    - caption: Along the chain and into the bank.
      verdict: right
      position:
        mine: [{cell: [2, 0], load: [4]}, {cell: [3, 0]}, {cell: [4, 0]}]
        move: chain 4 from 2,0 to 4,0
    - caption: These two do not touch.
      verdict: wrong
      position:
        mine: [{cell: [2, 0], load: [4]}, {cell: [4, 0]}]
        move: chain 4 from 2,0 to 4,0

- title: Stinging
  rules: [sting]
  text:
    - >-
      Move onto a rival’s bee that carries nectar, and you take its cell and all its load. Then put
      it on a free cell of its own comb.
    - >-
      An orange warning marks a loaded bee that a rival could reach next turn with the nectar that
      is on the board now.
  ours: a sting ends that move.
  figures:
    - caption: It carries nectar, so it can be stung.
      verdict: right
      position:
        mine: [{cell: [1, 0]}]
        rivals: [{cell: [0, 0], load: [4]}]
        move: fly 1,0 to 0,0 by step
    - caption: An empty bee cannot.
      verdict: wrong
      position: {mine: [{cell: [1, 0]}], rivals: [{cell: [0, 0]}], move: "fly 1,0 to 0,0 by step"}

- title: Blockades
  rules: [blockade, home-only]
  text:
    - >-
      No bee passes over another, so empty bees make a wall. Put them between a rival and your
      nectar, or between a rival and home.
    - >-
      No bee enters a comb that is not its own. Bees at home are safe.
  figures:
    - caption: The way round is too long.
      verdict: wrong
      position:
        mine: [{cell: [1, 0], load: [1]}]
        rivals: [{cell: [0, 0]}, {cell: [-1, 0], load: [4]}]
        move: fly 1,0 to -1,0 by step+1
    - caption: That comb is not yours.
      verdict: wrong
      position: {mine: [{cell: [-3, 3]}], move: "fly -3,3 to -4,4 by step"}

- title: The end
  rules: [ten, stall, game-over]
  text:
    - >-
      Bank {box.target} or more, and you win at once. Your bees leave the board, and the others may
      play on for the next places until one is left.
  ours: >-
    after the first win you may stop, and rank the rest by their banks. Three bees can seal a comb,
    so the game also ends after {box.stall} rounds in which nobody banks. Nobody wins with less than
    {box.target}.

- title: Variants
  rules: [fast, resources, multiplayer]
  text:
    - >-
      Fast is for three. Bees start in the combs that face gold fields, and the first win ends the
      game.
    - >-
      In Resources the tokens are counted, and one that is spent on a boost leaves the game. Nobody
      may win.
    - >-
      Multiplayer is for four to six, with two bees each, in any comb. A 1 or a 2 puts its nectar on
      all the black and gold fields.
  ours: >-
    Resources ends when nobody still playing could reach {box.target}. If too few tokens are left
    for a roll, the roller picks the fields. In Multiplayer each player rolls for their own turn.
