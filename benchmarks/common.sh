# shellcheck shell=bash
# Sourced by the benchmarks. Each prints ratios of times from one run; use an idle machine.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"
"$root/scripts/setup" ppc >/dev/null

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
# shellcheck disable=SC2034
ppc=$build/bin/ppc mpicc=$(cached MPI_C_COMPILER) mpiexec=$(cached MPIEXEC_EXECUTABLE)
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1

scratch=$(mktemp -d)
trap 'stop_busy_loop; rm -rf "$scratch"' EXIT

busy_loop=
start_busy_loop() {
  while :; do :; done >/dev/null &
  busy_loop=$!
}
stop_busy_loop() {
  [[ ! $busy_loop ]] || kill "$busy_loop"
  busy_loop=
}

# Prints how many seconds a command takes.
seconds_of() {
  local start=$EPOCHREALTIME
  "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && return 1; }
  awk "BEGIN { print $EPOCHREALTIME - $start }"
}

# Prints the median of what five runs of a command print.
median_of() { for _ in 1 2 3 4 5; do "$@"; done | sort -g | sed -n 3p; }

# report LABEL A B UNIT
report() { awk "BEGIN { printf \"%s: %.3g $4 / %.3g $4 = %.2f\n\", \"$1\", $2, $3, $2 / $3 }"; }
