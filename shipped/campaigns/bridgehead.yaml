# Halfbound's own campaign. Its places and armies are invented.
title: The Bridgehead
rules: time increments
summary: >
  The Northerners are over the river, and have five days to reach the railhead. Stress follows a platoon from one
  battle to the next, so whoever never rests will have nobody left to fight with.
turns: 5
dates: [Monday, Tuesday, Wednesday, Thursday, Friday]

# At the standard values, stress would leave little of either army after one battle.
settings:
  multiple_stress: on
  stress_from_turn: 3
  stress_per_turn: 2%
  stress_in_the_open: 0%
  morale_level: 80%
campaign_settings: {battle_turns: 8, scouting_step: 3, points_for_a_battle: 1, defender_deploys: yes}

factions:
  - name: Northerners
    adjective: Northern
    briefing: >
      Break out before his tanks come on Tuesday. Both roads lead to Four Ways, and from the Brickworks, which your
      own have reached, one goes on to the Railhead. Your reserve crosses at the Ferry on Wednesday, if you still have it.
    forces:
      - name: Able Group
        at: The Ferry
        companies:
          - {name: Able, troops: machine guns, stands: [Able 1, Able 2, Able 3]}
      - name: Baker Group
        at: The Ferry
        companies:
          - {name: Baker, troops: machine guns, stands: [Baker 1, Baker 2, Baker 3]}
      - name: Armoured Group
        at: The Brickworks
        companies:
          - {name: Lancers, troops: tanks, stands: [Lancer 1, Lancer 2, {name: Lancer Scouts, troops: rifles}]}
    reinforcements:
      - name: Charlie Group
        at: The Ferry
        turn: 3
        companies:
          - {name: Charlie, troops: anti-tank, stands: [Charlie 1, Charlie 2, Charlie 3]}

  - name: Southerners
    adjective: Southern
    briefing: >
      Pen him against the river for as long as you can. Until your tanks reach the Railhead on Tuesday, only Zebra
      company can hurt his. If he leaves the Ferry empty, take it.
    forces:
      - name: X-ray Group
        at: Stone Bridge
        companies:
          - {name: X-ray, troops: machine guns, stands: [X-ray 1, X-ray 2, X-ray 3]}
      - name: Yoke Group
        at: The Railhead
        companies:
          - {name: Yoke, troops: machine guns, stands: [Yoke 1, Yoke 2, Yoke 3]}
      - name: Zebra Group
        at: Four Ways
        companies:
          - {name: Zebra, troops: anti-tank, stands: [Zebra 1, Zebra 2, Zebra 3]}
    reinforcements:
      - name: Mobile Reserve
        at: The Railhead
        turn: 2
        companies:
          - {name: Hussars, troops: tanks, stands: [Hussar 1, Hussar 2, {name: Hussar Scouts, troops: rifles}]}

