#include "gate/naming.h"

#include "course/variant.h"

enum { FIRST_CYRILLIC = 0x430 };

bool ppc_branch_fits(const char *branch, const char *task) {
  const char *slash = strrchr(branch, '/');
  return g_str_has_prefix(branch, task) || (slash && g_str_has_prefix(slash + 1, task));
}

// An initial may take two letters, as in "yu", and a number that tells namesakes apart.
bool ppc_is_well_named(const char *task) {
  return g_regex_match_simple("^[a-z][a-z0-9_-]*_([a-z]{1,2}|sh?ch)\\d*_[a-z0-9][a-z0-9_-]*\\z",
                              task, G_REGEX_RAW, 0);
}

void ppc_check_names(const char *task, const char *branch, GPtrArray *findings) {
  ppc_finding *finding = NULL;
  if (!ppc_is_well_named(task)) {
    finding = ppc_finding_new(
        PPC_KIND_LAYOUT,
        "The directory \"%s\" must be named <last name>_<initial>_<short name>.\n"
        "Use small Latin letters and digits, as in student_a_scatter. Rename it with `git mv`, and "
        "the branch with `git branch -m`.",
        task);
  } else if (!branch) {
    finding = ppc_finding_as_warning(ppc_finding_new(
        PPC_KIND_LAYOUT, "HEAD is on no branch, so its name was not checked. --branch gives it."));
  } else if (!ppc_branch_fits(branch, task)) {
    finding = ppc_finding_new(PPC_KIND_LAYOUT,
                              "The branch \"%s\" must be named like the task that it changes, %s.\n"
                              "A suffix is fine, as in %s_fix. If the task is yours, open the pull "
                              "request from a new branch:\n  git switch -c %s",
                              branch, task, task, task);
  }
  if (finding) ppc_findings_add(findings, finding);
}

// The C library spells Cyrillic only in locales that few machines have.
static char *in_latin(const char *word) {
  static const char *const cyrillic[] = {
      "a", "b", "v", "g", "d", "e",  "zh", "z",  "i",  "y",    "k", "l", "m", "n", "o",  "p",
      "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "",  "y", "",  "e", "yu", "ya"};
  g_autoptr(GString) spelt = g_string_new(NULL);
  for (const char *at = word; *at; at = g_utf8_next_char(at)) {
    gunichar index = g_utf8_get_char(at) - FIRST_CYRILLIC;
    if (index < G_N_ELEMENTS(cyrillic)) {
      g_string_append(spelt, cyrillic[index]);
    } else {
      g_string_append_unichar(spelt, g_utf8_get_char(at));
    }
  }
  g_autofree char *ascii = g_str_to_ascii(spelt->str, "C");
  GString *plain = g_string_new(NULL);
  for (const char *at = ascii; *at; at++) {
    if (g_ascii_isalnum(*at)) g_string_append_c(plain, g_ascii_tolower(*at));
  }
  return g_string_free(plain, FALSE);
}

char *ppc_name_prefix(const char *full_name) {
  g_autofree char *name = ppc_normalise(full_name);
  g_auto(GStrv) words = g_strsplit(name, " ", 3);
  if (!words[0]) return NULL;
  g_autofree char *last = in_latin(words[0]);
  g_autofree char *first = in_latin(words[1] ? words[1] : words[0]);
  if (!g_ascii_isalpha(*last)) return NULL;
  return g_strdup_printf("%s_%c", last, g_ascii_isalpha(*first) ? *first : *last);
}
