# The default course. A course of your own needs only the keys that differ from these.
format: 1

# Chooses the values in every case. The same seed gives the same cases on every machine.
seed: 1

limits:
  case_seconds: 5        # one case gets at least this long,
  baseline_factor: 100   # or this many times what the course's own solution takes here
  total_seconds: 300     # all the cases of one technology
  build_seconds: 60
  memory_mib: 2048       # all ranks together, beside what MPI itself needs
  processes: 64          # with threads, beside the ranks themselves
  file_mib: 64
  output_mib: 256        # printed during one case

# The simulated cluster on which MPI is timed. The problems' targets are set for these values.
cluster:
  ranks: 8             # unless a problem has its own count; one rank a host
  latency_us: 2        # from host to host
  bandwidth_gbit: 100  # of each host's link, in each direction
  message_us: 2        # what a message costs its sender, and again its receiver
  host_speed: 1        # 2 is twice as fast; `native` is this machine, without calibration

# Reaching a problem's target speed-up counts as 50 % efficiency. Points are rounded up.
performance_bands:
  - {efficiency: 50, percent: 100}
  - {efficiency: 45, percent: 90}
  - {efficiency: 42, percent: 80}
  - {efficiency: 40, percent: 70}
  - {efficiency: 37, percent: 60}
  - {efficiency: 35, percent: 50}
  - {efficiency: 32, percent: 40}
  - {efficiency: 30, percent: 30}
  - {efficiency: 27, percent: 20}
  - {efficiency: 25, percent: 10}

tasks:
  - semester: processes
    number: 1
    solution: {seq: 2, mpi: 8}
    report: 2
    variants:
      1: vector_sum

  - semester: processes
    number: 2
    solution: {seq: 3, mpi: 12}
    performance: {mpi: 5}
    report: 3
    variants:
      4: scatter
      13: matmul_rows
      21: odd_even_sort

  - semester: processes
    number: 3
    solution: {seq: 4, mpi: 16}
    performance: {mpi: 10}
    report: 5
    variants: {}
