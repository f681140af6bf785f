# Every stand breaks down as the first bound ends, and no hidden stand is ever found.
title: The Long Night
rules: time increments
summary: Tired men face each other across a field.

settings:
  multiple_stress: on
  stress_from_turn: 1
  stress_per_turn: 50
  stress_in_the_open: 50
  stress_in_cover: 0
  ti_low_roll: 5
  ti_middle_roll: 5
  ti_high_roll: 5
  assessment_chance: 0
  house_chance: 0

table: {width: 48, depth: 36}

terrain:
  - {kind: house, name: Mill, at: [40, 6], size: 3.5}
  - {kind: house, name: Barn, at: [32, 5], size: 3.5}

attacker:
  name: Raiders
  adjective: Raiding
  edge: north
  briefing: Keep going.
  companies:
    - name: Able
      troops: machine guns
      stands:
        - {name: Able 1, at: [8, 22]}
        - {name: Able 2, at: [14, 28]}
        - {name: Able 3, at: [20, 28]}
    - name: Baker
      troops: machine guns
      stands:
        - {name: Baker 1, at: [11, 32]}
        - {name: Baker 2, at: [17, 32]}
        - {name: Baker 3, at: [24, 30]}

defender:
  name: Guards
  adjective: Guarding
  edge: south
  briefing: Hold on.
  companies:
    - name: X-ray
      troops: rifles
      stands:
        - {name: X-ray 1, at: [8, 17]}
        - {name: X-ray 2, hidden: yes}

victory:
  - turn_limit: {turns: 3, winner: defender}