places:
  - name: The Ferry
    at: [40, 49]
    points: 1
    roads_to: [Stone Bridge, The Brickworks]
    objectives: [Stores]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[12, 2], [14, 9], [26, 11], [27, 2]]}
      - {kind: orchard, outline: [[30, 2], [30, 10], [38, 8], [40, 2]]}
      - kind: wood
        name: Osier Bed
        outline: [[14, 24], [12, 27], [8, 28], [4, 28], [2, 24], [5, 21], [8, 20], [12, 21]]
      - {kind: wood, outline: [[47, 23], [46, 26], [43, 27], [41, 25], [40, 23], [41, 20], [43, 19], [46, 20]]}
      - {kind: camp, name: Stores, at: [22.5, 20], size: [7, 5]}
      - kind: river
        name: The River
        path: [[0, 33], [7.5, 34.5], [12.5, 34.5], [17.5, 33.5], [24, 33], [32, 33], [39, 33.5], [48, 35]]
        width: 4
      - {kind: road, name: Ferry Lane, path: [[28, 40], [28, 22], [27, 14]]}
      - {kind: road, name: Bridge Road, path: [[27, 14], [15, 12], [0, 6]]}
      - {kind: road, name: Kiln Road, path: [[27, 14], [38, 11], [48, 5]]}
      - {kind: bridge, name: Pontoon, path: [[28, 30], [28, 36]]}
      - {kind: hedge, path: [[12, 2], [14, 9], [26, 11]]}
      - {kind: house, name: Ferry House, at: [23, 27.5], size: 3.5}
      - {kind: house, name: Boat Shed, at: [33, 28], size: 3.5}
      - {kind: house, name: Inn, at: [34.5, 15.5], size: 3.5, facing: 15}

  - name: Stone Bridge
    at: [17, 36]
    points: 2
    roads_to: [Four Ways]
    objectives: [Toll Yard, Mill]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[14, 3], [15, 12], [26, 12], [31, 8], [30, 2]]}
      - {kind: orchard, outline: [[2, 6], [10, 6], [10, 14], [2, 15]]}
      - kind: wood
        name: Alder Wood
        outline: [[21, 33], [18, 37], [13, 38], [7, 37], [6, 33], [8, 30], [13, 28], [18, 30]]
      - {kind: wood, outline: [[47, 21], [46, 22], [44, 23], [42, 22], [41, 21], [42, 20], [44, 19], [46, 20]]}
      - {kind: wood, outline: [[42, 37], [41, 39], [38, 39], [36, 38], [34, 37], [35, 35], [38, 35], [41, 35]]}
      - kind: river
        name: Mill Race
        path: [[30, 40], [31, 35], [33, 30], [33.5, 27], [33.5, 22], [35, 19], [39, 17], [44, 16.5], [48, 15]]
        width: 3
      - {kind: road, name: Bridge Road, path: [[48, 33], [39, 24], [28, 24], [22, 20]]}
      - {kind: road, name: High Road, path: [[0, 24], [22, 20], [33, 11], [48, 5]], width: 2.4}
      - {kind: bridge, path: [[31, 24], [36, 24]], width: 5}
      - {kind: hedge, path: [[14, 3], [15, 12], [26, 12], [31, 8]]}
      - {kind: square, name: Toll Yard, at: [22, 20], size: 5}
      - {kind: house, name: Toll House, at: [26, 28], size: 3.5}
      - {kind: house, name: Mill, at: [30, 19], size: 3}
      - {kind: house, name: Smithy, at: [12.6, 18.2], size: 3.5, facing: 10}

  - name: The Brickworks
    at: [65, 35]
    points: 1
    roads_to: [Four Ways, The Railhead]
    objectives: [Kiln Yard, Drying Sheds]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[5, 7], [14, 11], [19, 8], [14, 2], [5, 2]]}
      - kind: wood
        name: Clay Pits
        outline: [[42, 6], [40, 9], [35, 10], [30, 9], [29, 6], [30, 3], [35, 2], [39, 3]]
      - {kind: wood, outline: [[15, 36], [15, 38], [12, 39], [9, 38], [8, 36], [9, 34], [12, 33], [14, 34]]}
      - kind: stream
        path: [[36, 40], [37.5, 34], [39.5, 30.5], [42.5, 27.5], [44, 23.5], [43, 18.5], [44, 14.5], [48, 10]]
      - {kind: road, name: Kiln Road, path: [[0, 33], [9, 27], [15, 20], [24, 20]]}
      - {kind: road, name: Clay Lane, path: [[0, 8], [9, 12], [15, 20]]}
      - {kind: road, name: Station Road, path: [[24, 20], [24, 10], [17, 0]]}
      - {kind: hedge, path: [[5, 7], [14, 11], [19, 8]]}
      - {kind: wall, path: [[27, 13.5], [37.5, 13.5], [37.5, 25]]}
      - {kind: wall, path: [[18, 23], [18, 32], [32, 32]]}
      - {kind: square, name: Kiln Yard, at: [24, 20], size: 5}
      - {kind: town, name: Drying Sheds, at: [30, 20], size: [6, 8]}
      - {kind: town, name: Kilns, at: [26, 27.5], size: [9, 5]}
      - {kind: house, name: Office, at: [18.5, 15.5], size: 3.5}
      - {kind: house, name: Cottages, at: [6, 20], size: 3.5}

  - name: Four Ways
    at: [38, 23]
    points: 2
    roads_to: [The Railhead]
    objectives: [The Green, Chapel]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[2, 22], [8, 20], [11, 10], [3, 6]]}
      - {kind: field, outline: [[15, 2], [22, 9], [32, 7], [35, 2]]}
      - {kind: orchard, outline: [[9, 30], [17, 27], [17, 32], [11, 34]]}
      - kind: wood
        name: Rook Wood
        outline: [[30, 36], [29, 38], [23, 39], [17, 38], [15, 36], [18, 34], [22, 33], [28, 34]]
      - {kind: wood, outline: [[47, 21], [46, 25], [44, 26], [42, 24], [41, 21], [42, 18], [44, 16], [46, 18]]}
      - {kind: road, name: High Road, path: [[0, 33], [10, 25], [24, 20], [36, 11], [45, 0]], width: 2.4}
      - {kind: road, name: Clay Lane, path: [[48, 31], [36, 29], [24, 20], [17, 10], [6, 0]]}
      - {kind: hedge, path: [[2, 22], [8, 20], [11, 10]]}
      - {kind: hedge, path: [[15, 2], [22, 9], [32, 7]]}
      - {kind: square, name: The Green, at: [24, 20], size: 5, facing: 20}
      - {kind: town, name: East End, at: [34.7, 17.2], size: [7, 5], facing: 37}
      - {kind: house, name: Chapel, at: [24, 26.5], size: 3.5, facing: 20}
      - {kind: house, name: School, at: [27.9, 12.7], size: 3.5, facing: 37}
      - {kind: house, name: Manor Farm, at: [13.7, 20], size: 3.5, facing: 20}
      - {kind: house, name: Dairy, at: [39, 33], size: 3.5, facing: 171}

  - name: The Railhead
    at: [55, 8]
    points: 3
    held_by: Southerners
    objectives: [Goods Yard, Station]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[11, 38], [15, 32], [25, 33], [27, 38]]}
      - kind: wood
        name: Fox Covert
        outline: [[46, 30], [44, 35], [41, 36], [38, 35], [36, 31], [37, 28], [41, 25], [44, 27]]
      - {kind: wood, outline: [[7, 24], [6, 26], [4, 28], [2, 27], [1, 24], [2, 21], [4, 20], [6, 22]]}
      - {kind: wood, outline: [[17, 4], [14, 6], [9, 7], [4, 6], [4, 4], [5, 2], [11, 1], [15, 2]]}
      - {kind: camp, name: Dump, at: [30, 7], size: [12, 5]}
      - {kind: road, name: High Road, path: [[4, 40], [11, 29], [24, 20]], width: 2.4}
      - {kind: road, name: Station Road, path: [[31, 40], [29, 30], [24, 20]]}
      - {kind: fence, path: [[0, 10], [14, 13], [48, 13]]}
      - {kind: fence, path: [[0, 9.5], [14, 12.5], [48, 12.5]]}
      - {kind: hedge, path: [[11, 38], [15, 32], [25, 33], [27, 38]]}
      - {kind: square, name: Goods Yard, at: [25, 19], size: [8, 6]}
      - {kind: town, name: Warehouses, at: [34, 18], size: [9, 5]}
      - {kind: house, name: Station, at: [18, 18], size: 3.5}
      - {kind: house, name: Signal Box, at: [6, 14.5], size: 3, facing: 348}
      - {kind: house, name: Hotel, at: [22, 28], size: 3.5, facing: 325}

