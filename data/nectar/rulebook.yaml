# The Nectar rulebook. The rules themselves judge the move in each figure.

pages:
  - title: The idea
    rules: [standard]
    text:
      - >-
        Nectar appears in the meadow, as tokens worth {derived.values} points. Fetch it with your
        {derived.standard_bees} bees, and bring it to your home, your comb, before a rival stings
        them. The first to bring home {components.target} points wins.
      - >-
        The standard game is for 2 or 3 players. On your turn, roll the die. Then step, boost and
        pass nectar in any order, and end the turn.
    figures:
      - caption: Your comb is on the right. Your bees are on their way to the nectar, and back.
        share: 1.5
        table:
          position: {like: under-way}
      - caption: Each player’s card counts what they have brought home.
        table: {position: {like: under-way}}
        parts: [["seat:0", "seat:1"]]

  - title: Starting
    rules: [start]
    text:
      - >-
        Each player chooses a free comb that faces a {components.variants[standard].combs} field, and starts
        with {derived.standard_bees} bees in it. Turns then go clockwise round the combs.
      - >-
        The first player is whoever was last stung by a bee, or else the oldest. Name them in the
        setup, or let them be drawn at random.
    ours: combs are chosen in seat order, beginning with the first player.
    figures:
      - caption: This comb faces a {components.variants[standard].combs} field.
        move: comb a
        verdict: right
      - caption: This one does not, so it stays empty.
        move: comb b
        verdict: wrong
        refused: start

  - title: The die
    rules: [roll]
    text:
      - Every turn opens with one roll. {derived.standard_rolls}
      - A field that already holds a bee or a token gets none. Each player’s card shows their last roll.
    ours: the supply of tokens never runs out, except in the resources game.
    figures:
      - caption: The chart lights up the roll, and your card keeps it.
        share: 0.8
        table: {position: {like: opening, rolls: 2}, moves: [roll]}
        parts: [[die, legend], [own-bank]]
      - caption: After a 2. The field under the bee gets nothing.
        share: 1.2
        table: {position: {mine: ["2,-2", "3,0", "3,1"], rolls: 2}, moves: [roll]}

  - title: Stepping
    rules: [step]
    text:
      - >-
        Each of your bees may step to a cell next to it, once a turn. Move them in any order. A green
        arrow marks a bee that still has its step, and a grey tick one that has had it.
    figures:
      - caption: One cell, in any direction.
        table: {position: {mine: ["1,0", "4,0", "4,-1"]}}
        move: fly 1,0 to 0,1 by step
        verdict: right
      - caption: Two cells is too far for a step.
        table: {position: {mine: ["1,0", "4,0", "4,-1"]}}
        move: fly 1,0 to -1,2 by step
        verdict: wrong
        refused: step

  - title: One bee must move
    rules: [must-move]
    text:
      - >-
        At least one of your bees must move before you end your turn, by a step or a boost. Passing
        nectar along a chain is not a move.
    ours: if none of your bees can move, you may end the turn.
    figures:
      - caption: One bee has stepped, so the turn may end.
        table: {position: {like: opening}, moves: ["fly 4,0 to 3,0 by step"]}
        move: end
        verdict: right
        parts: [["comb:a", "cell:3,0"], [end-turn]]
      - caption: No bee has moved yet.
        table: {position: {like: opening}}
        move: end
        verdict: wrong
        refused: must-move
        parts: [["comb:a", "cell:3,0"], [end-turn]]
      - caption: Boxed in, so the turn may end.
        table: {position: {like: sealed}}
        move: end
        verdict: right
        parts: [["comb:a", "bee:1:*"], [end-turn]]

  - title: Picking up
    rules: [pick-up]
    text:
      - >-
        A bee that ends a move on a token picks it up. It can carry any number of tokens, where
        everyone can see them. A token that it only flies over stays where it is.
    figures:
      - caption: It lands on the 1, and will carry it with its 2.
        table: {position: {mine: ["3,0 with 2", "0,-3", "-3,3"], nectar: {"2,0": 1, "0,0": 4}}}
        move: fly 3,0 to 2,0 by step
        verdict: right
        show: {cells: [[0, 0]]}
      - caption: It boosts to the 4. The 1 on the way stays behind.
        table: {position: {mine: ["3,0 with 2", "0,-3", "-3,3"], nectar: {"2,0": 1, "0,0": 4}}}
        move: fly 3,0 to 0,0 by step+2
        verdict: right

  - title: Boosting
    rules: [boost]
    text:
      - >-
        A bee may give a token that it carries back to the supply, to fly that many more cells. Just
        {drag} it further: dashed cells show what they cost.
    ours: >-
      the path may bend and may stop short, and what is left of the boost is lost. A step and boosts
      may be flown one by one, or joined in one move, but never spent for nothing. A token just picked up may
      pay for the next move. A move must end on another cell, and entering your comb ends it.
    figures:
      - caption: A step and a 2 make three cells, and may bend.
        table: {position: {mine: ["-3,1 with 2", "4,0", "4,-1"], nectar: {"0,0": 4}}}
        move: fly -3,1 to 0,0 by step+2
        verdict: right
      - caption: A step and a 1 make only two.
        table: {position: {mine: ["-3,1 with 1", "4,0", "4,-1"], nectar: {"0,0": 4}}}
        move: fly -3,1 to 0,0 by step+1
        verdict: wrong
        refused: boost

  - title: Chains
    rules: [chain]
    text:
      - >-
        Bees of yours that touch form a chain. {Drag} a token from any bee of a chain to any other. It
        is free, and you may do it before or after they move. To pass a whole load at once, put the
        bee that carries it on the bee that is to take it.
    ours: you may pass as many tokens as you like, one or all.
    figures:
      - caption: The middle bee links the other two.
        table: {position: {mine: ["0,0 with 4", "1,0", "2,0"]}}
        move: chain 4 from 0,0 to 2,0
        verdict: right
      - caption: Put one bee on another, and only its load goes.
        table: {position: {mine: ["0,0 with 1+2+4", "1,0", "2,0"]}}
        move: chain 4 from 0,0 to 2,0
        verdict: right
        show: {whole_load: true}
      - caption: Nectar cannot jump a gap.
        table: {position: {mine: ["0,0 with 4", "4,-1", "2,0"]}}
        move: chain 4 from 0,0 to 2,0
        verdict: wrong
        refused: chain

  - title: Banking
    rules: [bank]
    text:
      - >-
        A token that reaches your comb is banked, whether it is carried in or passed to a bee there.
        It is yours for good, where everyone can see it. It cannot be stolen, and it can no longer
        pay for a boost.
    ours: banking is automatic. A bee cannot hold a token at home, to spend it later.
    figures:
      - caption: Carried home.
        table: {position: {mine: ["3,0 with 4", "0,0", "0,2"]}}
        move: fly 3,0 to 4,0 by step
        verdict: right
      - caption: Passed to a bee at home.
        table: {position: {mine: ["3,0 with 4", "4,0", "0,2"]}}
        move: chain 4 from 3,0 to 4,0
        verdict: right
      - caption: Either way, the bank now holds {measured.banked}.
        table: {position: {mine: ["3,0 with 4", "0,0", "0,2"]}, moves: ["fly 3,0 to 4,0 by step"]}
        parts: [[own-bank]]

  - title: Only your own comb
    rules: [home-only]
    text:
      - >-
        No bee enters a comb that is not its own, whether a rival lives there or nobody does. So bees
        at home are always safe.
    figures:
      - caption: Your own comb.
        table: {position: {mine: ["3,0", "0,0", "0,2"]}}
        move: fly 3,0 to 4,0 by step
        verdict: right
      - caption: A rival’s comb.
        table: {position: {mine: ["-3,3", "4,0", "4,-1"], rivals: [["-4,3", "0,0", "0,2"]]}}
        move: fly -3,3 to -4,4 by step
        verdict: wrong
        refused: home-only
      - caption: An empty comb.
        table: {position: {mine: ["-3,0", "4,0", "4,-1"]}}
        move: fly -3,0 to -4,0 by step
        verdict: wrong
        refused: home-only

  - title: Stinging
    rules: [sting]
    text:
      - >-
        Move onto a rival’s bee that carries nectar, and you take its cell and all that it carries.
        Then put the stung bee on a free cell of its own comb, whichever you like.
    ours: a sting ends that move.
    figures:
      - caption: It carries nectar, so it can be stung.
        table: {position: {like: prey, mine: ["1,0", "4,0", "4,-1"], rivals: [["0,0 with 1+4", "-4,3", "-3,4"]]}}
        move: fly 1,0 to 0,0 by step
        verdict: right
      - caption: An empty bee cannot.
        table: {position: {mine: ["1,0", "4,0", "4,-1"], rivals: [["0,0", "-4,3", "-3,4"]]}}
        move: fly 1,0 to 0,0 by step
        verdict: wrong
        refused: blockade
      - caption: You have its {measured.carried} points, and it is back in its comb.
        table: {position: {like: prey, mine: ["1,0", "4,0", "4,-1"], rivals: [["0,0 with 1+4", "-2,-1", "0,-3"]]}, moves: ["fly 1,0 to 0,0 by step", "send -4,4"]}
        show: {cells: [[0, 0], [-4, 4]]}

  - title: The orange warning
    text:
      - >-
        The table marks a bee that a rival could sting on their next turn. It counts each rival bee’s
        step and boosts, its chain, and nectar that it could pick up or steal on the way.
      - It also counts fellows that step up to fuel that bee. It cannot know the roll to come, or see a longer team plan.
    figures:
      - caption: With its step and its 1, the rival can reach your 4.
        table: {position: {like: hunted}}
        show: {cells: [[-1, 0], [1, 0], [1, -1]], warnings: true}
      - caption: With your empty bee in the way, it cannot.
        table: {position: {like: hunted}, moves: ["fly 1,-1 to 0,0 by step"]}
        show: {cells: [[-1, 0], [1, 0], [1, -1]], warnings: true}

  - title: Blockades
    rules: [blockade]
    text:
      - >-
        No bee flies over another or shares its cell, not even one of your own. A bee that carries
        nothing cannot be stung, so it blocks. Put empty bees between a rival and your nectar, or
        between a rival and home.
    figures:
      - caption: With a bigger boost, a bee can go round.
        table: {position: {like: wall, mine: ["2,-1 with 4", "3,1", "4,-1"]}}
        move: fly 2,-1 to 0,0 by 4
        verdict: right
        show: {cells: [[1, 0], [1, -1]]}
      - caption: It cannot fly over the wall.
        table: {position: {like: wall}}
        move: fly 2,-1 to 0,0 by step+1
        verdict: wrong
        refused: blockade
        show: {cells: [[1, 0], [1, -1]]}

  - title: Putting it together
    text:
      - >-
        One turn can do a great deal. Here a bee boosts onto the best token and passes it down a
        chain, to the bee nearest home. The two empty bees in front are then a blockade.
    figures:
      - caption: A step and a 2 reach the 4.
        table: {position: {like: combo}}
        move: fly -3,0 to 0,0 by step+2
        verdict: right
        show: {cells: [[2, 0]]}
      - caption: The 4 runs down the chain.
        table: {position: {like: combo}, moves: ["fly -3,0 to 0,0 by step+2"]}
        move: chain 4 from 0,0 to 2,0
        verdict: right
        show: {cells: [[-1, 0], [4, 0]]}

  - title: Winning
    rules: [ten]
    text:
      - >-
        The first to bank {components.target} points or more wins at once. Their bees leave the board, and
        the rest play on for the next places.
    ours: >-
      what the leaving bees carry goes back to the supply, and play stops when one player is left.
      You may also stop at the first win, and rank the rest by their banks.
    figures:
      - caption: With {measured.banked} banked, this token is enough.
        table: {position: {like: last-step}}
        move: fly 3,0 to 4,0 by step
        verdict: right
      - caption: You have won with {measured.banked}. The others play on.
        table: {players: 3, position: {like: last-step}, moves: ["fly 3,0 to 4,0 by step"]}
        parts: [["seat:0", "seat:1"]]

  - title: When nobody banks
    rules: [stall]
    text:
      - >-
        Empty bees can seal a comb, so that nothing gets in or out. The table warns you when a comb
        is sealed, or nobody has banked for a long time. After so long, it also offers to end the game.
    ours: >-
      after {components.stall} rounds in which nobody banks, the game ends. Those still playing are ranked
      by their banks, but nobody wins with less than {components.target}.
    figures:
      - caption: Three empty bees seal your comb.
        table: {position: {like: sealed}}
        show: {cells: [[2, 1], [4, -1], [4, 0]]}
      - caption: The table warns you that only {measured.rounds_left} rounds are left.
        table: {position: {like: sealed, round: 38}}
        parts: [[stall-warning]]

  - title: The fast game
    rules: [fast]
    text:
      - >-
        For 3 players. The bees start in the combs that face {components.variants[fast].combs} fields. The
        game is over as soon as one player banks {components.target} or more: nobody plays on for places.
    figures:
      - caption: Every swarm starts in front of a {components.variants[fast].combs} field.
        table: {variant: fast, position: {like: opening, rolls: 2}, moves: [roll]}

  - title: The resources game
    rules: [resources]
    text:
      - >-
        For 2 or 3 players. The setup fixes how many tokens there are, and one that is spent on a
        boost leaves the game. It can happen that nobody wins.
    ours: >-
      the usual {derived.tokens} tokens are {derived.shares}. Any other total, of at least
      {derived.fewest_tokens}, keeps those shares as nearly as it can. If too few are left for a
      roll, the roller picks the fields. The game ends when nobody still playing could reach
      {components.target}, even with every token in the supply, on fields and on bees.
    figures:
      - caption: The supply shows the tokens that are left.
        table: {variant: resources, options: {tokens: 12}, position: {like: scarce}, moves: [roll]}
        parts: [[supply]]
      - caption: One token is left for three fields, so the roller chooses.
        share: 1.4
        table: {variant: resources, options: {tokens: 12}, position: {like: scarce}, moves: [roll]}
        move: put 2,0
        verdict: right
        parts: [[board, scarce]]

  - title: Four to six players
    rules: [multiplayer]
    text:
      - >-
        Each player has {derived.multiplayer_bees} bees, which start on the end cells of any free
        comb. {derived.multiplayer_rolls} The die passes to the right, while turns go clockwise.
    ours: who holds the die changes nothing, so each player simply rolls for their own turn.
    figures:
      - caption: Six swarms, after a roll of 2.
        share: 1.4
        table: {variant: multiplayer, players: 6, position: {like: opening, rolls: 2}, moves: [roll]}
      - caption: The chart shows the extra fields.
        table: {variant: multiplayer, players: 6, position: {like: opening, rolls: 2}, moves: [roll]}
        parts: [[die, legend]]

