# Made by `run.py puzzles`, and proved by `hivegames check`. See docs/coach.md.
puzzles:
- name: 22-5
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 22
    moves: ['place 45 at 0,0 turn 4', 'place 42 at 0,-1 turn 5', 'place 23 at 1,-1 turn 2', 'place
        16 at 1,0 turn 0', 'place 28 at -1,0 turn 2']
  solution: ['place 39 at 0,1 turn 4', 'place 22 at -1,1 turn 5']
- name: 19-5
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 19
    moves: ['place 40 at 0,0 turn 3', 'place 14 at 1,0 turn 5', 'place 30 at 0,1 turn 2', 'place 52
        at -1,1 turn 3', 'place 24 at -1,0 turn 1']
  solution: ['place 42 at 0,-1 turn 1', 'place 45 at 1,-1 turn 4']
- name: 15-5
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 15
    moves: ['place 13 at 0,0 turn 0', 'place 51 at 1,-1 turn 5', 'place 45 at 1,0 turn 0', 'place
        6 at 0,-1 turn 0', 'place 12 at -1,0 turn 4']
  solution: ['place 44 at 0,1 turn 5', 'place 26 at -1,1 turn 4']
- name: 4-4
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 4
    moves: ['place 25 at 0,0 turn 2', 'place 40 at -1,1 turn 4', 'place 37 at 0,1 turn 2', 'place
        17 at -1,0 turn 2']
  solution: ['place 4 at 1,0 turn 0', 'place 7 at 0,-1 turn 2', 'place 8 at 1,-1 turn 5']
- name: 11-4
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 11
    moves: ['place 19 at 0,0 turn 2', 'place 35 at -1,0 turn 1', 'place 1 at 0,-1 turn 3', 'place
        23 at -1,1 turn 4']
  solution: ['place 13 at 1,0 turn 2', 'place 8 at 0,1 turn 2', 'place 10 at 1,-1 turn 2']
- name: 6-4
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 6
    moves: ['place 45 at 0,0 turn 2', 'place 48 at 0,-1 turn 0', 'place 22 at 1,-1 turn 3', 'place
        13 at 1,0 turn 2']
  solution: ['place 12 at 0,1 turn 3', 'place 4 at -1,1 turn 2', 'place 28 at -1,0 turn 3']
- name: 21-4
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 21
    moves: ['place 28 at 0,0 turn 3', 'place 49 at 1,-1 turn 0', 'place 29 at 0,-1 turn 2', 'place
        36 at -1,0 turn 5']
  solution: ['place 33 at 1,0 turn 0', 'place 4 at 0,1 turn 4', 'place 15 at -1,1 turn 0']
- name: 3-4
  level: easy
  goal: 1
  table:
    variant: puzzle
    options: {tiles: 7}
    seed: 3
    moves: ['place 7 at 0,0 turn 2', 'place 14 at -1,1 turn 3', 'place 2 at -1,0 turn 1', 'place 25
        at 0,1 turn 2']
  solution: ['place 33 at 1,0 turn 0', 'place 37 at 0,-1 turn 4', 'place 34 at 1,-1 turn 3']
- name: 10112-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10112
    moves: ['place 45 at 0,0 turn 0', 'place 29 at 0,-1 turn 3', 'place 25 at 1,-1 turn 4', 'place
        27 at 1,0 turn 3', 'place 21 at 0,1 turn 3', 'place 35 at -1,0 turn 3', 'place 36 at -1,1
        turn 1', 'place 12 at -2,1 turn 2', 'place 4 at 1,1 turn 3', 'place 41 at -1,-1 turn 3']
  solution: ['place 2 at 2,-1 turn 4', 'place 14 at 2,0 turn 4', 'place 7 at -2,0 turn 4']
- name: 10006-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10006
    moves: ['place 52 at 0,0 turn 4', 'place 26 at -1,1 turn 5', 'place 24 at -1,0 turn 4', 'place
        21 at 0,-1 turn 0', 'place 43 at 1,-1 turn 2', 'place 23 at 1,0 turn 4', 'place 10 at 0,1
        turn 4', 'place 8 at -1,-1 turn 5', 'place 32 at 2,-1 turn 5', 'place 18 at 1,1 turn 2']
  solution: ['place 1 at 0,-2 turn 3', 'place 47 at 1,-2 turn 1', 'place 22 at 2,0 turn 3']
- name: 10016-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10016
    moves: ['place 12 at 0,0 turn 3', 'place 48 at 0,1 turn 2', 'place 8 at -1,1 turn 4', 'place 45
        at -1,0 turn 3', 'place 32 at 1,0 turn 5', 'place 31 at 0,-1 turn 4', 'place 6 at 1,-1 turn
        0', 'place 50 at 2,-1 turn 5', 'place 21 at -1,-1 turn 0', 'place 4 at -1,2 turn 5']
  solution: ['place 20 at 1,1 turn 1', 'place 30 at 0,2 turn 3', 'place 11 at 2,0 turn 2']
- name: 10066-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10066
    moves: ['place 6 at 0,0 turn 0', 'place 50 at -1,1 turn 1', 'place 3 at -1,0 turn 4', 'place 28
        at 0,-1 turn 4', 'place 10 at 1,-1 turn 5', 'place 46 at 1,0 turn 4', 'place 35 at 0,1 turn
        0', 'place 29 at 1,1 turn 3', 'place 20 at 1,-2 turn 5', 'place 4 at -1,2 turn 0']
  solution: ['place 43 at 2,-1 turn 2', 'place 21 at 2,-2 turn 5', 'place 9 at 0,2 turn 3']
- name: 10059-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10059
    moves: ['place 36 at 0,0 turn 1', 'place 8 at 0,1 turn 4', 'place 37 at 1,0 turn 0', 'place 19
        at -1,1 turn 0', 'place 42 at -1,0 turn 2', 'place 27 at 1,-1 turn 4', 'place 52 at 0,-1 turn
        1', 'place 16 at -1,-1 turn 3', 'place 23 at 1,-2 turn 3', 'place 35 at 1,1 turn 5']
  solution: ['place 43 at 2,0 turn 2', 'place 25 at 2,-1 turn 0', 'place 38 at 2,-2 turn 3']
- name: 10090-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10090
    moves: ['place 12 at 0,0 turn 4', 'place 18 at 0,-1 turn 3', 'place 8 at -1,0 turn 5', 'place
        4 at -1,1 turn 5', 'place 29 at 1,-1 turn 1', 'place 5 at 1,0 turn 5', 'place 44 at 0,1 turn
        4', 'place 2 at -1,2 turn 4', 'place 30 at 1,-2 turn 2', 'place 32 at 2,-1 turn 2']
  solution: ['place 22 at -2,1 turn 3', 'place 50 at -2,2 turn 2', 'place 47 at 2,-2 turn 2']
- name: 10044-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10044
    moves: ['place 9 at 0,0 turn 0', 'place 16 at 0,1 turn 5', 'place 29 at -1,1 turn 1', 'place 41
        at 1,0 turn 5', 'place 43 at -1,0 turn 4', 'place 44 at 0,-1 turn 2', 'place 35 at 1,-1 turn
        2', 'place 51 at -1,-1 turn 1', 'place 19 at 1,1 turn 5', 'place 7 at -2,1 turn 0']
  solution: ['place 42 at -2,0 turn 4', 'place 46 at 0,-2 turn 3', 'place 32 at 1,-2 turn 3']
- name: 10033-10
  level: medium
  goal: 2
  table:
    variant: puzzle
    options: {tiles: 13}
    seed: 10033
    moves: ['place 19 at 0,0 turn 3', 'place 10 at -1,0 turn 4', 'place 52 at 0,-1 turn 3', 'place
        21 at 1,-1 turn 0', 'place 5 at -1,1 turn 4', 'place 38 at 1,0 turn 5', 'place 30 at 0,1 turn
        4', 'place 15 at 1,1 turn 0', 'place 51 at -1,-1 turn 0', 'place 28 at 0,-2 turn 3']
  solution: ['place 44 at 1,-2 turn 0', 'place 37 at -1,2 turn 1', 'place 2 at 0,2 turn 4']
- name: 20005-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20005
    moves: ['place 18 at 0,0 turn 1', 'place 28 at -1,1 turn 0', 'place 30 at 0,1 turn 4', 'place
        11 at -1,0 turn 3', 'place 42 at 1,0 turn 0', 'place 48 at 0,-1 turn 4', 'place 40 at 1,-1
        turn 0', 'place 21 at 1,1 turn 5', 'place 19 at -1,2 turn 3', 'place 32 at 0,2 turn 3', 'place
        31 at 2,0 turn 5', 'place 5 at 2,-1 turn 2', 'place 34 at -2,2 turn 5', 'place 33 at -2,1
        turn 2', 'place 1 at 1,-2 turn 0']
  solution: ['place 41 at -2,0 turn 1', 'place 2 at -1,-1 turn 5', 'place 6 at 0,-2 turn 4', 'place
      3 at 2,-2 turn 5']
- name: 20019-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20019
    moves: ['place 24 at 0,0 turn 3', 'place 40 at 0,1 turn 0', 'place 9 at 1,0 turn 5', 'place 34
        at 1,-1 turn 4', 'place 1 at 0,-1 turn 3', 'place 28 at -1,0 turn 2', 'place 42 at -1,1 turn
        3', 'place 8 at 1,-2 turn 0', 'place 37 at 1,1 turn 1', 'place 35 at -2,1 turn 4', 'place
        46 at 0,-2 turn 1', 'place 21 at -1,-1 turn 4', 'place 7 at -2,0 turn 5', 'place 15 at 2,-1
        turn 0', 'place 19 at 2,-2 turn 2']
  solution: ['place 32 at 0,2 turn 1', 'place 43 at -1,2 turn 1', 'place 22 at 2,0 turn 3', 'place
      26 at -2,2 turn 0']
- name: 20013-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20013
    moves: ['place 38 at 0,0 turn 0', 'place 50 at 0,1 turn 4', 'place 48 at 1,0 turn 1', 'place 19
        at -1,1 turn 0', 'place 35 at 1,-1 turn 4', 'place 52 at 0,-1 turn 2', 'place 26 at -1,0 turn
        4', 'place 47 at -1,-1 turn 2', 'place 21 at 1,1 turn 1', 'place 12 at 0,-2 turn 4', 'place
        42 at 1,-2 turn 4', 'place 45 at 2,-1 turn 1', 'place 14 at 2,-2 turn 2', 'place 30 at 2,0
        turn 4', 'place 7 at 0,2 turn 1']
  solution: ['place 44 at -1,2 turn 3', 'place 17 at -2,2 turn 2', 'place 24 at -2,1 turn 4', 'place
      36 at -2,0 turn 1']
- name: 20022-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20022
    moves: ['place 45 at 0,0 turn 1', 'place 47 at -1,0 turn 0', 'place 24 at 0,-1 turn 0', 'place
        1 at -1,1 turn 0', 'place 25 at 0,1 turn 0', 'place 38 at 1,0 turn 5', 'place 13 at 1,-1 turn
        3', 'place 33 at -1,-1 turn 1', 'place 44 at 2,-1 turn 3', 'place 28 at -2,0 turn 0', 'place
        27 at -2,1 turn 0', 'place 52 at -2,2 turn 3', 'place 40 at -1,2 turn 3', 'place 49 at 1,1
        turn 3', 'place 22 at 0,2 turn 2']
  solution: ['place 30 at 0,-2 turn 3', 'place 31 at 1,-2 turn 2', 'place 29 at 2,0 turn 1', 'place
      11 at 2,-2 turn 3']
- name: 20003-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20003
    moves: ['place 9 at 0,0 turn 1', 'place 35 at 0,-1 turn 2', 'place 4 at 1,-1 turn 1', 'place 48
        at 1,0 turn 5', 'place 22 at -1,0 turn 4', 'place 34 at 0,1 turn 4', 'place 23 at -1,1 turn
        3', 'place 8 at 2,-1 turn 1', 'place 5 at -1,-1 turn 5', 'place 25 at 2,-2 turn 5', 'place
        17 at 1,-2 turn 5', 'place 49 at 0,-2 turn 4', 'place 18 at -2,1 turn 1', 'place 19 at -2,0
        turn 5', 'place 6 at -1,2 turn 2']
  solution: ['place 7 at 2,0 turn 2', 'place 3 at 1,1 turn 2', 'place 10 at 0,2 turn 4', 'place 26
      at -2,2 turn 5']
- name: 20007-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20007
    moves: ['place 4 at 0,0 turn 3', 'place 17 at 1,0 turn 2', 'place 38 at 1,-1 turn 3', 'place 45
        at 0,-1 turn 2', 'place 8 at 0,1 turn 5', 'place 19 at -1,0 turn 1', 'place 40 at -1,1 turn
        3', 'place 34 at 1,-2 turn 0', 'place 36 at 0,-2 turn 3', 'place 33 at -1,-1 turn 3', 'place
        37 at 1,1 turn 1', 'place 39 at 2,-1 turn 0', 'place 2 at 2,0 turn 4', 'place 12 at 2,-2 turn
        4', 'place 30 at -2,1 turn 1']
  solution: ['place 52 at 0,2 turn 3', 'place 44 at -1,2 turn 3', 'place 18 at -2,0 turn 3', 'place
      23 at -2,2 turn 0']
- name: 20016-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20016
    moves: ['place 5 at 0,0 turn 1', 'place 25 at -1,1 turn 5', 'place 41 at 0,1 turn 4', 'place 12
        at -1,0 turn 2', 'place 45 at -2,1 turn 2', 'place 42 at 1,0 turn 0', 'place 44 at 0,-1 turn
        0', 'place 27 at 1,-1 turn 3', 'place 48 at -1,2 turn 3', 'place 19 at -2,2 turn 1', 'place
        51 at 0,2 turn 4', 'place 15 at 1,1 turn 5', 'place 21 at -1,-1 turn 5', 'place 8 at -2,0
        turn 4', 'place 23 at 0,-2 turn 5']
  solution: ['place 11 at 2,0 turn 2', 'place 38 at 2,-1 turn 2', 'place 28 at 1,-2 turn 4', 'place
      39 at 2,-2 turn 0']
- name: 20018-15
  level: hard
  goal: 3
  table:
    variant: puzzle
    options: {tiles: 19}
    seed: 20018
    moves: ['place 46 at 0,0 turn 5', 'place 29 at -1,1 turn 4', 'place 41 at 0,1 turn 1', 'place
        39 at -1,0 turn 2', 'place 31 at 0,-1 turn 0', 'place 2 at 1,-1 turn 2', 'place 22 at 1,0
        turn 2', 'place 48 at 2,-1 turn 0', 'place 10 at 2,-2 turn 2', 'place 37 at 1,-2 turn 0',
      'place 50 at -1,-1 turn 2', 'place 27 at 0,-2 turn 3', 'place 4 at -2,1 turn 1', 'place 30 at
        -2,0 turn 1', 'place 52 at 2,0 turn 2']
  solution: ['place 13 at -1,2 turn 5', 'place 40 at -2,2 turn 3', 'place 35 at 1,1 turn 1', 'place
      19 at 0,2 turn 0']
