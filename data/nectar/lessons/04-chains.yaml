title: Pass it along
about: Chain your bees, and nectar moves for free.
sprite: nectar/chain.svg
table:
  position: {mine: ["1,0 with 4", "2,0", "4,0"], rivals: [["-2,1", "-3,3", "-1,3"]]}
steps:
  - say: Your bees that touch are joined in a chain, and can pass nectar. {Drag} the 4 to the bee next door.
    rules: [chain]
    look: ["bee:0:0", "bee:0:1"]
    goal: {move: ["chain 4 from 1,0 to 2,0"]}
    do: ["chain 4 from 1,0 to 2,0"]
    done: "Passing is free: both bees still have their steps."
    miss: That moved a bee, and not its nectar.
  - say: There is a gap before your bee at home. Try to pass the 4 across it.
    rules: [chain]
    look: ["bee:0:1", "bee:0:2"]
    mistake: {rule: chain, move: "chain 4 from 2,0 to 4,0"}
    done: Nectar cannot jump a gap. Only bees that touch are chained.
  - say: Step the bee with the 4 into the gap. Then pass the 4 to your bee at home.
    rules: [chain, bank]
    look: ["bee:0:1", "cell:3,0", "bee:0:2"]
    goal: {least: {banked: 4}}
    do: ["fly 2,0 to 3,0 by step", "chain 4 from 3,0 to 4,0"]
    within: 3
    done: A token passed to a bee at home is banked. You may pass before or after a bee moves.
    miss: The 4 did not get home.
  - say: A whole load can run down a chain at once. {Drag} the loaded bee itself onto “Pass all”, under your bee at home.
    rules: [chain]
    table:
      position:
        mine: ["2,0 with 2+4", "3,0", "4,0"]
        rivals: [["0,0", "-2,1", "-1,3"]]
    look: ["chain:*"]
    goal: {least: {banked: 6}}
    do: ["chain 4 from 2,0 to 4,0", "chain 2 from 2,0 to 4,0"]
    within: 4
    done: The bee stayed, and its 6 points are banked. Passing is free, but it does not count as the move that every turn needs.
    miss: Some nectar did not get home.
