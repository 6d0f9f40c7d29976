title: Block the way
about: Empty bees make a wall.
sprite: nectar/blockade.svg
table: {position: {like: wall}}
steps:
  - say: Your bee can fly two cells, and the 4 is two cells away. Try to fly over the rivals to get it.
    rules: [blockade]
    look: ["bee:1:0", "bee:1:1"]
    mistake: {rule: blockade, move: "fly 2,-1 to 0,0 by step+1"}
    done: No bee flies over another. Empty bees cannot be stung either, so they make a wall, called a blockade.
  - say: With a boost, this rival could sting your 4. Step your empty bee in between them.
    rules: [blockade]
    table: {position: {like: hunted}}
    look: ["bee:1:0", "bee:0:0", "bee:0:1", "cell:0,0"]
    goal: {move: ["fly 1,-1 to *"], most: {at_risk: 0}}
    do: ["fly 1,-1 to 0,0 by step"]
    done: The way round is too long for the rival, so your 4 has lost its warning.
    miss: That is not a blockade.
  - say: This rival needs only its 4 to win. Step a bee into the last gap in front of its comb.
    rules: [blockade, stall]
    table:
      position:
        mine: ["-3,2", "-2,3", "-2,2"]
        rivals: [["0,1 with 4", "1,-1", "-1,-1"]]
        banks: [[1, 2], [2, 4]]
        round: 14
    look: ["bee:0:2", "cell:-3,3", "bee:1:0"]
    goal: {least: {sealed: 1}}
    do: ["fly -2,2 to -3,3 by step"]
    done: The rival is shut out, for now. But a wall fetches no nectar, and after {components.stall} rounds with none banked, the game ends with no winner.
    miss: There is still a way in.
