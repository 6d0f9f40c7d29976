title: Coming home
about: Retrieve your workers, and let your farms pay.
sprite: apiary/farm.svg
table:
  position:
    like: farming
    tiles: [reeds, dewfall, clover]
    pool: []
    landing: [2]
    spaces: {research: [[you, 1]]}
steps:
  - say: Green tiles with storage spots are farms. What follows the basket on each is its income, which it pays when a worker comes home.
    look: ["hex:-1,1", "hex:-1,0", "hex:-2,1"]
  - say: Your pool is empty. Press Retrieve, to call home your workers from the board and the landing area.
    look: [retrieve, landing, "space:research"]
    rules: [retrieve]
    goal: {move: [retrieve]}
    do: [retrieve]
  - say: Each worker collects from one farm. {Click} the lit one for the first.
    look: ["hex:-1,1"]
    goal: {move: [collect reeds]}
    do: [collect reeds]
  - say: Now for your second worker. Try the same farm again.
    look: ["hex:-1,1"]
    mistake: {rule: retrieve, move: collect reeds}
    done: Each worker needs a different farm. Where there is only one that it could use, it collects by itself.
  - say: "{Click} either of the other farms."
    look: ["hex:-1,0", "hex:-2,1", pool]
    goal: {move: ["collect *"]}
    do: [collect dewfall]
    done: Both workers are home, and each is one stronger. Your 1 and 2 are now a 2 and a 3.
  - say: Retrieving takes the place of sending a worker out. So end your turn.
    look: [end-turn]
    goal: {move: ["end*"]}
    do: [end]
