// The secret from which the seeds for a grade come.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Whether PPC_SECRET_SEED is set.
bool ppc_has_secret(void);

// The seed that the secret gives code with this essence. It tells nothing of the secret, or of
// the seed that other code will get, so it may be shown.
uint64_t ppc_secret_seed(const char *essence);
