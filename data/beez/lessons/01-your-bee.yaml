title: Your bee
about: Gather nectar, and store it for points.
sprite: bees/amber.svg
table: {seed: 1, position: {like: opening}}
steps:
  - say: This is your bee. It flies about the meadow to gather nectar, the round tokens on the flowers.
    look: ["bee:0", "nectar:-1,2", "nectar:1,-2"]
  - say: You store nectar in your comb, and these cards turn it into points. The most points wins.
    look: [comb, public-cards]
    rules: [score]
  - say: "{Drag} your bee onto some nectar. It can land on any cell with a number."
    look: ["bee:0"]
    goal: {least: {offered: 1}}
    do: ["fly -1,2"]
    miss: That cell has no nectar.
    rules: [collect]
  - say: Now {drag} the glowing nectar into a lit cell of your comb. The green numbers are the points that it would earn there.
    look: [comb]
    goal: {move: ["store *"]}
    do: ["store -1,2 in 5"]
    done: "That was a whole turn: fly, then store. Each card now shows what it pays you."
