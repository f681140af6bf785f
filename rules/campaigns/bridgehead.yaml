# Halfbound's own campaign. Its places and armies are invented.
title: The Bridgehead
rules: time increments
summary: >
  The Northerners are over the river, and have five days to reach the railhead. Stress follows a platoon from one
  battle to the next, so whoever never rests will have nobody left to fight with.
turns: 5
dates: [Monday, Tuesday, Wednesday, Thursday, Friday]

# At the standard values, stress would leave little of either army after one battle.
settings: {multiple_stress: on, stress_from_turn: 5, stress_per_turn: 2%}
campaign_settings: {battle_turns: 7, scouting_step: 3}

factions:
  - name: Northerners
    adjective: Northern
    briefing: >
      Break out before his tanks come on Wednesday. Both roads lead to Four Ways, and the one by the Brickworks goes
      on to the Railhead. Your reserve crosses at the Ferry on Tuesday, if you still have it.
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
        at: The Ferry
        companies:
          - {name: Lancers, troops: tanks, stands: [Lancer 1, Lancer 2, Lancer 3]}
    reinforcements:
      - name: Charlie Group
        at: The Ferry
        turn: 2
        companies:
          - {name: Charlie, troops: anti-tank, stands: [Charlie 1, Charlie 2, Charlie 3]}

  - name: Southerners
    adjective: Southern
    briefing: >
      Pen him against the river for as long as you can. Until your tanks reach the Railhead on Wednesday, only Zebra
      company can hurt his. If he leaves the Ferry empty, take it.
    forces:
      - name: X-ray Group
        at: Stone Bridge
        companies:
          - {name: X-ray, troops: machine guns, stands: [X-ray 1, X-ray 2, X-ray 3]}
      - name: Yoke Group
        at: The Brickworks
        companies:
          - {name: Yoke, troops: machine guns, stands: [Yoke 1, Yoke 2, Yoke 3]}
      - name: Zebra Group
        at: Four Ways
        companies:
          - {name: Zebra, troops: anti-tank, stands: [Zebra 1, Zebra 2, Zebra 3]}
    reinforcements:
      - name: Mobile Reserve
        at: The Railhead
        turn: 3
        companies:
          - {name: Hussars, troops: tanks, stands: [Hussar 1, Hussar 2]}

