# Three places in a row, with settings that leave nothing to the dice.
title: The Mill Road
rules: morale
summary: The Americans march on a mill, and then on the town behind it.
turns: 3

settings:
  # Any move can be answered by a forced check, and every test is failed.
  window_range: 120
  card_grades: 1
  card_check: 100
  reaction_base: 0
  reaction_per_man: 0
  # One man in limbo makes a challenge certain.
  challenge_per_company_man: 100
campaign_settings: {break_point: 100%}

map: {width: 60, depth: 36}

places:
  - name: Hilltop
    at: [12, 24]
    roads_to: [Mill]
    table: {width: 36, depth: 30}
    terrain: [{kind: square, name: Parade, at: [18, 15], size: 4}]
    objectives: [Parade]
  - name: Mill
    at: [30, 20]
    points: 1
    roads_to: [Town]
    table: {width: 36, depth: 30}
    terrain: [{kind: square, name: Mill Yard, at: [22, 15], size: 4}]
    objectives: [Mill Yard]
  - name: Town
    at: [48, 14]
    points: 3
    held_by: British
    table: {width: 36, depth: 30}
    terrain: [{kind: square, name: Market, at: [22, 15], size: 4}]
    objectives: [Market]

factions:
  - name: Americans
    adjective: American
    forces:
      - name: Wayne's Brigade
        at: Hilltop
        battalions:
          - {name: Wayne's, troops: American regulars, companies: [Wayne's 1st, Wayne's 2nd]}
  - name: British
    adjective: British
    forces:
      - name: Musgrave's Picket
        at: Mill
        battalions:
          - name: Musgrave's
            troops: British regulars
            companies: [Musgrave's 1st, {name: Musgrave's 2nd, limbo: 1}, Musgrave's 3rd]
