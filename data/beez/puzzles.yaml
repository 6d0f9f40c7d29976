# Made by `run.py puzzles`, and proved by `hivegames check`. See docs/coach.md.
puzzles:
- name: 14-13
  level: easy
  goal: 6
  table:
    seed: 14
    moves: [discard heart, discard line, 'start 0,-1', 'start -1,1', 'fly 1,1', 'store 1,1 in 5',
      'fly 0,2', 'store 0,2 in 10', 'fly 6,-4', 'store 6,-3 in 2', 'store 6,-4 in 17', 'fly -4,2',
      'store -4,2 in 6']
  solution: ['fly 4,-4', 'store 4,-4 in 4']
- name: 4-25
  level: easy
  goal: 8
  table:
    seed: 4
    moves: [discard stripes, discard diamond, 'start 1,-1', 'start 1,0', 'fly -2,0', 'store -2,0 in
        8', 'fly -2,2', 'store -2,2 in 12', 'fly -3,1', 'store -3,1 in 17', 'fly 2,2', 'fly -3,-1',
      'store -3,-1 in 4', 'fly -2,6', 'store -2,7 in 15', 'store -2,6 in 4', 'fly 2,-6', 'store 3,-7
        in 1', 'store 2,-6 in 3', 'fly 1,3', 'store 1,3 in 8', 'fly -1,-3', 'store -1,-3 in 12', 'fly
        1,-2', 'store 1,-2 in 1']
  solution: ['fly -1,-2', 'store -1,-2 in 2']
- name: 1-21
  level: easy
  goal: 6
  table:
    seed: 1
    moves: [discard garland, discard diamond, 'start 0,-1', 'start 1,-1', 'fly 2,-1', 'store 2,-1
        in 19', 'fly -1,-1', 'store -1,-1 in 19', 'fly 2,4', 'fly -6,4', 'store -5,3 in 3', 'store
        -6,4 in 17', 'fly 4,2', 'fly 1,5', 'store 1,5 in 8', 'fly -6,5', 'store -6,5 in 1', 'fly -4,5',
      'store -5,5 in 1', 'store -4,5 in 17', 'fly -5,5']
  solution: ['fly -4,0', 'store -4,0 in 18']
- name: 9-40
  level: easy
  goal: 11
  table:
    seed: 9
    moves: [discard line, discard roof-and-floor, 'start 1,0', 'start 0,1', 'fly 0,-2', 'store 0,-2
        in 10', 'fly -2,0', 'store -2,0 in 11', 'fly -1,-2', 'store -1,-2 in 19', 'fly -2,-1', 'store
        -3,-1 in 19', 'fly 1,-4', 'store 1,-4 in 5', 'fly -2,2', 'store -2,2 in 10', 'fly 2,-4', 'fly
        -6,2', 'store -6,2 in 14', 'fly -1,-4', 'store -1,-5 in 12', 'store -1,-4 in 9', 'fly -2,-2',
      'fly -6,1', 'fly -5,1', 'store -5,1 in 9', 'store -4,1 in 8', 'fly -3,-2', 'store -3,-2 in 8',
      'fly -3,1', 'store -3,1 in 16', 'fly -3,2', 'store -4,3 in 14', 'fly -3,6', 'store -3,6 in 18',
      'fly 2,2', 'store 2,2 in 1', 'fly -2,6', 'store -2,7 in 1', 'store -2,6 in 3']
  solution: ['fly 0,4', 'store 0,4 in 15']
- name: 2-12
  level: easy
  goal: 6
  table:
    seed: 2
    moves: [discard triangle, discard diamond, 'start 0,1', 'start 1,0', 'fly -2,0', 'store -2,0 in
        10', 'fly 0,-2', 'store 0,-2 in 10', 'fly -2,-1', 'store -1,-2 in 19', 'fly 1,-3', 'store
        2,-3 in 3']
  solution: ['fly -3,-1', 'store -3,-1 in 18']
- name: 8-41
  level: easy
  goal: 12
  table:
    seed: 8
    moves: [discard heart, discard line, 'start 1,0', 'start 0,1', 'fly 5,1', 'store 5,1 in 18', 'fly
        -2,0', 'store -2,0 in 10', 'fly 5,-1', 'store 5,-1 in 15', 'store 5,0 in 13', 'fly -2,-1',
      'store -1,-2 in 17', 'fly 3,1', 'store 3,1 in 4', 'fly 3,-6', 'store 3,-6 in 3', 'fly 3,2',
      'store 3,2 in 17', 'fly 4,-6', 'store 4,-6 in 18', 'fly 4,2', 'store 4,3 in 19', 'store 4,2
        in 3', 'fly 4,-5', 'store 3,-4 in 19', 'store 4,-5 in 1', 'fly 1,2', 'store 1,2 in 9', 'fly
        0,-5', 'store 0,-5 in 15', 'fly 1,4', 'store 1,4 in 6', 'store 1,5 in 16', 'fly 2,-7', 'store
        2,-7 in 13', 'fly -3,4', 'store -3,4 in 7', 'fly -1,-4', 'store -2,-4 in 9', 'store -1,-4
        in 11']
  solution: ['fly 0,4', 'store 0,4 in 10']
- name: 6-33
  level: easy
  goal: 10
  table:
    seed: 6
    moves: [discard diamond, discard shelves, 'start 0,-1', 'start -1,0', 'fly 2,0', 'store 2,0 in
        12', 'fly -5,-1', 'store -5,-1 in 1', 'fly 2,1', 'store 1,2 in 1', 'fly -5,1', 'store -4,0
        in 4', 'store -5,1 in 16', 'fly 2,-2', 'store 2,-2 in 8', 'fly -1,-3', 'store -1,-3 in 5',
      'fly -3,-2', 'store -3,-2 in 3', 'fly -1,-4', 'store 0,-5 in 19', 'store -1,-4 in 18', 'fly
        1,-6', 'store 1,-6 in 13', 'fly -1,-1', 'store -1,-1 in 11', 'fly 2,-6', 'store 3,-7 in 17',
      'store 2,-6 in 19', 'fly -1,-4', 'store -2,-4 in 10', 'fly 2,-1', 'fly -1,-1']
  solution: ['fly 4,-3', 'store 4,-3 in 14']
- name: 11-44
  level: easy
  goal: 7
  table:
    seed: 11
    moves: [discard twins, discard bend, 'start -1,1', 'start 1,-1', 'fly 1,-6', 'store 1,-6 in 19',
      'fly 2,-2', 'store 2,-2 in 10', 'fly 5,-6', 'store 5,-6 in 13', 'fly -2,-2', 'store -2,-2 in
        6', 'fly 2,-6', 'store 2,-6 in 12', 'store 2,-5 in 8', 'fly -2,-3', 'store -2,-3 in 17', 'fly
        2,-4', 'store 2,-4 in 7', 'fly -1,-4', 'store -1,-5 in 1', 'store -1,-4 in 19', 'fly 1,-3',
      'store 1,-2 in 3', 'fly 0,-4', 'store 0,-4 in 3', 'fly 5,-3', 'store 5,-3 in 5', 'fly 0,-3',
      'store 0,-3 in 18', 'fly 6,-4', 'store 6,-4 in 2', 'store 7,-4 in 1', 'fly -4,-3', 'store -4,-3
        in 14', 'fly 6,-5', 'store 6,-5 in 17', 'fly -4,1', 'store -4,1 in 5', 'fly 4,-3', 'store
        4,-3 in 15', 'fly -4,-2', 'store -4,-2 in 9', 'store -5,-1 in 12']
  solution: ['fly 4,-5', 'store 4,-5 in 6']
- name: 10025-27
  level: medium
  goal: 11
  table:
    seed: 10025
    moves: [discard line, discard patch, 'start 1,0', 'start 0,-1', 'fly 0,2', 'store 0,2 in 8', 'fly
        -2,0', 'store -2,0 in 10', 'fly -2,2', 'store -2,2 in 16', 'fly -3,1', 'store -3,1 in 1',
      'fly -2,6', 'store -3,6 in 7', 'store -2,6 in 5', 'fly -3,-1', 'store -3,-1 in 15', 'fly -2,3',
      'store -2,3 in 12', 'fly -5,1', 'store -5,1 in 6', 'store -4,0 in 5', 'fly -4,5', 'store -4,5
        in 6', 'store -3,5 in 14', 'fly -5,2', 'store -5,2 in 19']
  solution: ['fly -4,3', 'store -4,3 in 4']
- name: 10009-29
  level: medium
  goal: 12
  table:
    seed: 10009
    moves: [discard triangle, discard patch, 'start -1,1', 'start 0,1', 'fly 0,-2', 'store 0,-2 in
        12', 'fly 2,-2', 'store 2,-2 in 10', 'fly -4,2', 'store -4,2 in 15', 'fly -2,-2', 'store -2,-2
        in 6', 'fly -1,-1', 'store -1,-1 in 8', 'fly 2,-6', 'store 2,-6 in 15', 'store 3,-6 in 7',
      'fly -1,3', 'fly 4,3', 'fly -1,-3', 'store -1,-3 in 12', 'fly 1,3', 'store 1,3 in 10', 'fly
        -2,-3', 'fly 5,-1', 'store 5,-1 in 7', 'store 5,0 in 16', 'fly 2,-7', 'store 2,-7 in 16']
  solution: ['fly 3,-1', 'store 3,-1 in 6']
- name: 10002-45
  level: medium
  goal: 18
  table:
    seed: 10002
    moves: [discard shelves, discard heart, 'start 0,1', 'start 1,0', 'fly 1,-2', 'store 1,-2 in 5',
      'fly -4,1', 'store -4,1 in 15', 'fly -4,-2', 'store -3,-3 in 3', 'store -4,-2 in 17', 'fly -4,5',
      'store -4,5 in 5', 'store -3,4 in 14', 'fly -4,2', 'store -4,2 in 16', 'fly -2,3', 'store -2,3
        in 13', 'fly -3,2', 'store -2,1 in 2', 'fly -6,3', 'store -6,3 in 6', 'fly -6,2', 'store -6,2
        in 11', 'fly -3,3', 'store -3,3 in 11', 'fly -6,4', 'store -6,4 in 7', 'store -7,5 in 14',
      'fly -3,-1', 'fly -6,1', 'fly -2,-2', 'store -2,-2 in 1', 'fly -1,-4', 'store -1,-4 in 19',
      'store 0,-4 in 18', 'fly 3,-2', 'store 3,-1 in 19', 'fly -1,-2', 'fly 3,3', 'store 3,3 in 3',
      'fly 3,-6', 'store 3,-6 in 13', 'fly 2,4', 'store 2,4 in 2']
  solution: ['fly 0,-3', 'store 0,-3 in 10']
- name: 10005-17
  level: medium
  goal: 12
  table:
    seed: 10005
    moves: [discard triangle, discard shelves, 'start -1,1', 'start 1,-1', 'fly -2,2', 'store -2,2
        in 9', 'fly 2,-2', 'store 2,-2 in 10', 'fly -2,0', 'store -2,0 in 14', 'fly 2,2', 'store 2,2
        in 15', 'fly -6,4', 'store -6,5 in 6', 'store -6,4 in 4', 'fly 1,3', 'store 1,3 in 17']
  solution: ['fly -3,1', 'store -3,1 in 10']
- name: 10001-27
  level: medium
  goal: 14
  table:
    seed: 10001
    moves: [discard shelves, discard heart, 'start 1,-1', 'start 0,1', 'fly 1,1', 'store 1,1 in 17',
      'fly 1,-2', 'store 1,-2 in 1', 'fly 6,-4', 'store 7,-5 in 2', 'store 6,-4 in 18', 'fly -4,-2',
      'store -3,-2 in 19', 'store -4,-2 in 17', 'fly 3,-1', 'store 3,-1 in 9', 'fly -4,0', 'store
        -4,0 in 7', 'fly 5,-1', 'store 5,-2 in 13', 'store 5,-1 in 15', 'fly -5,1', 'store -6,1 in
        18', 'store -5,1 in 3', 'fly 1,3', 'fly -5,6', 'store -5,6 in 2']
  solution: ['fly 4,0', 'store 4,0 in 10']
- name: 10004-31
  level: medium
  goal: 15
  table:
    seed: 10004
    moves: [discard bend, discard diamond, 'start -1,0', 'start 1,0', 'fly -2,0', 'store -2,0 in 12',
      'fly 2,0', 'store 2,0 in 10', 'fly -3,1', 'fly 7,-5', 'store 7,-5 in 17', 'fly -3,2', 'fly -3,-1',
      'store -3,-1 in 8', 'fly 4,-2', 'store 4,-2 in 8', 'fly 2,-6', 'store 2,-5 in 17', 'store 2,-6
        in 1', 'fly 4,-1', 'fly -1,-3', 'store -1,-3 in 9', 'fly 2,-1', 'store 2,-1 in 6', 'fly 2,-6',
      'store 1,-6 in 11', 'fly 5,-1', 'store 5,-1 in 12', 'store 4,0 in 9', 'fly -1,-3', 'fly 1,3']
  solution: ['fly 2,-6', 'store 3,-7 in 10']
- name: 10021-12
  level: medium
  goal: 11
  table:
    seed: 10021
    moves: [discard diamond, discard heart, 'start 1,0', 'start 0,1', 'fly 0,-2', 'store 0,-2 in 8',
      'fly 6,-5', 'store 6,-5 in 17', 'fly 2,-2', 'fly 4,-5', 'store 4,-6 in 15', 'store 4,-5 in 5']
  solution: ['fly 2,-6', 'fly 2,-3', 'store 2,-3 in 12']
- name: 10033-32
  level: medium
  goal: 11
  table:
    seed: 10033
    moves: [discard line, discard shelves, 'start 1,0', 'start 0,1', 'fly 0,-2', 'store 0,-2 in 10',
      'fly 2,-1', 'store 2,-1 in 18', 'fly 1,-3', 'store 1,-4 in 17', 'fly 2,-6', 'store 1,-6 in 19',
      'store 2,-6 in 17', 'fly -2,0', 'store -2,0 in 9', 'fly 2,-3', 'store 2,-3 in 9', 'fly -2,5',
      'store -2,5 in 3', 'fly 2,-6', 'store 2,-5 in 10', 'fly -1,5', 'fly 1,-6', 'fly -4,5', 'store
        -4,5 in 12', 'store -5,5 in 8', 'fly -4,-1', 'store -4,-1 in 2', 'fly -1,5', 'fly -1,-4',
      'store -1,-4 in 11', 'store -2,-4 in 8']
  solution: ['fly -1,3', 'fly -1,6', 'store -1,6 in 11']
- name: 20204-43
  level: hard
  goal: 14
  table:
    seed: 20204
    moves: [discard garland, discard line, 'start -1,0', 'start 1,-1', 'fly 1,-6', 'store 1,-6 in
        19', 'fly 2,0', 'store 2,0 in 10', 'fly 1,-3', 'store 1,-2 in 8', 'fly 2,-4', 'store 2,-4
        in 5', 'fly -1,-3', 'store -1,-3 in 14', 'fly 2,-1', 'store 2,-1 in 9', 'fly -1,-4', 'store
        -2,-4 in 17', 'store -1,-4 in 3', 'fly 6,-5', 'store 6,-5 in 15', 'fly -1,-1', 'store -1,-1
        in 12', 'fly 6,-1', 'store 6,-1 in 14', 'fly -1,-4', 'store 0,-5 in 9', 'fly 6,-4', 'store
        6,-4 in 8', 'store 5,-3 in 12', 'fly -5,0', 'store -5,0 in 5', 'fly 4,-2', 'store 4,-2 in
        6', 'fly -3,0', 'store -3,0 in 6', 'fly 4,3', 'fly -3,1', 'fly 4,0', 'store 4,0 in 11', 'fly
        -2,1', 'store -2,1 in 1', 'fly 3,0']
  solution: ['fly -5,1', 'store -5,1 in 10', 'store -4,1 in 11']
- name: 20070-35
  level: hard
  goal: 13
  table:
    seed: 20070
    moves: [discard roof-and-floor, discard diamond, 'start 0,-1', 'start 1,-1', 'fly -2,2', 'store
        -2,2 in 12', 'fly 0,2', 'store 0,2 in 11', 'fly 2,2', 'store 2,2 in 15', 'fly 4,-2', 'store
        4,-2 in 5', 'fly -2,6', 'store -1,5 in 7', 'store -2,6 in 6', 'fly 1,1', 'store 1,1 in 10',
      'fly 1,3', 'store 1,3 in 10', 'fly 5,1', 'store 5,1 in 7', 'fly 2,3', 'fly 1,5', 'fly -2,7',
      'store -2,7 in 16', 'fly 4,2', 'store 4,2 in 12', 'store 3,2 in 9', 'fly 1,4', 'store 1,4 in
        11', 'store 2,4 in 9', 'fly 4,-3', 'fly 1,-1', 'fly -1,-3', 'store -1,-3 in 2']
  solution: ['fly 5,-1', 'fly 2,-1', 'store 2,-1 in 8']
- name: 20270-42
  level: hard
  goal: 16
  table:
    seed: 20270
    moves: [discard roof-and-floor, discard heart, 'start -1,0', 'start 0,-1', 'fly 0,2', 'store 0,2
        in 10', 'fly 2,0', 'store 2,0 in 10', 'fly 1,2', 'store 1,2 in 19', 'fly 2,-4', 'store 2,-4
        in 6', 'fly 6,-3', 'store 6,-3 in 1', 'fly 6,-4', 'store 5,-4 in 5', 'store 6,-4 in 15', 'fly
        2,-3', 'fly 7,-5', 'store 7,-5 in 3', 'fly 4,-5', 'store 4,-4 in 5', 'store 4,-5 in 15', 'fly
        3,-5', 'store 3,-5 in 14', 'fly 0,-5', 'store 0,-5 in 14', 'fly 3,-6', 'store 3,-6 in 17',
      'fly -1,-4', 'store -1,-4 in 3', 'store -1,-3 in 17', 'fly 2,-6', 'store 2,-6 in 1', 'store
        2,-7 in 19', 'fly 3,-4', 'fly 5,-6', 'store 5,-6 in 9', 'fly 3,1', 'store 3,1 in 18', 'fly
        1,-2', 'store 1,-2 in 7']
  solution: ['fly 5,-1', 'store 5,-1 in 16', 'store 5,0 in 6']
- name: 20097-46
  level: hard
  goal: 19
  table:
    seed: 20097
    moves: [discard roof-and-floor, discard diamond, 'start -1,0', 'start 0,-1', 'fly 0,2', 'store
        0,2 in 8', 'fly 2,0', 'store 2,0 in 12', 'fly 1,2', 'store 1,2 in 19', 'fly 2,-4', 'store
        2,-4 in 13', 'fly 2,1', 'store 3,1 in 1', 'fly 6,-4', 'store 6,-4 in 14', 'store 7,-4 in 7',
      'fly -1,4', 'store -1,4 in 12', 'fly 3,-4', 'store 3,-4 in 8', 'fly 1,4', 'store 0,4 in 7',
      'store 1,4 in 16', 'fly -2,1', 'fly -1,6', 'store -1,6 in 15', 'fly -2,6', 'store -2,6 in 17',
      'store -3,7 in 1', 'fly -1,4', 'fly -4,6', 'store -4,6 in 16', 'fly -6,4', 'store -6,4 in 3',
      'store -5,3 in 17', 'fly -4,5', 'store -3,4 in 19', 'store -4,5 in 3', 'fly -4,2', 'fly -5,5',
      'store -5,5 in 18', 'fly -3,2', 'fly -6,2', 'store -6,2 in 10', 'fly -1,1']
  solution: ['fly -3,2', 'fly -3,-2', 'store -3,-2 in 6']
- name: 20269-34
  level: hard
  goal: 12
  table:
    seed: 20269
    moves: [discard heart, discard shelves, 'start -1,0', 'start -1,1', 'fly -1,-3', 'store -1,-3
        in 15', 'fly 2,0', 'store 2,0 in 9', 'fly -5,1', 'store -6,1 in 6', 'store -5,1 in 5', 'fly
        2,-4', 'store 2,-4 in 13', 'fly -5,2', 'store -5,2 in 3', 'fly 3,-5', 'store 3,-5 in 18',
      'fly -4,2', 'store -4,2 in 18', 'fly 4,-5', 'store 5,-6 in 17', 'store 4,-5 in 2', 'fly -6,4',
      'store -5,3 in 4', 'store -6,4 in 7', 'fly 1,-5', 'store 1,-5 in 10', 'fly -2,4', 'store -2,4
        in 14', 'fly 1,-3', 'store 1,-2 in 15', 'fly -2,5', 'fly -3,-3', 'store -3,-3 in 6']
  solution: ['fly -4,5', 'fly -4,0', 'store -4,0 in 2']
- name: 20169-43
  level: hard
  goal: 16
  table:
    seed: 20169
    moves: [discard triangle, discard bend, 'start 1,0', 'start -1,1', 'fly -1,2', 'store -1,2 in
        19', 'fly -2,0', 'store -2,0 in 10', 'fly -5,2', 'store -5,2 in 14', 'fly -2,4', 'store -2,4
        in 15', 'fly -5,1', 'store -6,1 in 18', 'store -5,1 in 1', 'fly -6,4', 'store -7,5 in 6',
      'store -6,4 in 16', 'fly -4,0', 'store -4,0 in 17', 'fly -6,3', 'store -6,3 in 17', 'fly -4,4',
      'fly -1,-2', 'store -1,-2 in 3', 'fly 1,4', 'store 0,4 in 3', 'store 1,4 in 2', 'fly -5,-2',
      'store -5,-2 in 7', 'fly -1,6', 'fly -2,-2', 'fly 2,3', 'store 2,3 in 11', 'fly -2,-1', 'store
        -3,-1 in 1', 'fly 0,3', 'store 0,3 in 16', 'fly 0,-3', 'store 0,-3 in 14', 'fly 4,-1', 'fly
        1,-3', 'store 2,-4 in 19']
  solution: ['fly 5,-1', 'fly 2,-1', 'store 2,-1 in 10']
- name: 20031-26
  level: hard
  goal: 15
  table:
    seed: 20031
    moves: [discard roof-and-floor, discard garland, 'start 0,1', 'start 1,0', 'fly -2,0', 'store
        -2,0 in 10', 'fly 0,-2', 'store 0,-2 in 8', 'fly -2,-1', 'store -3,-1 in 1', 'fly 2,-2', 'fly
        -2,2', 'store -2,2 in 12', 'fly 2,-6', 'store 2,-6 in 6', 'store 3,-6 in 16', 'fly -2,-1',
      'store -1,-2 in 8', 'fly 2,-3', 'store 2,-3 in 12', 'fly -4,1', 'store -4,1 in 7', 'fly 2,-6',
      'store 1,-5 in 9', 'fly -2,1', 'fly 1,-6']
  solution: ['fly -5,1', 'store -5,1 in 9', 'store -6,2 in 11']
- name: 20027-21
  level: hard
  goal: 12
  table:
    seed: 20027
    moves: [discard stripes, discard line, 'start 0,-1', 'start -1,0', 'fly 3,-4', 'store 3,-4 in
        4', 'fly 0,2', 'store 0,2 in 10', 'fly -1,-4', 'store -1,-5 in 14', 'store -1,-4 in 13', 'fly
        -4,2', 'store -4,2 in 15', 'fly -6,1', 'store -6,1 in 18', 'fly -2,0', 'store -2,0 in 5',
      'fly -2,1', 'store -2,1 in 5', 'fly -4,0', 'store -4,0 in 6']
  solution: ['fly -5,1', 'store -5,1 in 8', 'store -5,2 in 10']
