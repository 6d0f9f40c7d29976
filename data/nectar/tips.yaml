# Nectar's tips. hivegames/games/nectar/teaching/tips.py says when each matters.

bloom:
  title: New nectar
  say: That roll put nectar on the meadow. A bee that ends a move on a token picks it up.
  rules: [roll, pick-up]
  look: ["nectar:*"]
field-taken:
  title: A field was taken
  say: A field that already holds a bee or a token gets nothing from a roll. Wait beside a field, not on it.
  rules: [roll]
  look: [legend]
steps:
  title: Every bee has a step
  say: A green arrow marks each bee that can still step this turn. Move as many as you like, but at least one.
  rules: [step, must-move]
boost:
  title: Boosting
  say: This bee can now spend a token to fly that many more cells. Dashed cells show the price, and a spent token scores nothing.
  rules: [boost]
  look: ["carrier:own:*"]
chain:
  title: A chain
  say: Your bees that touch can pass nectar for free. {Drag} a token to the one nearest home, or put one bee on another to pass all that it carries.
  rules: [chain]
  look: ["chain:*"]
sting:
  title: You can sting
  say: A rival’s bee with nectar is within your reach, perhaps by a boost. Land on it, and all that it carries is yours.
  rules: [sting]
  look: ["warned:rival:*"]
stung:
  title: A sting
  say: The attacker takes all the nectar, and puts the stung bee back in its own comb. It can set out again on its next turn.
  rules: [sting]
warning:
  title: The orange warning
  say: A rival could sting this bee next turn. Pass its nectar on, fly away, block the way, or take the risk. Rivals that work together can reach an unmarked bee too.
  rules: [sting]
  look: ["warned:own:*"]
blocked:
  title: Empty bees block
  say: A rival’s bee beside yours carries nothing, so it cannot be stung. No bee can fly over another, so go round.
  rules: [blockade]
banked:
  title: Banked for good
  say: Nectar that reaches its owner’s comb is banked. It cannot be stolen, or spent on a boost.
  rules: [bank]
  look: ["seat:*"]
nearly:
  title: Close to the finish
  say: One more token could bring that bank to {components.target}. Whoever gets there first wins at once.
  rules: [ten]
  look: ["seat:*"]
places:
  title: Playing for places
  say: A player who banks {components.target} takes their bees off the board. The rest play on until only one is left.
  rules: [ten]
  look: ["seat:*"]
stall:
  title: Nobody is banking
  say: After {components.stall} rounds with nothing banked, the game ends and nobody else can win. Bank a token to start the count again, or end the game now.
  rules: [stall]
  look: [stall-warning, end-stall]
fast:
  title: The fast game
  say: Here the combs face {components.variants[fast].combs} fields. The game is over as soon as one player banks {components.target}.
  rules: [fast]
resources:
  title: The nectar can run out
  say: These are all the tokens there are. If too few are left for anyone to reach {components.target}, the game ends.
  rules: [resources]
  look: [supply]
spent:
  title: Gone for good
  say: In this game, a token that is spent on a boost does not return to the supply.
  rules: [resources]
  look: [supply]
scarce:
  title: The last tokens
  say: The supply has too few of these tokens for every free field. Whoever rolled chooses which fields get them.
  rules: [resources]
  look: [supply]
multiplayer:
  title: A crowded meadow
  say: Each player has {derived.multiplayer_bees} bees, and may choose any free comb. The die fills more fields, as the chart shows.
  rules: [multiplayer]
  look: [legend]
