#include "class/gate/origin.h"

#include "base/git/git.h"
#include "base/json.h"
#include "class/course/variant.h"

static char *first_variable(const char *name, const char *other) {
  const char *value = g_getenv(name);
  if (!value || !*value) value = g_getenv(other);
  return value && *value ? g_strdup(value) : NULL;
}

// GITHUB_ACTOR is whoever pushed last, who may be an instructor.
static char *author_of_event(void) {
  const char *path = g_getenv("GITHUB_EVENT_PATH");
  g_autoptr(json_t) event = path ? json_load_file(path, JSON_ALLOW_NUL, NULL) : NULL;
  const json_t *user = json_object_get(json_object_get(event, "pull_request"), "user");
  return ppc_json_text(json_object_get(user, "login"));
}

char *ppc_origin_author(void) {
  g_autofree char *login = author_of_event();
  if (!login) login = first_variable("GITHUB_ACTOR", "GITLAB_USER_LOGIN");
  if (!login) login = ppc_git(".", NULL, "config", "ppc.login", NULL);
  return login && *login ? ppc_login_normalise(login) : NULL;
}

char *ppc_origin_branch(void) {
  char *branch = first_variable("GITHUB_HEAD_REF", "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME");
  if (branch) return branch;
  g_autofree char *ref = ppc_git(".", NULL, "symbolic-ref", "--quiet", "HEAD", NULL);
  return ref && g_str_has_prefix(ref, "refs/heads/") ? g_strdup(ref + strlen("refs/heads/")) : NULL;
}
