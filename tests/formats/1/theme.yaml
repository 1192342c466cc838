format: 1
parent: meadow
title: Dusk
accent: "#ffb0e0"
sun: "#806858"
shade: "#9088b0"
sky: {pattern: clouds, top: "#201848", bottom: "#c06070", haze: "#603878", shine: "#f0a090", stars: "#ffffff", motion: drift}
floor: {material: turf, colour: "#c890b0", trim: "#ffffff", glow: 0.5}
side: {material: soil, colour: "#584060", trim: "#584060", glow: 0}
wall: {material: leaves, colour: "#684888", trim: "#ffe080", glow: 1}
wall_side: leaves
wall_form: round
slide: "#50b0d8"
ramp: "#8868d0"
rail: "#705080"
fence: "#ff5050"
cover: "#b0ffd8"
