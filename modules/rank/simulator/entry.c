#include "rank/simulator/entry.h"

int main(void) { return ppc_simulated_rank(); }
