# A small, crowded table with the morale game's other rules switched on.
title: The Crowded Ford
rules: morale
settings:
  fire_rule: range factor
  range_band: 5
  challenge_rule: battalion
  featherstone_fog: on
  featherstone_die: 2
  fog_blocks: 0
  card_grades: 2
  tick: 40
table: {width: 36, depth: 36}
terrain:
  - {kind: river, path: [[0, 18], [14, 19], [22, 17]], width: 2}
  - {kind: bridge, path: [[9, 16], [9, 21]]}
  - {kind: road, path: [[9, 0], [9, 36]]}
  - {kind: stream, path: [[22, 17], [36, 20]]}
  - {kind: wood, outline: [[24, 22], [33, 23], [32, 30], [28, 26], [23, 29]]}
  - {kind: town, name: Ford, at: [15, 25], size: 6}
attacker:
  edge: south
  briefing: Take the ford.
  battalions:
    - name: Foot
      troops: british regulars
      companies: [{name: Foot 1, at: [9, 9]}, {name: Foot 2, at: [27, 9], limbo: 4}]
    - {name: Horse, troops: cavalry, arrives: {at: [30, 0]}, companies: [Horse 1, Horse 2]}
    - {name: Tories, troops: tories, arrives: {turn: 2, at: [9, 0]}, companies: [Tory 1, Tory 2]}
defender:
  edge: north
  holds: all
  briefing: Keep the ford.
  battalions:
    - name: Line
      troops: american regulars
      companies:
        - {name: Line 1, at: [15, 25]}
        - {name: Line 2, at: [4, 33], asleep: yes}
        - {name: Line 3, at: [20, 22], limbo: 6}
    - name: Militia
      troops: militia
      companies: [{name: Militia 1, at: [28, 24], limbo: 3}, {name: Militia 2, arrives: {at: [36, 30]}}]
fog: {battalion: Tories}
victory:
  - hold_places: {side: attacker, all_of: Ford}
  - turn_limit: {turns: 6, winner: draw}
  - break_point: {lost: 75%}
