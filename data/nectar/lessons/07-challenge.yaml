title: The great relay
about: Boost, pick up, pass and bank, all in one turn.
sprite: nectar/field-centre.svg
challenge: true
table: {position: {like: combo, mine: ["-3,0 with 2", "2,-1", "3,-1"]}}
steps:
  - say: Now there is no hand to follow, unless you ask. Can you pick up the 4 with a single move?
    look: ["nectar:0,0"]
    unaided: true
    goal: {events: [{type: Flew, picked: 4}]}
    do: ["fly -3,0 to 0,0 by step+2"]
    done: A step and a boost of 2 made three cells.
    miss: Look for a bee that can boost.
  - say: In the same turn, get the 4 to within two cells of your comb. If you get stuck, press Undo.
    look: ["carrier:own:*", "comb:a:*"]
    unaided: true
    goal: {least: {nearly_home: 4}}
    do: ["fly 2,-1 to 1,-1 by step", "fly 3,-1 to 2,-1 by step", "chain 4 from 0,0 to 2,-1"]
    within: 6
    done: The 4 ran down the chain. The two empty bees now stand between it and your rivals, as a blockade.
    miss: Your other bees can step into a chain.
  - say: You have banked 6, and your rival is about to win. Win first, in this one turn!
    table:
      position:
        mine: ["0,-3 with 2", "0,1", "2,1"]
        rivals: [["-3,3 with 2", "-2,0", "-1,-1"]]
        nectar: {"0,0": 4}
        banks: [[2, 4], [4, 4]]
        round: 13
    look: ["nectar:0,0", own-bank]
    unaided: true
    goal: {least: {banked: 10}}
    do:
      - fly 0,-3 to 0,0 by step+2
      - chain 4 from 0,0 to 0,1
      - fly 0,1 to 1,1 by step
      - chain 4 from 1,1 to 2,1
      - fly 2,1 to 3,1 by step
    within: 10
    done: From the centre to your bank in one turn! You are ready for a whole game.
    miss: Pass the 4 to a bee before it steps, so that each step carries it.
