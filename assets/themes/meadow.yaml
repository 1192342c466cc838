format: 1
title: Meadow
accent: "#ffd95a"
sun: "#7d7255"
shade: "#8d9aa6"
sky: {pattern: clouds, top: "#2b76c9", bottom: "#8ecbe8", haze: "#69b1e6", shine: "#f6fbff", stars: "#fffbd8", motion: drift}
floor: {material: turf, colour: "#7ab548", trim: "#fffbe8"}
side: {material: soil, colour: "#a9764a", trim: "#a9764a"}
wall: {material: leaves, colour: "#35803f", trim: "#ff8fa8"}
wall_side: leaves
wall_form: round
slide: "#17a3b4"
ramp: "#c98f4a"
rail: "#b9814f"
fence: "#e8443c"
cover: "#e9dcff"
