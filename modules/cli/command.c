#include "cli/command.h"

#include <stdio.h>
#include <unistd.h>

GOptionContext *ppc_command_options(const ppc_subcommand *command, const GOptionEntry *entries) {
  g_autofree char *name = g_strconcat("ppc ", command->name, NULL);
  g_set_prgname(name);
  GOptionContext *options = g_option_context_new(command->arguments);
  g_option_context_set_summary(options, command->summary);
  g_option_context_add_main_entries(options, entries, NULL);
  return options;
}

GStrv ppc_command_parse(const ppc_subcommand *command, GOptionContext *options, char **argv,
                        guint fewest, guint most, GError **error) {
  g_auto(GStrv) words = g_strdupv(argv);
  g_autoptr(GError) complaint = NULL;
  if (!g_option_context_parse_strv(options, &words, &complaint)) {
    ppc_fail(error, PPC_ERROR_USAGE, "%s; see `ppc %s --help`", complaint->message, command->name);
    return NULL;
  }
  char **rest = words + 1 + (g_strcmp0(words[1], "--") == 0);
  if (g_strv_length(rest) < fewest || g_strv_length(rest) > most) {
    ppc_fail(error, PPC_ERROR_USAGE, "usage: ppc %s %s; see `ppc %s --help`", command->name,
             command->arguments, command->name);
    return NULL;
  }
  return g_strdupv(rest);
}

bool ppc_use_colour(void) {
  const char *refusal = g_getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
         g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool ppc_in_github(void) { return g_strcmp0(g_getenv("GITHUB_ACTIONS"), "true") == 0; }

void ppc_print(const char *text, const char *json_path, const char *junit_path) {
  bool taken = g_strcmp0(json_path, "-") == 0 || g_strcmp0(junit_path, "-") == 0;
  fputs(text, taken ? stderr : stdout);
  fflush(stdout);
}
