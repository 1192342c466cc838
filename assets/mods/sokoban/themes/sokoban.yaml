format: 1
parent: temple
title: Warehouse
accent: "#ffc21f"
sun: "#7d7462"
shade: "#9895a2"
sky: {pattern: rays, top: "#171c2e", bottom: "#4a3a3c", haze: "#2b2c44", shine: "#8a6a4a", stars: "#ffe2b0", motion: drift}
floor: {material: flagstone, colour: "#8b96a3", trim: "#69737f"}
side: {material: brick, colour: "#6b5a56", trim: "#6b5a56"}
wall: {material: flagstone, colour: "#a8503c", trim: "#7c382a", glow: 0}
wall_form: block
