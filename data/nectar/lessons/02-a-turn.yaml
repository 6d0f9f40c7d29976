title: Take a turn
about: Roll the die, step your bees, and end the turn.
sprite: nectar/die.svg
table: {seed: 2}
steps:
  - say: A game begins with everyone choosing a comb that faces a black flower. {Drag} your swarm of bees to any of those three.
    rules: [start]
    look: [swarm, "comb:a:*", "comb:c:*", "comb:e:*"]
    goal: {move: ["comb *"]}
    do: [comb a]
    done: Your {derived.standard_bees} bees start there. For the rest of these lessons, we will give you the comb on the right.
  - say: Every turn opens with the die, and each player’s card keeps their last roll. Press Roll.
    rules: [roll]
    table: {seed: 2, position: {like: opening, rolls: 1}}
    look: [die, roll]
    goal: {move: [roll]}
    do: [roll]
  - say: The flowers are fields, where nectar appears. Your 1 filled the black ones, and the chart on the left shows what other rolls bring.
    rules: [roll]
    look: [legend, "field:*"]
  - say: Could you stop there, without moving a bee? Press End turn to find out.
    rules: [must-move]
    look: [end-turn]
    mistake: {rule: must-move, move: end}
    done: At least one bee must move in every turn.
  - say: A step takes a bee to a cell next to it. {Drag} your middle bee one cell towards the nectar.
    rules: [step]
    look: ["bee:0:1", "cell:3,0"]
    goal: {move: ["fly 4,0 to 3,0 *"]}
    do: ["fly 4,0 to 3,0 by step"]
    miss: That was another bee.
  - say: The nectar is so close! Try to step the same bee again.
    rules: [step]
    look: ["bee:0:1", "nectar:2,0"]
    mistake: {rule: step, move: "fly 3,0 to 2,0 by step"}
    done: Each bee has one step a turn. A grey tick means that it has had it, and a green arrow that it has not.
  - say: Your other two bees may step as well, or stay. Move them if you like, and then press End turn.
    look: ["bee:0:0", "bee:0:2", end-turn]
    goal: {move: [end]}
    do: ["fly 4,-1 to 3,-1 by step", "fly 3,1 to 2,1 by step", end]
  - say: Your rival takes a turn, and then every bee of yours has a new step. Roll, and pick up the nectar beside you.
    watch: [roll, "fly -4,4 to -3,3 by step", end]
    look: [die, "nectar:2,0", "bee:0:1"]
    goal: {least: {carried: 1}}
    do: [roll, "fly 3,0 to 2,0 by step"]
    within: 4
    done: "That is how every turn goes: roll, move your bees, and end the turn."
    miss: No bee landed on the nectar.
