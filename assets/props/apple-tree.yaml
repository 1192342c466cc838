kind: fruit-tree
colour: "#68ac48"
trim: "#f03c28"
size: 1.6