map: {width: 80, depth: 60}
terrain:
  - {kind: wood, outline: [[47, 37], [47, 40], [43, 41], [38, 40], [35, 38], [34, 35], [38, 34], [42, 33], [47, 34]]}
  - {kind: wood, outline: [[30, 11], [28, 14], [24, 16], [20, 15], [16, 13], [17, 9], [20, 6], [24, 5], [28, 7]]}
  - {kind: wood, outline: [[77, 17], [76, 21], [73, 24], [70, 23], [67, 19], [67, 15], [70, 11], [73, 11], [75, 13]]}
  - {kind: wood, outline: [[74, 45], [73, 47], [70, 47], [67, 47], [65, 45], [66, 43], [70, 42], [73, 43]]}
  - kind: stream
    name: Mill Race
    path: [[34, 31], [29.5, 33], [26, 35], [22, 36], [19.5, 39], [18.5, 42], [17, 45], [15, 47], [14, 49.5], [15, 54]]
    width: 1
  - kind: river
    name: The River
    path: [[0, 50], [7, 53], [10.5, 54], [14, 54.5], [17, 54], [21, 54], [24, 53.5], [28, 53.5], [31, 53.5],
           [35, 53.5], [38.5, 54], [42, 54.5], [46, 55], [50, 55], [54, 55.5], [57, 55], [60.5, 54.5], [63.5, 53.5],
           [66.5, 53], [69.5, 53], [73, 53.5], [80, 55]]
    width: 3
