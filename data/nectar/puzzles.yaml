# Made by `run.py puzzles`, and proved by `hivegames check`. See docs/coach.md.
puzzles:
- name: 81-213
  level: easy
  goal: 2
  table:
    position:
      mine: ['4,-1', '2,-2', '3,-2 with 2']
      rivals:
      - ['-2,3', '1,-1', '-1,3']
      nectar: {}
  solution: ['fly 3,-2 to 3,-1 by step', 'chain 2 from 3,-1 to 4,-1']
- name: 153-55
  level: easy
  goal: 3
  table:
    position:
      mine: ['3,0', '3,-1 with 2', '3,-2']
      rivals:
      - ['-1,1', '-3,1', '0,-1']
      nectar: {'2,0': 1}
  solution: ['fly 3,0 to 2,0 by step', 'chain 1 from 2,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 20-101
  level: easy
  goal: 4
  table:
    position:
      mine: ['3,-1', '0,0', '1,0 with 4']
      rivals:
      - ['-1,2', '-2,1', '-2,3']
      nectar: {}
  solution: ['fly 1,0 to 2,0 by step', 'chain 4 from 2,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 140-62
  level: easy
  goal: 3
  table:
    position:
      mine: ['1,-2', '3,-1 with 2', '2,1']
      rivals:
      - ['-2,2', '-2,1', '0,-1']
      nectar: {'2,0': 1}
  solution: ['fly 2,1 to 2,0 by step', 'chain 1 from 2,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 148-86
  level: easy
  goal: 3
  table:
    position:
      mine: ['2,1 with 2', '0,1', '3,-1']
      rivals:
      - ['-1,0', '-1,2', '-3,2']
      nectar: {'2,0': 1}
  solution: ['fly 3,-1 to 2,0 by step', 'chain 1 from 2,0 to 2,1', 'fly 2,1 to 3,1 by step']
- name: 161-120
  level: easy
  goal: 2
  table:
    position:
      mine: ['2,-2 with 2', '3,-1', '1,1']
      rivals:
      - ['-3,4', '-1,1', '-1,2']
      nectar: {'0,2': 2}
  solution: ['fly 2,-2 to 3,-2 by step', 'chain 2 from 3,-2 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 169-135
  level: easy
  goal: 5
  table:
    position:
      mine: ['3,-1 with 1', '0,0', '1,-1 with 4']
      rivals:
      - ['-1,2', '-1,1', '-2,1']
      nectar: {}
  solution: ['fly 1,-1 to 2,-1 by step', 'chain 4 from 2,-1 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 15-56
  level: easy
  goal: 3
  table:
    position:
      mine: ['2,-2', '2,-1', '3,-1 with 2']
      rivals:
      - ['-2,3', '-4,3', '-1,-1']
      nectar: {'2,0': 1}
  solution: ['fly 2,-1 to 2,0 by step', 'chain 1 from 2,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 10011-71
  level: medium
  goal: 4
  table:
    position:
      mine: ['2,0', '0,0 with 4', '3,-1']
      rivals:
      - ['-1,2', '-2,3', '-1,1']
      nectar: {}
  solution: ['fly 0,0 to 1,0 by step', 'chain 4 from 1,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 10043-124
  level: medium
  goal: 4
  table:
    position:
      mine: ['2,0', '3,-1', '0,0 with 4']
      rivals:
      - ['-2,3', '-2,1', '-3,2']
      nectar: {}
  solution: ['fly 0,0 to 1,0 by step', 'chain 4 from 1,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 10014-103
  level: medium
  goal: 4
  table:
    position:
      mine: ['0,-1', '4,-1', '2,-1']
      rivals:
      - ['-1,-2', '3,-1 with 4', '-1,1']
      nectar: {}
  solution: ['fly 2,-1 to 3,-1 by step', 'send -3,4', 'chain 4 from 3,-1 to 4,-1']
- name: 10055-101
  level: medium
  goal: 4
  table:
    position:
      mine: ['2,0', '0,0 with 4', '4,-1']
      rivals:
      - ['-3,2', '-1,1', '-1,3']
      nectar: {}
  solution: ['fly 0,0 to 1,0 by step', 'chain 4 from 1,0 to 2,0', 'fly 2,0 to 3,0 by step', 'chain
      4 from 3,0 to 4,-1']
- name: 10122-67
  level: medium
  goal: 5
  table:
    position:
      mine: ['2,0', '0,0 with 4', '3,-1 with 1']
      rivals:
      - ['-3,4', '0,1', '-4,3']
      nectar: {}
  solution: ['fly 0,0 to 1,0 by step', 'chain 4 from 1,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 10061-72
  level: medium
  goal: 6
  table:
    position:
      mine: ['1,-1 with 4', '0,0', '3,-1 with 2']
      rivals:
      - ['-2,3', '-1,1', '-3,2']
      nectar: {}
  solution: ['fly 1,-1 to 2,-1 by step', 'chain 4 from 2,-1 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 10111-55
  level: medium
  goal: 5
  table:
    position:
      mine: ['0,1', '3,-1', '1,1 with 4']
      rivals:
      - ['-2,3', '1,0', '-2,0']
      nectar: {'2,0': 1}
  solution: ['fly 1,1 to 2,0 by step', 'chain 1 from 2,0 to 3,-1', 'chain 4 from 2,0 to 3,-1', 'fly
      3,-1 to 4,-1 by step']
- name: 10079-85
  level: medium
  goal: 5
  table:
    position:
      mine: ['2,1', '2,-1 with 4', '1,-1']
      rivals:
      - ['-1,1', '-2,1', '-1,2']
      nectar: {'2,0': 1}
  solution: ['fly 2,-1 to 2,0 by step', 'chain 1 from 2,0 to 2,1', 'chain 4 from 2,0 to 2,1', 'fly
      2,1 to 3,1 by step']
- name: 20099-85
  level: hard
  goal: 5
  table:
    position:
      mine: ['0,0 with 4', '3,0', '3,-1']
      rivals:
      - ['-3,3', '-2,2', '-2,1']
      nectar: {'2,0': 1}
  solution: ['fly 0,0 to 1,0 by step', 'fly 3,0 to 2,0 by step', 'chain 4 from 1,0 to 3,-1', 'chain
      1 from 2,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
- name: 20705-79
  level: hard
  goal: 6
  table:
    position:
      mine: ['3,-1', '2,0', '3,-2']
      rivals:
      - ['1,-1', '0,2 with 2+2+4', '-2,0']
      nectar: {'2,-2': 2}
  solution: ['fly 3,-1 to 2,-1 by step', 'fly 3,-2 to 2,-2 by step', 'chain 2 from 2,-2 to 2,0', 'fly
      2,0 to 0,2 by 2', 'send -3,4', 'fly 0,2 to 3,1 by step+2']
- name: 20577-82
  level: hard
  goal: 5
  table:
    position:
      mine: ['0,1', '2,1', '2,-1 with 4']
      rivals:
      - ['-1,1', '-1,3', '-2,1']
      nectar: {'2,0': 1}
  solution: ['fly 2,-1 to 2,0 by step', 'chain 1 from 2,0 to 2,1', 'chain 4 from 2,0 to 2,1', 'fly
      2,1 to 3,1 by step']
- name: 20661-74
  level: hard
  goal: 5
  table:
    position:
      mine: ['3,-1', '0,0', '1,1 with 4']
      rivals:
      - ['-2,2', '0,2', '-3,3']
      nectar: {'2,0': 1}
  solution: ['fly 1,1 to 2,0 by step', 'chain 1 from 2,0 to 3,-1', 'chain 4 from 2,0 to 3,-1', 'fly
      3,-1 to 4,-1 by step']
- name: 20153-122
  level: hard
  goal: 5
  table:
    position:
      mine: ['0,0', '3,-1', '1,0 with 4']
      rivals:
      - ['-1,-1', '-4,3', '-2,2']
      nectar: {'2,0': 1}
  solution: ['fly 1,0 to 2,0 by step', 'chain 1 from 2,0 to 3,-1', 'chain 4 from 2,0 to 3,-1', 'fly
      3,-1 to 4,-1 by step']
- name: 20355-41
  level: hard
  goal: 5
  table:
    position:
      mine: ['2,-1 with 2', '2,1 with 2', '-1,2']
      rivals:
      - ['0,2', '-2,0', '-2,1']
      nectar: {'2,0': 1}
  solution: ['fly 2,-1 to 2,0 by step', 'chain 1 from 2,0 to 2,1', 'chain 2 from 2,0 to 2,1', 'fly
      2,1 to 3,1 by step']
- name: 20512-90
  level: hard
  goal: 6
  table:
    position:
      mine: ['3,0', '1,-2 with 4', '3,-2 with 2']
      rivals:
      - ['-3,3', '-1,2', '-2,1']
      nectar: {}
  solution: ['fly 3,0 to 4,-1 by step', 'fly 1,-2 to 2,-2 by step', 'chain 4 from 2,-2 to 3,-2', 'fly
      3,-2 to 3,-1 by step', 'chain 2 from 3,-1 to 4,-1', 'chain 4 from 3,-1 to 4,-1']
- name: 20674-79
  level: hard
  goal: 8
  table:
    position:
      mine: ['1,0 with 4', '1,-2 with 1', '3,-1']
      rivals:
      - ['-2,2', '-3,3', '-1,3']
      nectar: {'0,0': 4}
  solution: ['fly 1,-2 to 0,0 by step+1', 'chain 4 from 0,0 to 1,0', 'fly 1,0 to 2,0 by step', 'chain
      4 from 2,0 to 3,-1', 'chain 4 from 2,0 to 3,-1', 'fly 3,-1 to 4,-1 by step']
