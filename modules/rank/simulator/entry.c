#include "rank/simulator/entry.h"

// SMPI looks it up by name.
__attribute__((visibility("default"))) int main(void) { return ppc_simulated_rank(); }
