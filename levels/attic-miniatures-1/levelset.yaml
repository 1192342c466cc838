format: 1
name: Miniatures 1 Attic
order: 8
description: Levels that once stood in Miniatures 1. A star here counts for the replacement.
