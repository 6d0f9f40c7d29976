title: Hibernation
about: Old workers go to sleep, and win you prizes.
sprite: apiary/hibernate.svg
table:
  position:
    like: farming
    round: 12
    pool: []
    spaces: {research: [[you, 4]]}
    comb: [[rival, you], [rival]]
steps:
  - say: A 4 cannot grow stronger, so instead of coming home it hibernates. Press Retrieve.
    look: [retrieve, "space:research"]
    goal: {move: [retrieve]}
    do: [retrieve]
  - say: The worker is gone, and leaves a token for this comb. Try {dropping} it on a rival’s token.
    look: [sleeper, "area:hibernation"]
    mistake: {rule: hibernate, move: hibernate 1}
    done: A spot holds just one token, for the rest of the game.
  - say: Each row is a sector, and the most tokens there wins its prize. Put yours where it breaks the tie with your rival.
    look: [sleeper, "comb:0"]
    rules: [hibernate, majority]
    goal: {move: [hibernate 3, hibernate 4, hibernate 5]}
    do: [hibernate 5]
    done: You gain what the spot showed. If you stay ahead here you will score {components.comb[0].prizes[0]} VP, and your rival {components.comb[0].prizes[1]}.
    miss: The tie is in the top row.
  - watch: [end, place 1 on research, end]
    say: That was your last worker, so your next turn begins with a free 1. Still, it is wise to Grow new ones in good time.
    look: [pool]
    rules: [no-workers]
  - table:
      position:
        like: farming
        round: 14
        vp: 2
        pool: [1]
        spaces: {research: [[rival, 4]]}
        rival: {pool: [2]}
        comb: [[rival, you, null, null, you], [rival]]
    say: Later, a rival’s 4 stands on Research. Bump it, for a bumped 4 hibernates too.
    look: [pool, "space:research"]
    goal: {move: [place 1 on research]}
    do: [place 1 on research]
  - watch: ["hibernate *"]
    say: Your action came first, and then your rival placed a token. When this comb is full, the game is nearly over.
    look: ["area:hibernation"]
