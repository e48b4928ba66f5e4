title: One step of n bodies
reference: nbody.c
generator: bodies.c
compare: any_order
cases:
  - name: pair
    stdin: |
      2
      0 0 1
      1 0 3
  - stdin: {generate: 37}
  - stdin: {generate: 200}
  - stdin: {generate: 3000}
    timed: true
