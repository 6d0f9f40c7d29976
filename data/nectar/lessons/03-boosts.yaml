title: Boost
about: Spend nectar to fly further.
sprite: nectar/boost.svg
table:
  position:
    mine: ["0,-3 with 2", "3,-1 with 1", "3,1"]
    rivals: [["-3,3", "-3,4", "-4,3"]]
    nectar: {"0,-2": 1, "0,0": 4, "0,2": 2}
steps:
  - say: "A bee can boost: it spends a token to fly that many extra cells. With its step and its 2, {drag} this bee three cells to the 4."
    rules: [boost, pick-up]
    look: ["bee:0:0", "nectar:0,0"]
    goal: {events: [{type: Flew, picked: 4}]}
    do: ["fly 0,-3 to 0,0 by step+2"]
    within: 2
    done: You spent a 2 and picked up a 4. A bee takes only what it lands on, never what it flies over.
    miss: The 4 is still there.
  - say: This bee has only its step and a 1, which make two cells. Try to {drag} it three cells, to the 2.
    rules: [boost]
    look: ["bee:0:1", "nectar:0,2"]
    mistake: {rule: boost, move: "fly 3,-1 to 0,2 by step+1"}
    done: Lift a bee to see how far it can go. A plus is a free step, and a dashed cell shows the token that it costs.
  - say: A token can boost as soon as it is picked up. Step onto the 2, and then {drag} the same bee on to the 4.
    rules: [boost]
    table:
      position: {mine: ["3,-3", "3,0", "3,1"], nectar: {"2,-2": 2, "0,0": 4}}
    look: ["bee:0:0", "nectar:*"]
    goal: {events: [{type: Flew, picked: 4}]}
    do: ["fly 3,-3 to 2,-2 by step", "fly 2,-2 to 0,0 by 2"]
    done: A bee has only one step a turn, but it can boost as long as it has tokens.
    miss: The 4 is still there.
  - say: A spent token scores nothing, so pay with small ones. {Drag} this bee home, and then choose its step and the 1, on the right.
    rules: [boost]
    table:
      position: {mine: ["2,0 with 1+4", "0,2", "1,-2"], rivals: [["0,0", "-2,1", "-3,3"]]}
    look: ["bee:0:0", "cell:4,0"]
    goal: {least: {banked: 4}}
    do: ["fly 2,0 to 4,0 by step+1"]
    within: 2
    done: The 1 paid for the flight, and the 4 is safe in your bank.
    miss: That did not bank the 4.
