#include "gradebook/pseudonym.h"

#include <sys/random.h>

#include "gradebook/people.h"

enum { KEY_BYTES = 32, SHOWN_DIGITS = 10 };

char *ppc_pseudonym_key(GError **error) {
  const char *given = g_getenv("PPC_PSEUDONYM_KEY");
  if (given && *given) return g_strdup(given);
  g_autofree char *directory = g_build_filename(g_get_user_state_dir(), "ppc", NULL);
  g_autofree char *path = g_build_filename(directory, "pseudonym-key", NULL);
  g_autofree char *key = NULL;
  if (g_file_get_contents(path, &key, NULL, NULL)) return g_strdup(g_strstrip(key));
  guchar random[KEY_BYTES];
  if (getrandom(random, sizeof random, 0) != sizeof random) {
    ppc_fail(error, PPC_ERROR_MACHINE, "cannot make a key; set PPC_PSEUDONYM_KEY");
    return NULL;
  }
  key = g_base64_encode(random, sizeof random);
  g_mkdir_with_parents(directory, 0700);
  bool kept = g_file_set_contents_full(path, key, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
  return kept ? g_steal_pointer(&key) : NULL;
}

char *ppc_pseudonym(const char *key, const ppc_course *course, const ppc_person *person) {
  g_autofree char *identity = ppc_person_key(person->name, person->group);
  g_autofree char *text = g_strjoin("\n", course->salt, identity, NULL);
  g_autofree char *code =
      g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)key, strlen(key), text, -1);
  return g_strdup_printf("s-%.*s", SHOWN_DIGITS, code);
}
