#include "class/store/secret.h"

#include <glib.h>

static const char *secret(void) {
  const char *text = g_getenv("PPC_SECRET_SEED");
  return text ? text : "";
}

bool ppc_has_secret(void) { return *secret(); }

uint64_t ppc_secret_seed(const char *essence) {
  enum { HEX_DIGITS = 13 };  // 52 bits, below PPC_MAX_SEED
  g_autofree char *digits = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)secret(),
                                                      strlen(secret()), essence, -1);
  digits[HEX_DIGITS] = '\0';
  return g_ascii_strtoull(digits, NULL, 16);
}
