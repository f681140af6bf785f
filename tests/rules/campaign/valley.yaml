#   West (1) ---- Ford (2) ---- East (3)        Reds:  Van (1), Rear (3), Late (5)
#       \         /     \       /               Blues: Guard (2), Reserve (4)
#        Hill (4)     Marsh (5)
title: The Valley
rules: morale
turns: 4
map: {width: 100, depth: 60}
places:
  - name: West
    at: [10, 40]
    points: 1
    roads_to: [Ford, Hill]
    table: {width: 36, depth: 36}
    terrain: [{kind: square, name: Green, at: [18, 18], size: 6}]
    objectives: Green
  - name: Ford
    at: [50, 40]
    points: 3
    roads_to: [East, Hill, Marsh]
    battle_turns: 6
    table: {width: 36, depth: 36}
    terrain:
      - {kind: square, name: Green, at: [18, 18], size: 6}
      - {kind: road, path: [[0, 22], [18, 18], [36, 14]]}
    objectives: Green
  - name: East
    at: [90, 40]
    points: 1
    roads_to: Marsh
    table: {width: 36, depth: 36}
    terrain: [{kind: square, name: Green, at: [18, 18], size: 6}]
    objectives: Green
  - name: Hill
    at: [45, 10]
    points: 2
    table: {width: 36, depth: 36}
    terrain: [{kind: square, name: Green, at: [18, 18], size: 6}]
    objectives: Green
  - name: Marsh
    at: [70, 10]
    table: {width: 36, depth: 36}
    terrain: [{kind: square, name: Green, at: [18, 18], size: 6}]
    objectives: Green
factions:
  - name: Reds
    briefing: For the Reds' eyes.
    forces:
      - name: Van
        at: West
        battalions: [{name: Red, troops: british regulars, companies: [Red 1, Red 2]}]
      - name: Rear
        at: West
        battalions: [{name: Pink, troops: tories, companies: [Pink 1, {name: Pink 2, limbo: 3}]}]
    reinforcements:
      - name: Late
        at: West
        turn: 3
        battalions: [{name: Rose, troops: cavalry, companies: [Rose 1, Rose 2]}]
  - name: Blues
    briefing: For the Blues' eyes.
    forces:
      - name: Guard
        at: Ford
        battalions: [{name: Blue, troops: american regulars, companies: [Blue 1, Blue 2]}]
      - name: Reserve
        at: East
        battalions: [{name: Navy, troops: militia, companies: [Navy 1, Navy 2]}]
