title: Beez in two minutes
about: Just enough to play. The lessons below tell the rest.
sprite: title/mascot.svg
quick: true
table: {seed: 1, position: {like: two-purple}}
steps:
  - say: You gather nectar into your comb, in the patterns that these cards pay for. The most points wins.
    look: [comb, public-cards, secret-cards]
  - say: Your bee points at some orange nectar. Try to {drag} it straight onto that.
    look: ["bee:0", "nectar:2,0"]
    mistake: {rule: no-straight, move: "fly 2,0"}
    done: A bee always turns first, and its turn fixes how far it flies. It can land on any cell with a number.
  - say: Bend pays for three of one colour in a bent line, and you have two purple. Fly to a third.
    look: ["card:bend", "slot:4", "slot:5", "nectar:2,-1"]
    goal: {move: ["fly 2,-1"]}
    do: ["fly 2,-1"]
    miss: There is no purple nectar there.
  - say: The distance that you flew picks the rows that are lit. {Drag} the nectar to where it makes the bend.
    look: ["card:bend", comb]
    goal: {least: {bend: 1}}
    do: ["store 2,-1 in 2"]
    miss: That is not a bent line.
    done: "That is a whole turn: fly, then store. The last round comes when somebody has {components.goal} tokens."
