title: Bring nectar home
about: Pick up nectar, bank it, and win.
sprite: nectar/bank.svg
table:
  position: {mine: ["1,0", "3,-2", "3,1"], rivals: [["-2,1", "-3,3", "-1,3"]], nectar: {"0,0": 4}, round: 4}
steps:
  - say: You have the yellow bees, and their home is this yellow comb. The first player to bring home {components.target} points of nectar wins.
    rules: [standard]
    look: ["bee:0:0", "bee:0:1", "comb:a:*"]
  - say: This token is nectar, worth 4 points. {Drag} your bee onto it.
    rules: [pick-up]
    look: ["bee:0:0", "nectar:0,0"]
    goal: {least: {carried: 4}}
    do: ["fly 1,0 to 0,0 by step"]
    done: Your bee carries the 4, and could carry more. It scores only once it is home.
    miss: A bee must land on the token.
  - say: A few turns later, your bee is nearly home. {Drag} it into your comb.
    rules: [bank]
    table:
      position: {mine: ["3,0 with 4", "3,-2", "1,1"], rivals: [["-2,1", "-3,3", "-1,3"]]}
    look: ["bee:0:0", "comb:a:*"]
    goal: {least: {banked: 4}}
    do: ["fly 3,0 to 4,0 by step"]
    done: "Those 4 points are banked: yours for good. Your card on the right keeps the count."
    miss: The 4 is not home yet, so pick a yellow cell with a plus.
  - say: This bee is beside a comb that is not yours. Try to {drag} it in, and see what happens.
    rules: [home-only]
    look: ["bee:0:1", "comb:f:*"]
    mistake: {rule: home-only, move: "fly 3,-2 to 4,-3 by step"}
    done: A bee enters no comb but its own. So no rival can ever reach your bees at home.
  - say: Later still, you have banked 8 points. Bring this 2 home to win!
    rules: [ten]
    table: {position: {like: last-step}}
    look: ["bee:0:0", "comb:a:*", own-bank]
    goal: {least: {banked: 10}}
    do: ["fly 3,0 to 4,0 by step"]
    done: That makes {components.target}, so you win at once, and your bees leave the board. More than {components.target} would do just as well.
    miss: The 2 is not home yet.
