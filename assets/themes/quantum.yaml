format: 1
title: Quantum
accent: "#4fd6ff"
sun: "#7a7568"
shade: "#8f96b4"
sky: {pattern: nebula, top: "#070a24", bottom: "#161040", haze: "#33207a", shine: "#1b6fa8", stars: "#cfe0ff", motion: drift}
floor: {material: panel, colour: "#7f8bbd", trim: "#c3d2ff", glow: 0.2}
side: {material: panel, colour: "#454c86", trim: "#4fd6ff", glow: 0.9}
wall: {material: panel, colour: "#4b478f", trim: "#a98bff", glow: 0.9}
wall_side: panel
wall_form: block
slide: "#25a6d2"
ramp: "#4a6fe0"
rail: "#5a5ea8"
fence: "#ff4f7b"
cover: "#86f7cf"
