name: full

on:
  schedule:
    - cron: "17 2 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        mpi: [mpich, openmpi]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # gate.yml gives the reasons.
    container:
      image: buildpack-deps:bookworm
      options: --privileged --shm-size=2g
    env:
      PPC_MPI: ${{ matrix.mpi }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Allow the sandbox
        run: echo 0 >/proc/sys/kernel/apparmor_restrict_unprivileged_userns || true
      - run: scripts/test --full
