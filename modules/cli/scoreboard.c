#include <stdio.h>

#include "cli/class_command.h"
#include "scoreboard/scoreboard.h"

static int run(const ppc_subcommand *command, char **argv, GError **error) {
  g_autofree char *private = NULL;
  g_autofree char *output = NULL;
  gboolean is_public = FALSE;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Where the site goes", "DIR"},
      {"public", 0, 0, G_OPTION_ARG_NONE, &is_public, "Pseudonyms, and no code or reports", NULL},
      PPC_PRIVATE_OPTION(&private),
      {0}};
  g_autoptr(GOptionContext) options = ppc_command_options(command, entries);
  g_auto(GStrv) arguments = ppc_command_parse(command, options, argv, 0, 0, error);
  if (!arguments) return PPC_EXIT_FAILED;
  if (!output || !*output) return ppc_fail(error, PPC_ERROR_USAGE, "add -o DIR");
  g_autoptr(ppc_class) class = ppc_class_load(private, error);
  if (class && ppc_scoreboard_write(class, output, is_public, error)) {
    ppc_print_notices(class);
    printf("Wrote %s/index.html%s.\n", output,
           is_public ? "" : ", with names, code and reports; --public leaves them out");
  }
  return PPC_EXIT_PASSED;
}

const ppc_subcommand ppc_scoreboard_command = {"scoreboard", "-o DIR",
                                               "Write the class's results as a site", run};
