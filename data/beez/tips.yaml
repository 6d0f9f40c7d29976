start:
  title: Setting out
  say: Your bee will face away from the hive. It must turn before it flies, so aim beside the nectar that you want.
  rules: [start]
  look: [hive]
flying:
  title: Turn, then fly
  say: A bee never flies the way that its arrow points. Its compass, on the right, shows exactly how far it flies each other way.
  rules: [distance, no-straight]
  look: [dial]
storing:
  title: Rows
  say: Nectar goes in a row that is marked with the distance you just flew. Once stored, it never moves.
  rules: [row, fixed]
  look: [comb]
centre:
  title: A flower’s centre
  say: Here you take any one small token of this flower, and its large token too if it has one.
  rules: [collect]
water-drop:
  title: A water drop
  say: You may fly again at once. Only your last flight decides the row.
  rules: [water-drop]
points:
  title: Points
  say: Each card shows what your comb earns from it so far. One token can score on several cards.
  rules: [score]
  look: [public-cards]
no-room:
  title: No room
  say: The rows for that distance were full, so the nectar stays on its flower.
  rules: [row]
no-flight:
  title: No flight
  say: Every landing is taken or off the meadow. Turn your bee to face any way, and that is your turn.
  rules: [landing]
nearly-over:
  title: Nearly over
  say: A comb is close to {components.goal} tokens. The game ends with the round in which one gets there, so any turn may be your last.
  rules: [twelve]
last-round:
  title: The last round
  say: Whoever has not yet flown in this round has one more turn. Then the secret cards are shown and scored.
  rules: [twelve, score]
