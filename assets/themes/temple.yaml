format: 1
title: Temple
accent: "#4fe0c8"
sun: "#7f7158"
shade: "#9a8fa0"
sky: {pattern: rays, top: "#35245e", bottom: "#c2604a", haze: "#7c3c6e", shine: "#f7b267", stars: "#ffe9b8", motion: drift}
floor: {material: flagstone, colour: "#d6bb90", trim: "#9c7a50"}
side: {material: brick, colour: "#b88a5c", trim: "#b88a5c"}
wall: {material: flagstone, colour: "#bd6544", trim: "#4fe0c8", glow: 0.8}
wall_side: brick
wall_form: stepped
slide: "#24b0a8"
ramp: "#3b8fbd"
rail: "#9e6a48"
fence: "#d8283f"
cover: "#9db4ff"
