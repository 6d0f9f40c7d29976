title: Convert
about: Make wax and honey, and teach a dance.
sprite: apiary/convert.svg
table: {position: {like: farming, pool: [1, 2], stock: [fiber, fiber, water]}}
steps:
  - say: Convert gives you one trade for each point of strength. Send your 2 there.
    look: ["worker:2:*", "area:convert"]
    rules: [convert]
    goal: {move: [place 2 on convert]}
    do: [place 2 on convert]
  - say: Wax is made from {derived.cost[wax]}. Try {clicking} its recipe.
    look: ["recipe:wax", overflow]
    mistake: {rule: convert, move: convert wax}
    done: You have no pollen. Luckily, one trade can swap any basic resource for another.
  - say: "{Click} a swap that gives you pollen, the three pink beads."
    look: ["do:swap * for pollen"]
    goal: {move: ["swap * for pollen"]}
    do: [swap water for pollen]
  - say: Now make wax with your second trade.
    look: ["recipe:wax"]
    goal: {move: [convert wax]}
    do: [convert wax]
    done: You have wax! Honey is made the same way, from {derived.cost[honey]}.
  - table: {position: {like: farming, pool: [1, 4], stock: [fiber, water], dances: [{dance: waltz}]}}
    say: A dance is a recipe with blanks, and once in a game you may fill one in. Now you have a 4, so send it to Convert.
    look: ["worker:4:*", "space:convert", "dance:*"]
    goal: {move: [place 4 on convert]}
    do: [place 4 on convert]
  - say: The blank in the {components.dances[waltz].name} is part of its price. {Click} the dance, then {drag} the fiber token onto it.
    look: ["token:fiber", "dance:waltz"]
    rules: [teach]
    goal: {move: [fill fiber], events: [{type: Taught, dance: waltz}]}
    do: [teach waltz, fill fiber]
    miss: That would make another recipe.
  - say: You have taught a dance. {Click} it, to use it.
    look: ["dance:waltz"]
    goal: {move: [convert waltz]}
    do: [convert waltz]
    done: Anyone may use it from now on. Each time that a rival does, you gain 1 favor.
