title: The other tiles
about: Recruits, developments and carvings.
sprite: apiary/carve.svg
table:
  position: {like: farming, stock: [pollen, pollen], market: [herald], rival: {pool: [1, 2]}}
  moves: [place 2 on advance]
steps:
  - say: The middle row holds recruits, who cost pollen and help you all game long. Build {components.tiles[herald].name} in your hive.
    look: ["tile:herald", hive]
    goal: {move: ["build herald at *"]}
    do: ["build herald at 2,0"]
    done: "{Rest the pointer} on any tile to read it. This one says: {derived.does[herald]}"
  - table:
      position: {like: sky, tiles: [herald], pool: [1, 2]}
      moves: [place 1 on explore]
    say: A turn later, you are exploring. Fly to a lit planet, and watch your recruit.
    look: ["site:1,0", "site:0,1", "hex:-1,1"]
    rules: [effect]
    goal: {move: ["fly 1,0", "fly 0,1"]}
    do: ["fly 1,0"]
    done: Your recruit lit up, and paid you by itself. It does so every time you explore.
  - table:
      position: {like: farming, stock: [wax, wax], market: [shrine]}
      moves: [place 2 on advance]
    say: Orange tiles are developments, which cost wax and give one big reward at once. Build {components.tiles[shrine].name}.
    look: ["tile:shrine", hive]
    goal: {move: ["build shrine at *"]}
    do: ["build shrine at 2,0"]
    done: Its reward came at once. Farms, recruits and developments also score a few VP at the end.
  - table: {position: {like: farming, pool: [3, 4], stock: [honey], market: [lintel]}}
    say: Golden tiles are carvings, which cost honey and score the most. Try sending your 3 to Carve.
    look: ["worker:3:*", "area:carve"]
    mistake: {rule: carve, move: place 3 on carve}
    done: Only a 4 is strong enough to carve.
  - say: Send your 4 instead.
    look: ["worker:4:*", "space:carve"]
    rules: [carve]
    goal: {move: [place 4 on carve]}
    do: [place 4 on carve]
  - say: Build a glowing carving in your hive.
    look: ["area:carve", hive]
    goal: {least: {carvings: 1}}
    do: ["build lintel at 2,0"]
    done: It scores when the game ends. Carvings are never replaced, so the first to come gets the pick.
