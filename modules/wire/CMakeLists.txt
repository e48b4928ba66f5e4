ppc_library(wire wire)
