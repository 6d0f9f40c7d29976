title: Scoring
about: What wins points, and what loses them.
sprite: honeycombs/flower.svg
help: glow
table: {options: {tiles: 7, rounds: 1}, position: {like: three-petals, rivals_built: 5}}
steps:
  - say: >-
      When the race ends, every joint scores {components.points.match:+}. {Drop} a tile in a nook, where it
      touches two tiles at once.
    rules: [match]
    look: [surroundings, tray]
    goal: {least: {joints: 7}}
    do: ["place 51 at -1,0 turn 4"]
    miss: That made no more than one new joint.
    done: Two joints with one tile make {derived.two_joints:+}. The brighter a cell glows, the more joints it makes.

  - say: >-
      Each tile still in your tray at the end scores {components.points.unused:+}. Your rival is nearly
      done, so place another!
    rules: [unused]
    watch: ["seat 1 place *"]
    look: [tray, "racer:1", comb]
    goal: {least: {placed: 6}}
    do: ["place 27 at 0,-1 turn 0"]
    miss: Your tray is no emptier.

  - say: >-
      A tile matched on all six edges is a Core, worth {components.points.core:+} more. Fill the last gap
      round the middle tile.
    rules: [core]
    table: {options: {tiles: 7, rounds: 1}, position: {like: five-petals, rivals_built: 6}}
    look: [comb]
    goal: {least: {cores: 1}}
    do: ["place 17 at 1,-1 turn 1"]
    miss: The middle tile still has an open edge.
    done: The white star in the middle marks your Core. With its three joints, that last tile earned {derived.last_petal:+}.

  - say: >-
      Twelve joints and a Core make {derived.flower} points. Round combs score best, so the fastest
      builder does not always win.
    look: [comb]
