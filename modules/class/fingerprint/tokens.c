#include "class/fingerprint/tokens.h"

#include <dlfcn.h>

#include "base/files.h"

// libclang is in a plug-in, so that no other command waits for LLVM to load.
GArray *ppc_tokens_of(const char *text, GError **error) {
  static bool (*lex)(const char *, GArray *);
  if (!lex) {
    g_autofree char *path = ppc_installed_path("lib/ppc/libppc_lexer.so");
    void *plugin = dlopen(path, RTLD_LAZY);
    if (!plugin) {
      ppc_fail(error, PPC_ERROR_MACHINE, "comparing code needs libclang: %s", dlerror());
      return NULL;
    }
    *(void **)&lex = dlsym(plugin, "ppc_libclang_tokens");
  }
  g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(ppc_token));
  if (lex && lex(text, tokens)) return g_steal_pointer(&tokens);
  ppc_fail(error, PPC_ERROR_MACHINE, "libclang could not split a file into tokens");
  return NULL;
}
