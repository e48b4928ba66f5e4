#include "cli/class_command.h"

#include <stdio.h>

#include "base/text.h"

void ppc_print_notices(const ppc_class *class) {
  guint count = class->notices->len;
  if (count > 0 && ppc_in_github()) {
    fprintf(stderr, "ppc: warning: %u thing%s to sort out; `ppc export csv` lists them.\n", count,
            ppc_plural(count));
    return;
  }
  for (guint i = 0; i < count; i++)
    fprintf(stderr, "ppc: warning: %s\n", (char *)class->notices->pdata[i]);
}
