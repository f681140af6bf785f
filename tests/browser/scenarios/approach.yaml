# Room to march, with no card to interrupt.
title: The Approach
rules: morale
summary: One battalion is on the field and another is coming down the road.

settings:
  reaction_deck: off
  # Every test is passed in the second band, which offers an advance.
  reaction_base: 100
  reaction_per_man: 20
  first_band: 0

table: {width: 48, depth: 36}

terrain:
  - {kind: stream, name: Mill Run, path: [[0, 4], [20, 3], [48, 5]], width: 1.5}
  - {kind: road, name: North Road, path: [[40, 36], [40, 0]]}

attacker:
  name: Americans
  adjective: American
  edge: north
  briefing: Bring up your men.
  battalions:
    - name: Wayne's
      troops: American regulars
      companies:
        - {name: Wayne's 1st, at: [10, 28], facing: 180, formation: line}
        - {name: Wayne's 2nd, at: [22, 28], facing: 180, formation: line}
    - name: Armstrong's
      troops: militia
      arrives: {turn: 1, at: [40, 36]}
      companies: [Armstrong's 1st, Armstrong's 2nd]

defender:
  name: British
  adjective: British
  edge: south
  briefing: Wait for them.
  battalions:
    - name: Musgrave's
      troops: British regulars
      companies:
        - {name: Musgrave's 1st, at: [10, 10], facing: 0, formation: line}
        - {name: Musgrave's 2nd, at: [24, 10], facing: 0, formation: column}

victory:
  - turn_limit: {turns: 2, winner: defender}
