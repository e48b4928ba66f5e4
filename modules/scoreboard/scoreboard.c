#include "scoreboard/scoreboard.h"

#include "base/files.h"
#include "gradebook/pseudonym.h"
#include "scoreboard/pages.h"

#define MARKER ".ppc-scoreboard"

// A public site must keep no page of a private one, so all are removed first.
static bool clear(const char *directory, GError **error) {
  static const char *const parts[] = {"index.html", "leaderboards.html", "overview.html",
                                      "task",       "problem",           "similar.html",
                                      "pair",       "style.css",         "table.js"};
  g_autofree char *marker = g_build_filename(directory, MARKER, NULL);
  bool is_ours = g_file_test(marker, G_FILE_TEST_EXISTS);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    g_autofree char *path = g_build_filename(directory, parts[i], NULL);
    if (is_ours) {
      ppc_remove_tree(path);
    } else if (g_file_test(path, G_FILE_TEST_EXISTS)) {
      return ppc_fail(error, PPC_ERROR_USAGE, "%s is not a scoreboard's, and was left as it is",
                      path);
    }
  }
  return ppc_write_output(marker, "", error);
}

bool ppc_scoreboard_write(const ppc_class *class, const ppc_scoreboard_request *request,
                          GError **error) {
  const char *directory = request->directory;
  bool is_public = request->is_public;
  g_autofree char *key = is_public ? ppc_pseudonym_key(error) : NULL;
  g_autofree char *assets = ppc_installed_path("share/ppc/scoreboard");
  if ((is_public && !key) || !clear(directory, error) || !ppc_copy_tree(assets, directory, error))
    return false;
  g_autoptr(ppc_site) site = ppc_site_new(class, directory, key);
  if (!is_public) ppc_site_add_ranking(site, request->ranking, request->most_pairs);
  for (guint i = 0; i < class->entries->len; i++) {
    const ppc_entry *entry = class->entries->pdata[i];
    if (ppc_site_shows(site, entry) && !ppc_write_task_page(site, entry, error)) return false;
  }
  return ppc_write_class_page(site, error) && ppc_write_leaderboards(site, error) &&
         (is_public || (ppc_write_overview(site, error) && ppc_write_similar_page(site, error)));
}