summaries:
  - goal: Be the first to bank {components.target} points. After the roll, do the rest in any order.
    points:
      - title: First, roll
        text: A {derived.standard_faces} puts nectar on its empty fields.
        sprite: nectar/die.svg
      - title: Step
        text: Each bee may move one cell. It picks up a token that it lands on.
        sprite: bees/amber.svg
      - title: Boost
        text: Spend a token to fly that many more cells. It goes back to the supply.
        sprite: nectar/boost.svg
      - title: Chain
        text: Your bees that touch pass tokens for free, before or after moving.
        sprite: nectar/chain.svg
      - title: Sting
        text: Land on a rival that carries nectar. Take it all, and send that bee home.
        sprite: nectar/sting.svg
      - title: Block
        text: No bee flies over another, and an empty bee cannot be stung.
        sprite: nectar/blockade.svg
      - title: Bank
        text: Nectar that reaches your own comb is yours for good.
        sprite: nectar/bank.svg
      - title: Last, end the turn
        text: At least one bee must have moved.
        sprite: nectar/end-turn.svg
    end: Bank {components.target} or more, and you win at once. The others may play on for the next places.

  - variants: [fast]
    goal: Be the first to bank {components.target} points. After the roll, do the rest in any order.
    points:
      - title: First, roll
        text: A {derived.fast_faces} puts nectar on its empty fields.
        sprite: nectar/die.svg
      - title: Step
        text: Each bee may move one cell. It picks up a token that it lands on.
        sprite: bees/amber.svg
      - title: Boost
        text: Spend a token to fly that many more cells. It goes back to the supply.
        sprite: nectar/boost.svg
      - title: Chain
        text: Your bees that touch pass tokens for free, before or after moving.
        sprite: nectar/chain.svg
      - title: Sting
        text: Land on a rival that carries nectar. Take it all, and send that bee home.
        sprite: nectar/sting.svg
      - title: Block
        text: No bee flies over another, and an empty bee cannot be stung.
        sprite: nectar/blockade.svg
      - title: Bank
        text: Nectar that reaches your own comb is yours for good.
        sprite: nectar/bank.svg
      - title: Last, end the turn
        text: At least one bee must have moved.
        sprite: nectar/end-turn.svg
    end: The game is over as soon as one player banks {components.target} or more.

  - variants: [resources]
    goal: Be the first to bank {components.target} points. After the roll, do the rest in any order.
    points:
      - title: First, roll
        text: A {derived.resources_faces} puts nectar on its empty fields, while the supply lasts.
        sprite: nectar/die.svg
      - title: Step
        text: Each bee may move one cell. It picks up a token that it lands on.
        sprite: bees/amber.svg
      - title: Boost
        text: Spend a token to fly that many more cells. It leaves the game.
        sprite: nectar/boost.svg
      - title: Chain
        text: Your bees that touch pass tokens for free, before or after moving.
        sprite: nectar/chain.svg
      - title: Sting
        text: Land on a rival that carries nectar. Take it all, and send that bee home.
        sprite: nectar/sting.svg
      - title: Block
        text: No bee flies over another, and an empty bee cannot be stung.
        sprite: nectar/blockade.svg
      - title: Bank
        text: Nectar that reaches your own comb is yours for good.
        sprite: nectar/bank.svg
      - title: Last, end the turn
        text: At least one bee must have moved.
        sprite: nectar/end-turn.svg
    end: Bank {components.target} or more to win. If too little nectar is left for that, the game ends.

  - variants: [multiplayer]
    goal: Be the first to bank {components.target} points. After the roll, do the rest in any order.
    points:
      - title: First, roll
        text: A {derived.multiplayer_faces} puts nectar on its empty fields.
        sprite: nectar/die.svg
      - title: Step
        text: Each bee may move one cell. It picks up a token that it lands on.
        sprite: bees/amber.svg
      - title: Boost
        text: Spend a token to fly that many more cells. It goes back to the supply.
        sprite: nectar/boost.svg
      - title: Chain
        text: Your bees that touch pass tokens for free, before or after moving.
        sprite: nectar/chain.svg
      - title: Sting
        text: Land on a rival that carries nectar. Take it all, and send that bee home.
        sprite: nectar/sting.svg
      - title: Block
        text: No bee flies over another, and an empty bee cannot be stung.
        sprite: nectar/blockade.svg
      - title: Bank
        text: Nectar that reaches your own comb is yours for good.
        sprite: nectar/bank.svg
      - title: Last, end the turn
        text: At least one bee must have moved.
        sprite: nectar/end-turn.svg
    end: Bank {components.target} or more, and you win at once. The others may play on for the next places.
