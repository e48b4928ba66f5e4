// What a result depends on. Points, bands and deadlines are no part of it.
#pragma once

#include "gradebook/class.h"

typedef struct ppc_keys ppc_keys;

ppc_keys *ppc_keys_new(const ppc_course *course);
void ppc_keys_free(ppc_keys *keys);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_keys, ppc_keys_free)

// A digest of the task, its problem, the judge, and the course's seed, limits and cluster.
char *ppc_key_of(ppc_keys *keys, const ppc_entry *entry);

// Whether PPC_SECRET_SEED is set.
bool ppc_has_secret(void);

// The seed that the secret gives these very files. It tells nothing of the secret, or of the seed
// that another task or a repair will get, so it may be shown.
uint64_t ppc_secret_seed(const ppc_entry *entry);

// Whether the stored result still stands. Without the secret, one that was made with it does.
bool ppc_is_current(ppc_keys *keys, const ppc_entry *entry);
