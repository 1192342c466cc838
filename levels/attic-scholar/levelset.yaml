format: 1
name: Scholar Attic
order: 4
description: Levels that once stood in Scholar. A star here counts for the replacement.
