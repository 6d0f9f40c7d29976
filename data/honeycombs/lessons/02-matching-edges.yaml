title: Matching edges
about: Turn a tile until its symbols match, and meet the bee.
sprite: honeycombs/crown.svg
help: glow
table: {options: {tiles: 7, rounds: 1}, position: {like: triangle, rivals_built: 2}}
steps:
  - say: >-
      The place where two tiles touch is called a joint. Its two symbols must be the same, like
      these two honey drops.
    rules: [edges-match]
    look: ["joint:0,0:east"]

  - say: From now on, you turn the tiles yourself. Drop this one on the marked cell, just as it lies.
    look: ["tile:4", comb]
    mistake: {rule: edges-match, move: "place 4 at 2,0 turn 0"}
    done: Edges that differ may not touch. The red ring shows the two symbols that clash.

  - say: >-
      Pick it up again, and {press R or right-click} to turn it. {Drop} it there when its flower faces
      the other flower.
    look: ["tile:4", comb]
    goal: {move: ["place 4 at 2,0 *"]}
    do: ["place 4 at 2,0 turn 1"]
    miss: Use the lit tile and the marked cell.

  - say: >-
      A tile must match all that it touches: {click} this one, and then the marked gap.
      {To turn it there, press and slide sideways}.
    look: ["tile:7", comb]
    goal: {move: ["place 7 at 1,1 *"]}
    do: ["place 7 at 1,1 turn 2"]
    miss: Use the lit tile and the marked gap.
    done: Hive to hive, flower to flower, crown to crown. That is three joints with one tile!

  - say: The bee is wild, so it matches any symbol. Place this tile with its bee touching the comb.
    rules: [edges-match]
    look: ["tile:16", surroundings]
    goal: {move: ["place 16 *"], least: {wild_joints: 1}}
    do: ["place 16 at -1,0 turn 1"]
    miss: The bee is not touching the comb.
    done: A bee fits anywhere, so it helps in a tight spot.
