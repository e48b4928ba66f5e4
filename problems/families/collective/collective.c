#include <ppc/problem.h>

// Not PPC_FAMILY, which needs fields. On 64 ranks the depth of a tree decides the time.
const ppc_problem ppc_family_collective = {.id = "collective",
                                           .rules = PPC_POINT_TO_POINT_ONLY,
                                           .timing = {.baseline = "mpi", .ranks = 64}};
