title: Bumping
about: No space is ever blocked.
sprite: apiary/recruit.svg
table:
  position:
    like: farming
    spaces: {research: [[rival, 2]]}
    rival: {pool: [1]}
steps:
  - say: A rival stands on Research, but no space is ever blocked. Drop your 1 right on top.
    look: ["worker:1:*", "area:research"]
    rules: [never-blocked]
    goal: {move: [place 1 on research]}
    do: [place 1 on research]
  - watch: [promote]
    say: That is a bump. It does no harm, for their 2 went home as a 3!
    look: ["rival:1", "space:research"]
  - watch: [end, place 1 on research]
    say: Now your rival has bumped you, and you choose where your worker goes. Press Promote.
    look: ["do:promote"]
    rules: [bump]
    goal: {move: [promote]}
    do: [promote]
    done: Your 1 is back in your pool as a 2, ready to work again.
    miss: That is the other choice, which comes next.
  - table:
      position: {like: farming, pool: [1, 3], spaces: {explore: [[rival, 1], [you, 2]]}, rival: {pool: [2]}}
    say: Explore and Advance hold two workers, and only the one that came first is bumped. Here that is your own 2, so send a worker to Explore.
    look: [pool, "space:explore"]
    goal: {move: ["place * on explore"]}
    do: [place 3 on explore]
  - say: This time press Land.
    look: ["do:land"]
    goal: {move: [land]}
    do: [land]
    done: It rests in your landing area, no stronger. It will earn you something there, as the next lesson shows.
  - table: {position: {like: farming, pool: [1], landing: [2], spaces: {explore: [[you, 3]]}}}
    say: It is your next turn. Try sending the landed worker out.
    look: [landing, "space:research"]
    mistake: {rule: from-pool, move: place 2 on research}
    done: Only workers in your pool can be placed.
