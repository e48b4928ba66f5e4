// What the commands about a whole class share.
#pragma once

#include "cli/command.h"
#include "gradebook/class.h"

#define PPC_PRIVATE_OPTION(directory)                                            \
  {                                                                              \
    "private", 0, 0, G_OPTION_ARG_FILENAME, directory,                           \
        "Where the roster, reviews and results are, if not in the course", "DIR" \
  }

// To standard error. A public log gets only their number.
void ppc_print_notices(const ppc_class *class);
