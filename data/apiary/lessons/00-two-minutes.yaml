title: Apiary in two minutes
about: Just enough to play. The lessons below tell the rest.
sprite: title/mascot.svg
quick: true
table: {position: {like: sky, pool: [2, 2]}}
steps:
  - say: You want the most victory points, or VP. In a turn you send one worker to an action, so {drag} one to Explore.
    look: [pool, "area:explore"]
    goal: {move: ["place * on explore"]}
    do: [place 2 on explore]
    miss: That is another action.
  - say: Now {drag} the ship to a lit planet, and gain the resources that it shows.
    look: ["site:1,0", "site:0,1"]
    goal: {move: ["fly 1,0", "fly 0,1"]}
    do: ["fly 1,0"]
    miss: The ship may go there, but not this time.
  - table: {position: {like: shopping}}
    say: Resources buy tiles, and a stronger worker reaches more of them. In this other game, {drag} your 2 to Advance.
    look: ["worker:2:*", "area:advance"]
    goal: {move: [place 2 on advance]}
    do: [place 2 on advance]
    miss: That is another action.
  - say: Now {drag} {components.tiles[reeds].name} into your hive, next to another tile.
    look: ["tile:reeds", hive]
    goal: {move: ["build *"]}
    do: ["build reeds at 2,-1"]
    done: A tile scores its star at the end. The largest stars are at Carve, which takes a worker of strength 4, and honey from Convert.
  - table: {position: {like: farming, tiles: [reeds], pool: [], spaces: {research: [[you, 1]]}}}
    say: Workers stay out until somebody takes their space, or you fetch them. In this later turn, press Retrieve.
    look: [retrieve, "space:research"]
    goal: {move: [retrieve]}
    do: [retrieve]
    done: A worker comes home stronger, and a 4 goes to sleep in Hibernation instead. The game ends when that is full.
