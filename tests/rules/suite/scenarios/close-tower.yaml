# A small table, so that random players come to blows and reach the tower.
title: The Close Tower
rules: time increments
settings:
  multiple_stress: on
  # So that stands can break down while they are still off the table.
  stress_from_turn: 1
  stress_per_turn: 3
  stress_in_cover: 0
  charge_chance: 30
  charge_clearance: 1
  house_chance: 50
table: {width: 36, depth: 36}
terrain:
  - {kind: river, path: [[0, 24], [20, 25]], width: 2}
  - {kind: bridge, path: [[9, 22], [9, 27]]}
  - {kind: stream, path: [[20, 25], [36, 22]]}
  - {kind: hedge, path: [[22, 16], [34, 18]]}
  - {kind: wood, outline: [[2, 10], [9, 9], [8, 18], [3, 17]]}
  - {kind: town, name: Yard, at: [30, 8], size: 6}
  - {kind: house, name: Hut, at: [14, 18], size: 3.5}
  - {kind: house, name: Barn, at: [22, 6], size: 5, facing: 30}
  - {kind: tower, name: Mast, at: [18, 13], size: 3}
attacker:
  edge: north
  companies:
    - {name: Foot, troops: machine guns, arrives: {edge: north}, stands: [F1, F2, {name: F3, at: [24, 20]}]}
    - {name: Late, troops: tanks, arrives: {turn: 3, at: [36, 30]}, stands: [L1, {name: L2, troops: rifles}]}
defender:
  edge: south
  holds: all
  companies:
    - {name: Guard, troops: anti-tank, hidden: yes, stands: [G1, G2, G3]}
    - {name: Post, troops: rifles, stands: [{name: P1, at: [30, 8], permanent_lp: 20}]}
demolition: {side: attacker, target: Mast}
victory:
  - turn_limit: {turns: 7, winner: defender}
  - break_point: {lost: 100%}
