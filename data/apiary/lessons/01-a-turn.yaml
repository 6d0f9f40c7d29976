title: Your first turn
about: Send a worker out, and bring something home.
sprite: apiary/mascot.svg
table: {position: {like: sky, pool: [2, 2]}}
steps:
  - say: You lead a colony of space bees, and want the most victory points, or VP. The star is your VP so far, and the flag your score if it ended now.
    look: [vp]
    rules: [standard]
  - say: This is your hive. You score by building tiles in it, and you pay for them with resources.
    look: [hive]
  - say: These bees are your workers, waiting in your pool. {Drag} one to Explore, to fetch resources.
    look: [pool, "area:explore"]
    rules: [from-pool]
    goal: {move: ["place * on explore"]}
    do: [place 2 on explore]
    miss: That is another action.
  - say: Now {drag} the ship to either of the two lit planets.
    look: ["site:1,0", "site:0,1"]
    goal: {move: ["fly 1,0", "fly 0,1"]}
    do: ["fly 1,0"]
    done: You gained what the planet shows. Your resources are counted beside your hive.
    miss: The ship may go there, but not this time.
  - say: The board has six actions, but you get only one a turn. Try sending your other worker to Research.
    look: [pool, "area:research"]
    rules: [turn]
    mistake: {rule: turn, move: place 2 on research}
    done: One worker a turn! The other waits for your next.
  - say: Press End turn, and your rival plays.
    look: [end-turn]
    goal: {move: ["end*"]}
    do: [end]
  - watch: [place 1 on research, end]
    say: Your rival sent a worker too, and it is your turn again. Workers stay on the board after they act.
    look: ["space:research", "space:explore"]
