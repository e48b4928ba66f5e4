#include "judge/problem/groups.h"

#include "judge/problem/assignment.h"

int ppc_group_count(const ppc_problem *problem) {
  int count = 0;
  while (count < PPC_MOST_GROUPS && problem->groups[count].name) count++;
  return count;
}

int ppc_group_of(const ppc_case *test, int parts) {
  if (ppc_script_of(test)) return ppc_script_of(test)->group;
  for (int i = 0; i < ppc_group_count(test->problem); i++) {
    const ppc_group *group = &test->problem->groups[i];
    if (!group->takes || group->takes(test->in->fields, parts)) return i;
  }
  return -1;
}

bool ppc_check_groups(const ppc_problem *problem, GError **error) {
  int count = ppc_group_count(problem);
  int total = 0;
  for (int i = 0; i < count; i++) total += MAX(problem->groups[i].percent, 0);
  if (count > 0 && total != 100)
    return ppc_fail(error, PPC_ERROR_USAGE,
                    "problem %s: its groups add up to %d %%, and not to 100", problem->id, total);
  return count == 0 || !problem->groups[count - 1].takes ||
         ppc_fail(error, PPC_ERROR_USAGE,
                  "problem %s: the last group takes the rest, so it has no `takes`", problem->id);
}
