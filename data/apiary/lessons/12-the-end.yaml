title: The end
about: Fill the comb, and count your score.
sprite: apiary/vp.svg
table:
  position:
    like: late
    pool: [2]
    stock: [fiber, pollen]
    spaces: {carve: [[you, 4]]}
    full_comb: true
    gaps: [5]
    behind: 4
steps:
  - say: The comb has one empty spot left. Retrieve your 4, to fill it.
    look: [retrieve, "space:carve", "area:hibernation"]
    goal: {move: [retrieve]}
    do: [retrieve]
  - say: A full comb sets off the end, and so does one player placing {components.numbers.hibernation_tokens} tokens. Everyone then gets one more turn.
    look: ["area:hibernation"]
    rules: [end]
  - watch: [end, place 1 on research, end]
    say: Your rival has played, so this is the very last turn. Send your worker to Advance.
    look: [pool, "space:advance"]
    goal: {move: ["place * on advance"]}
    do: [place 2 on advance]
  - say: The board under your hive is your mat, and a full one scores {components.numbers.full_mat} VP. Build any glowing tile on its last hex.
    look: ["area:advance", "hex:2,-1"]
    goal: {most: {empty_hexes: 0}}
    do: ["build reeds at 2,-1"]
  - say: Tiles, planted cards, favor, your faction and the comb all count in the score by your name. This button shows everyone’s, line by line.
    look: [vp, standings]
    rules: [score]
  - say: The most VP wins, and a tie goes to whoever has more workers. End your turn, and see!
    look: [end-turn]
    rules: [tie]
    goal: {move: ["end*"]}
    do: [end]
    done: The game is over. Press Next, to count the score.
