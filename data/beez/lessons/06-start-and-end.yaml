title: The start and the end
about: Pick your cards, set out, and count up.
sprite: beez/start.svg
table: {seed: 1}
steps:
  - say: A game begins with three secret cards. {Drag} away one that you like least, and keep two.
    look: ["dealt:*", discard]
    goal: {move: ["discard *"]}
    do: [discard garland]
    rules: [objectives]
  - watch: ["discard *", "start -1,0"]
    say: The flowers lie differently in every game, but the hive is always in the middle. {Drag} your bee from its panel to a cell beside it.
    look: [hive, "bee:0"]
    goal: {move: ["start *"]}
    do: ["start 1,0"]
    done: Bees start facing outwards. Whoever is placed last flies first.
    rules: [meadow, start]
  - table: {seed: 1, position: {like: nearly-full}}
    say: In this other game, your comb is one short of {components.goal} tokens. Gather one more, and store it.
    look: ["bee:0", comb]
    goal: {events: [{type: LastRound}]}
    do: ["fly 2,-1", "store 2,-1 in 1"]
    miss: That gathered no nectar.
  - watch: ["fly -2,1"]
    say: That makes this the last round, so Marigold, who flies after you, has one more turn. Then all the cards are scored.
    look: ["rival:1", comb, public-cards, secret-cards]
    rules: [twelve, score]
