# Companies 1 and 3 stand a charge apart.
title: Duel
rules: morale
table: {width: 48, depth: 48}
attacker:
  edge: south
  briefing: For the attacker's eyes.
  battalions:
    - name: Blue
      troops: american regulars
      companies: [{name: Blue 1, at: [20, 20]}, {name: Blue 2, at: [30, 10]}]
defender:
  edge: north
  briefing: For the defender's eyes.
  battalions:
    - name: Red
      troops: british regulars
      companies: [{name: Red 1, at: [20, 25]}, {name: Red 2, at: [30, 35]}]
victory:
  - turn_limit: {turns: 3, winner: defender}
