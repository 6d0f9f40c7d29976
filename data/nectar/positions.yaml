# Positions that Nectar's lessons and pictures share. The learner's comb is the eastern one.

opening: {round: 1}

# The bee with the 2 is three cells from the 4, and its fellows wait in a line towards home.
combo:
  mine: ["-3,0 with 2", "1,0", "2,0"]
  rivals: [["-2,2", "-1,2", "-3,3"]]
  nectar: {"0,0": 4}
  banks: [[2], [1, 2]]

# One rival's bee carries nectar, and one does not.
prey:
  mine: ["1,0", "0,2", "3,0"]
  rivals: [["0,0 with 1+4", "-1,2", "-3,3"]]
  banks: [[2], [1]]

# Two rivals stand between a bee with a 1 and the 4.
wall:
  mine: ["2,-1 with 1", "3,0", "4,-1"]
  rivals: [["1,0", "1,-1", "-3,3"]]
  nectar: {"0,0": 4}

# With its step and its 1, the rival can just reach the bee with the 4.
hunted:
  mine: ["1,0 with 4", "1,-1", "3,1"]
  rivals: [["-1,0 with 1", "-3,3", "-4,3"]]

# One step from the win.
last-step:
  mine: ["3,0 with 2", "1,-1", "0,2"]
  rivals: [["-1,1 with 2", "-2,0", "-3,3"]]
  banks: [[2, 2, 4], [1, 2, 4]]
  round: 12

under-way:
  mine: ["1,0", "3,-1 with 2", "1,2"]
  rivals: [["-1,1", "-3,3 with 1", "-2,-1"]]
  nectar: {"0,0": 4, "0,2": 2, "-2,0": 2, "0,-2": 1}
  banks: [[1, 4], [2, 2]]

# Empty rivals stand on every way out of the learner's comb.
sealed: {rivals: [["3,-1", "3,0", "2,1"]]}

# Of twelve tokens, a single 1 is left for the roll to come.
scarce: {mine: ["3,0", "1,1 with 2", "3,-1"], banks: [[1, 1], [1, 2]], spent: [1, 1], rolls: 1}
