// SMPI starts each rank by calling `main` in a shared object. That of entry.c calls this.
#pragma once

__attribute__((visibility("default"))) int ppc_simulated_rank(void);
