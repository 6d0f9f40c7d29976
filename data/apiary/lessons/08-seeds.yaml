title: Seed cards
about: Draw them at Research, then play or plant them.
sprite: apiary/seed.svg
table: {position: {like: farming, pool: [1, 3], deck: [starbloom, sunspur, queencup]}}
steps:
  - say: Research draws one seed card for each point of strength. Send your 3 there.
    look: ["worker:3:*", "area:research"]
    rules: [research]
    goal: {move: [place 3 on research]}
    do: [place 3 on research]
  - say: You keep just one. {Drag} the card that you like down to your hand.
    look: ["drawn:*", hand]
    goal: {move: ["keep *"]}
    do: [keep starbloom]
  - say: You may play cards before or after your action. Lift yours, and {drop} it on “Play it”, at the lower left.
    look: ["card:*", decision-panel]
    rules: [play-seeds]
    goal: {move: ["play *"]}
    do: [play starbloom]
    done: You gained what its words said, and the card is used up.
  - table: {position: {like: farming, pool: [1, 4], hand: [sunspur, starbloom]}}
    say: Here are two more cards, and any card can be cashed for one basic resource. Lift one, and {drop} it on a “Cash” box.
    look: ["card:*", decision-panel]
    goal: {move: ["cash *"]}
    do: [cash sunspur for water]
    done: That is handy when you are one resource short.
  - table: {position: {like: farming, hand: [starbloom]}, moves: [place 2 on explore]}
    say: Here you are exploring, and the ship has not flown yet. Try playing your card now.
    look: ["card:*", ship]
    mistake: {rule: play-seeds, move: play starbloom}
    done: Cards come before or after your action, never in the middle.
  - table: {position: {like: farming, pool: [1, 4], hand: [starbloom], deck: [sunspur]}}
    say: A card can also be planted, to score its green strip at the end. Try {dragging} yours to a Planted slot.
    look: ["card:*", planted]
    mistake: {rule: plant, move: plant starbloom}
    done: Planting takes a 4 at Research. You start with {derived.open_slots}, and frames unlock the others.
  - watch: [place 4 on research, keep sunspur]
    say: Your 4 has gone to Research, and kept a card. Now plant either one.
    look: ["card:*", planted]
    rules: [plant]
    goal: {move: ["plant *"]}
    do: [plant starbloom]
    done: The slot shows what it would score now. {Rest the pointer} on any card to have its strip put into words.
