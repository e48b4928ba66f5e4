title: The game of life
reference: life.c
generator: board.c
outputs: result.txt
compare: exact
cases:
  - args: glider.txt 4
    files: glider.txt
  - args: board.txt 9
    files: {board.txt: {generate: 29 40}}
  - args: board.txt 80
    files: {board.txt: {generate: 400 400}}
    timed: true
