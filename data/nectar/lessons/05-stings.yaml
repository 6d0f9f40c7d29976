title: Sting!
about: Steal a rival’s nectar, and look after your own.
sprite: nectar/sting.svg
table: {position: {like: prey}}
steps:
  - say: A rival’s bee that carries nectar can be stung. {Drag} your bee onto it!
    rules: [sting]
    look: ["bee:0:0", "bee:1:0"]
    goal: {events: [{type: Stung}]}
    do: ["fly 1,0 to 0,0 by step"]
    miss: To sting, land on the rival’s cell.
  - say: You took its cell and all its nectar. Now {drag} the stung bee to any free cell of its own comb.
    rules: [sting]
    look: ["bee:1:0", "comb:c:*"]
    goal: {move: ["send *"]}
    do: ["send -4,4"]
    done: It is not hurt, but it must start again from home.
  - say: This rival’s bee carries nothing. Try to sting it too.
    rules: [sting, blockade]
    look: ["bee:0:1", "bee:1:1"]
    mistake: {rule: blockade, move: "fly 0,2 to -1,2 by step"}
    done: An empty bee can never be stung. That goes for yours as well.
  - say: An orange warning marks any bee that could be stung, a rival’s or yours. Step this one out of reach.
    rules: [sting]
    table:
      position: {mine: ["1,0 with 4", "1,-3", "0,3"], rivals: [["0,0", "-2,1", "-3,3"]], banks: [[2], [1]]}
    look: ["bee:0:0", "bee:1:0"]
    goal: {least: {carried: 4}, most: {at_risk: 0}}
    do: ["fly 1,0 to 1,1 by step"]
    done: The warning has gone. Take care, though, since a rival with nectar can boost and sting from further off.
    miss: Your 4 is not safe yet.
