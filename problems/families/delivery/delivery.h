#pragma once

#define PPC_FAMILY_ID delivery

#define PPC_DELIVERY_INPUTS(SCALAR, ARRAY, MATRIX)                                      \
  SCALAR(int, ranks, ON_ALL, "how many ranks the network has; for MPI, the world size") \
  SCALAR(int, root, ON_ALL, "the source: the rank that has the message")                \
  SCALAR(int, destination, ON_ALL, "the rank that must get it; it can be the source")   \
  SCALAR(int, count, ON_ALL, "how many elements the message has")                       \
  ARRAY(int, send, in->count, ON_ROOT, "the message; NULL on the other ranks")

// A problem may list more inputs, after these: the family's code then finds its own in their
// places.
#ifndef PPC_INPUTS
#define PPC_INPUTS PPC_DELIVERY_INPUTS
#endif

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  ARRAY(int, recv, in->count, ON_DESTINATION, "the message; the other ranks may use it as a buffer")
