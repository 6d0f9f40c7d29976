title: Scoring the cards
about: Five cards say which patterns pay.
sprite: beez/honey.svg
table: {seed: 1, position: {like: two-purple}}
steps:
  - say: Everyone scores the three cards at the top. The two below are your secret, and score for you alone.
    look: [public-cards, secret-cards]
    rules: [objectives, score]
  - say: Bend pays {components.cards[bend].points} for three of one colour in a bent line, and you have two purple side by side. Fly to a third.
    look: ["card:bend", "slot:4", "slot:5", "nectar:2,-1"]
    goal: {move: ["fly 2,-1"]}
    do: ["fly 2,-1"]
    miss: There is no purple nectar there.
  - say: Store it so that the three make the shape on the card.
    look: ["card:bend", comb]
    goal: {least: {bend: 1}}
    do: ["store 2,-1 in 2"]
    done: A bent trio! Shapes may be turned or mirrored, and one token can score on several cards.
    miss: That is not a bent line.
    rules: [score]
