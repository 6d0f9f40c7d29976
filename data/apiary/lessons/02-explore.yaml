title: Explore
about: Fly the ship, and discover planets.
sprite: apiary/ship.svg
table:
  position:
    like: home
    pool: [2, 4]
    round: 6
    spaces: {explore: [[rival, 1]]}
    rival: {pool: [2]}
    planets: [{at: [1, 0], planet: cinder, placed: [water, fiber]}]
    ship: [1, 0]
    next_planet: verdis
steps:
  - say: A worker’s number is its strength. {Drag} your 2 to Explore, where a rival’s 1 stands.
    look: ["worker:2:*", "space:explore"]
    goal: {move: [place 2 on explore]}
    do: [place 2 on explore]
    done: Their worker slid along, and both count. The ship can fly 2 + 1 = 3 steps.
  - say: Steps follow the dotted lines, never a diagonal. Try flying to the far corner, 4 steps away.
    look: [ship, "site:3,2"]
    mistake: {rule: explore, move: "fly 3,2"}
    done: Too far. Stronger workers fly further.
  - say: The eight-sided pieces are explore tokens, and each gives the reward that it shows. Fly to any that glows.
    look: [sky]
    rules: [explore]
    goal: {events: [{type: Discovered}]}
    do: ["fly 2,1"]
    done: You took the token’s reward, and discovered a planet under it.
  - say: This planet has an empty slot. {Drag} the resource that you would like onto it.
    look: ["supply:*"]
    goal: {move: ["put *"]}
    do: [put pollen]
    done: You gained all that the planet shows. What you added stays there for later visitors.
  - say: Your choices appear on this card. While you hold a worker, it says what each space would give.
    look: [decision-panel]
  - say: Fiber, pollen and water are the basic resources. A ball in their three colours, with a question mark, means any one of those three.
    look: [overflow]
  - say: Wax and honey are rarer, and buy the best tiles. A star is a victory point, or VP, and a crown is favor, which scores at the end.
    look: [overflow, vp, favor]
  - table: {position: {like: sky, pool: [2, 4]}, moves: [place 4 on explore, "fly 1,0"]}
    say: On another turn you explore with a 4, which always gets something extra. Press the lower button, for the planet’s own benefit.
    look: ["do:bonus"]
    goal: {move: [bonus]}
    do: [bonus]
    done: A planet shows its benefit along its top, after a 4. You gained its resources as well.
    miss: That takes the resources, which any worker can do.
