title: The heat equation on a rod
reference: heat.c
starter: heat.c
ignore: ^elapsed
tolerance: 1e-8
groups:
  divisible sizes: 70
  any size: 30
cases:
  - {args: 840 50, group: divisible sizes}
  - {args: 101 50, group: any size}
  - {args: 3 10, group: any size}
  - {args: 997 200, group: any size, hidden: true}
  - {args: 430080 100, group: divisible sizes, timed: true}
