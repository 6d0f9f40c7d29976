title: Nectar in two minutes
about: Just enough to play. The lessons below tell the rest.
sprite: title/mascot.svg
quick: true
table:
  position: {mine: ["1,0", "3,-2", "3,1"], rivals: [["-2,1", "-3,3", "-1,3"]], nectar: {"0,0": 4}, round: 4}
steps:
  - say: In a turn you roll for new nectar, and then each of your bees may step once. {Drag} this bee onto the 4.
    look: ["bee:0:0", "nectar:0,0"]
    goal: {least: {carried: 4}}
    do: ["fly 1,0 to 0,0 by step"]
    miss: A bee must land on the token.
  - say: Nectar scores only at home, and bees that touch can pass it for free. {Drag} the 4 to your bee in its comb.
    table:
      position: {mine: ["2,0 with 4", "3,0", "4,0"], rivals: [["-2,1", "-3,3", "-1,3"]]}
    look: ["bee:0:0", "bee:0:2"]
    goal: {least: {banked: 4}}
    do: ["chain 4 from 2,0 to 4,0"]
    within: 2
    miss: The 4 did not get home.
    done: Those 4 points are banked. The first to bank {components.target} points wins.
  - say: In this other game a rival carries nectar, and any bee with a load can be stung. {Drag} your bee onto this rival’s!
    table: {position: {like: prey}}
    look: ["bee:0:0", "bee:1:0"]
    goal: {events: [{type: Stung}]}
    do: ["fly 1,0 to 0,0 by step"]
    miss: To sting, land on the rival’s cell.
  - say: Its nectar is yours. Now {drag} the stung bee to its own comb.
    look: ["bee:1:0", "comb:c:*"]
    goal: {move: ["send *"]}
    do: ["send -4,4"]
    done: A bee can also spend a token, to fly that many more cells. In a game, lift a bee to see how far it can go.
