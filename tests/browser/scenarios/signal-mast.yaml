# The Radio Tower in little, with every roll forced.
title: The Signal Mast
rules: time increments
summary: Two platoons are over the river already, and the rest are coming.

settings:
  ti_low_roll: 5
  ti_middle_roll: 5
  ti_high_roll: 5
  assessment_chance: 100
  assessment_low_share: 50
  assessment_high_share: 50
  house_chance: 100
  empty_after_2: 100
  morale_level: 0
  charge_chance: 100

table: {width: 48, depth: 36}

terrain:
  - {kind: river, name: The River, path: [[0, 26], [48, 26]], width: 3}
  - {kind: bridge, path: [[24, 24], [24, 28]]}
  - {kind: house, name: Mill, at: [30, 18], size: 3.5}
  - {kind: house, name: Barn, at: [8, 12], size: 3.5}
  - {kind: tower, name: Signal Mast, at: [24, 8], size: 3}

attacker:
  name: Raiders
  adjective: Raiding
  edge: north
  briefing: Blow up the mast.
  companies:
    - name: Able
      troops: machine guns
      arrives: {edge: north}
      stands: [Able 1, Able 2]
    - name: Baker
      troops: rifles
      stands:
        - {name: Baker 1, at: [24, 12]}
        - {name: Baker 2, at: [37, 17]}
    - name: Tanks
      troops: tanks
      stands:
        - {name: Tank 1, at: [10, 32]}

defender:
  name: Guards
  adjective: Guarding
  edge: south
  briefing: Keep it standing.
  companies:
    - {name: X-ray, troops: machine guns, hidden: yes, stands: [X-ray 1, X-ray 2]}

demolition: {side: attacker, target: Signal Mast}

victory:
  - turn_limit: {turns: 4, winner: defender}
