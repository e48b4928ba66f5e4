#include "judge/explain/shares.h"

#include <math.h>

// Past it, neighbours with the same share have one line.
enum { MOST_LISTED = 9 };

void ppc_say_shares(ppc_finding *finding, const char *noun, const char *of_what,
                    const double *parts, int count, double whole) {
  double scale = whole > 0 ? 100 / whole : 0;
  ppc_finding_say(finding, "Each %s's share of %s:", noun, of_what);
  for (int first = 0, end = 0; first < count; first = end) {
    for (end = first + 1;
         count > MOST_LISTED && end < count && fabs(parts[end] - parts[first]) * scale < 0.1;)
      end++;
    g_autofree char *who = end - first > 1 ? g_strdup_printf("%ss %d-%d", noun, first, end - 1)
                                           : g_strdup_printf("%s %d", noun, first);
    ppc_finding_say(finding, "  %s  %5.1f %%", who, parts[first] * scale);
  }
}
