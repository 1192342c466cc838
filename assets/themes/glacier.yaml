format: 1
title: Glacier
accent: "#7df5d8"
sun: "#67645c"
shade: "#90a3c0"
sky: {pattern: aurora, top: "#03101f", bottom: "#0d3550", haze: "#143c66", shine: "#2fd6a4", stars: "#ffffff", motion: fall}
floor: {material: frost, colour: "#c9dbec", trim: "#ffffff"}
side: {material: strata, colour: "#5a9fd0", trim: "#d5f6ff", glow: 0.4}
wall: {material: frost, colour: "#6f8fe0", trim: "#e2f6ff", glow: 0.4}
wall_side: strata
wall_form: crystal
slide: "#1f8fd0"
ramp: "#259ea0"
rail: "#587cb4"
fence: "#ff5a48"
cover: "#c08cff"