places:
  - name: The Ferry
    at: [40, 50]
    points: 1
    roads_to: [Stone Bridge, The Brickworks]
    objectives: [Ferry Yard]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[14, 2], [15, 9], [31, 8], [32, 2]]}
      - kind: wood
        name: Osier Bed
        outline: [[11, 26], [10, 29], [7, 31], [3, 30], [3, 26], [4, 23], [7, 21], [11, 23]]
      - {kind: wood, outline: [[46, 26], [44, 29], [41, 30], [37, 28], [37, 26], [38, 24], [41, 22], [45, 23]]}
      - kind: river
        name: The River
        path: [[0, 35], [9, 36.5], [15, 36.5], [21, 35.5], [27, 35], [33, 35], [39, 36], [48, 38]]
        width: 4
      - {kind: road, name: Ferry Lane, path: [[24, 40], [24, 20]]}
      - {kind: road, name: Bridge Road, path: [[24, 20], [13, 13], [0, 6]]}
      - {kind: road, name: Kiln Road, path: [[24, 20], [36, 13], [48, 5]]}
      - {kind: bridge, name: Pontoon, path: [[24, 32], [24, 38.5]]}
      - {kind: hedge, path: [[14, 2], [15, 9], [31, 8]]}
      - {kind: wall, path: [[30, 22], [34, 19]]}
      - {kind: square, name: Ferry Yard, at: [24, 20], size: 5}
      - {kind: house, name: Ferry House, at: [19.5, 26], size: 3.5}
      - {kind: house, name: Boat Shed, at: [28.5, 28], size: 3.5}
      - {kind: house, name: Inn, at: [24, 13.5], size: 3.5}

  - name: Stone Bridge
    at: [16, 36]
    points: 1
    roads_to: [Four Ways]
    objectives: [Toll Yard]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[15, 2], [17, 9], [29, 9], [33, 2]]}
      - {kind: orchard, outline: [[40, 16], [46, 15], [46, 25], [40, 24]]}
      - kind: wood
        name: Alder Wood
        outline: [[33, 34], [31, 37], [27, 37], [23, 37], [22, 34], [23, 31], [26, 30], [32, 31]]
      - {kind: wood, outline: [[7, 32], [6, 36], [4, 38], [2, 37], [1, 32], [2, 28], [4, 26], [6, 28]]}
      - kind: river
        name: Mill Race
        path: [[15, 40], [14.5, 35], [12.5, 30], [12, 26], [12, 18], [11, 13], [8, 8], [7, 0]]
        width: 3
      - {kind: road, name: Bridge Road, path: [[48, 34], [36, 28], [24, 20]]}
      - {kind: road, name: High Road, path: [[0, 22], [17, 22], [24, 20], [36, 12], [48, 5]], width: 2.4}
      - {kind: bridge, path: [[9.5, 22], [14.5, 22]]}
      - {kind: hedge, path: [[15, 2], [17, 9], [29, 9]]}
      - {kind: square, name: Toll Yard, at: [24, 20], size: 5}
      - {kind: house, name: Toll House, at: [19, 26], size: 3.5}
      - {kind: house, name: Mill, at: [17, 14], size: 3.5}
      - {kind: house, name: Smithy, at: [33, 20], size: 3.5}

  - name: The Brickworks
    at: [65, 35]
    points: 1
    roads_to: [Four Ways, The Railhead]
    objectives: [Kiln Yard]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[2, 14], [9, 16], [9, 24], [2, 28]]}
      - kind: wood
        name: Clay Pits
        outline: [[42, 6], [40, 9], [35, 10], [30, 9], [29, 6], [30, 3], [35, 2], [39, 3]]
      - {kind: wood, outline: [[21, 36], [20, 38], [16, 39], [12, 38], [10, 36], [12, 34], [16, 33], [20, 34]]}
      - kind: stream
        path: [[36, 40], [37.5, 34], [39.5, 30.5], [42.5, 27.5], [44, 23.5], [43, 18.5], [44, 14.5], [48, 10]]
      - {kind: road, name: Kiln Road, path: [[0, 34], [12, 28], [24, 20]]}
      - {kind: road, name: Clay Lane, path: [[0, 7], [12, 12], [24, 20]]}
      - {kind: road, name: Station Road, path: [[24, 20], [23, 10], [17, 0]]}
      - {kind: hedge, path: [[2, 14], [9, 16], [9, 24], [2, 28]]}
      - {kind: wall, path: [[27, 13.5], [37.5, 13.5], [37.5, 25]]}
      - {kind: square, name: Kiln Yard, at: [24, 20], size: 5}
      - {kind: town, name: Drying Sheds, at: [32, 20], size: [6, 8]}
      - {kind: house, name: Office, at: [22, 27.5], size: 3.5}
      - {kind: house, name: Cottages, at: [14, 20], size: 3.5}
      - {kind: tower, name: Chimney, at: [29, 27], size: 2.5}

  - name: Four Ways
    at: [38, 23]
    points: 2
    roads_to: [The Railhead]
    objectives: [The Green]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[46, 10], [39, 15], [39, 23], [46, 26]]}
      - {kind: field, outline: [[18, 2], [19, 8], [31, 8], [35, 2]]}
      - {kind: orchard, outline: [[2, 15], [9, 16], [9, 24], [2, 28]]}
      - kind: wood
        name: Rook Wood
        outline: [[30, 36], [29, 38], [24, 39], [19, 38], [18, 36], [19, 34], [23, 33], [28, 34]]
      - {kind: wood, outline: [[13, 4], [12, 6], [9, 7], [4, 6], [2, 4], [5, 2], [9, 1], [11, 2]]}
      - {kind: road, name: High Road, path: [[0, 34], [12, 28], [24, 20], [36, 11], [46, 0]], width: 2.4}
      - {kind: road, name: Clay Lane, path: [[48, 31], [36, 27], [24, 20], [12, 13], [0, 10]]}
      - {kind: hedge, path: [[46, 10], [39, 15], [39, 23]]}
      - {kind: hedge, path: [[18, 2], [19, 8], [31, 8]]}
      - {kind: square, name: The Green, at: [24, 20], size: 5}
      - {kind: house, name: Chapel, at: [24, 27], size: 3.5}
      - {kind: house, name: School, at: [23, 13], size: 3.5}
      - {kind: house, name: Dairy, at: [33, 20], size: 3.5}
      - {kind: house, name: Manor Farm, at: [14, 20.5], size: 3.5}

  - name: The Railhead
    at: [55, 8]
    points: 2
    held_by: Southerners
    objectives: [Goods Yard]
    table: {width: 48, depth: 40}
    terrain:
      - {kind: field, outline: [[11, 38], [17, 32], [25, 33], [27, 38]]}
      - kind: wood
        name: Fox Covert
        outline: [[46, 32], [45, 35], [41, 37], [38, 35], [36, 32], [37, 28], [41, 28], [45, 29]]
      - {kind: wood, outline: [[8, 23], [8, 25], [5, 27], [2, 26], [1, 23], [3, 21], [5, 19], [8, 20]]}
      - {kind: camp, name: Dump, at: [30, 6], size: [10, 5]}
      - {kind: road, name: High Road, path: [[2, 40], [12, 30], [24, 20]], width: 2.4}
      - {kind: road, name: Station Road, path: [[31, 40], [29, 30], [24, 20]]}
      - {kind: road, name: The Line, path: [[0, 12], [48, 12]], width: 1.5}
      - {kind: road, path: [[24, 20], [24, 12]]}
      - {kind: fence, path: [[2, 14], [13, 14]]}
      - {kind: hedge, path: [[11, 38], [17, 32], [25, 33], [27, 38]]}
      - {kind: square, name: Goods Yard, at: [24, 20], size: 5}
      - {kind: town, name: Warehouses, at: [33, 18], size: [8, 5]}
      - {kind: house, name: Station, at: [17, 16], size: 3.5}
      - {kind: house, name: Hotel, at: [22, 28], size: 3.5}
      - {kind: tower, name: Signal Box, at: [10, 9], size: 2.5}

map: {width: 80, depth: 60}
terrain:
  - {kind: wood, outline: [[47, 37], [47, 40], [43, 41], [38, 40], [35, 38], [34, 35], [38, 34], [42, 33], [47, 34]]}
  - {kind: wood, outline: [[30, 11], [28, 14], [24, 16], [20, 15], [16, 13], [17, 9], [20, 6], [24, 5], [28, 7]]}
  - {kind: wood, outline: [[77, 17], [76, 21], [73, 24], [70, 23], [67, 19], [67, 15], [70, 11], [73, 11], [75, 13]]}
  - {kind: wood, outline: [[74, 45], [73, 47], [70, 47], [67, 47], [65, 45], [66, 43], [70, 42], [73, 43]]}
  - kind: stream
    name: Mill Race
    path: [[4, 0], [7, 10.5], [9.5, 17], [12.5, 23], [14, 29], [13, 35], [14, 40], [16, 44], [16.5, 48], [15, 54]]
    width: 1
  - kind: river
    name: The River
    path: [[0, 50], [9, 54], [15.5, 54.5], [22.5, 53.5], [29.5, 53], [36.5, 54], [44, 54.5], [52, 55.5], [59, 55],
           [65, 53], [71, 53], [80, 55]]
    width: 3
