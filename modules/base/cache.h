// Results of compiler runs, kept by the content of what went in. PPC_CACHE_DIR says where.
// A cache that cannot be read or written only costs time.
#pragma once

#include <glib.h>

// Takes one more part into a key. Parts cannot run into each other.
void ppc_key_add(GChecksum *key, const void *data, size_t size);
void ppc_key_add_text(GChecksum *key, const char *text);
void ppc_key_add_bytes(GChecksum *key, GBytes *bytes);

// The entry `part` under a key, or NULL. The key can still be added to.
GBytes *ppc_cache_get(const GChecksum *key, const char *part);
void ppc_cache_put(const GChecksum *key, const char *part, GBytes *bytes);

char *ppc_cache_directory(void);
