title: Turn, then fly
about: The turn that a bee makes fixes how far it flies.
sprite: beez/flower-pink.svg
table: {seed: 1, position: {like: opening}}
steps:
  - say: Your bee’s arrow points at the orange nectar next to it. Try to fly straight onto that.
    look: ["bee:0", "nectar:2,0"]
    mistake: {rule: no-straight, move: "fly 2,0"}
    done: A bee never flies the way that it faces. It always turns first.
    rules: [no-straight]
  - say: Your bee’s compass, on the right, shows exactly how many cells it flies each way. Straight ahead is crossed out.
    look: [dial, "bee:0"]
    rules: [distance]
  - say: A gentle turn, to the left or right, flies {components.flights.gentle} cells. Make one.
    look: [dial, "bee:0", "distance:*"]
    goal: {events: [{type: Flew, way: {any: [1, 5]}}]}
    do: ["fly 1,5"]
    miss: That turn was too sharp.
    rules: [distance]
  - table: {seed: 1, position: {like: opening}}
    say: A sharp turn flies exactly {components.flights.sharp}. See what happens if you stop in between.
    look: [dial, "bee:0", "distance:*"]
    mistake: {rule: distance, move: "fly 1,-3"}
    done: The distance must be one of the compass’s numbers for that way. A flight is always one straight line, too.
    rules: [distance, straight-line]
  - say: Turning all the way round flies {components.flights.back}. Fly to the cell that far behind your bee.
    look: ["bee:0"]
    goal: {events: [{type: Flew, way: 3}]}
    do: ["fly -2,0"]
    done: You may pass over another bee, but never land on one. Your bee now faces the way that it flew.
    miss: That was not all the way round.
    rules: [distance, straight-line, landing]
