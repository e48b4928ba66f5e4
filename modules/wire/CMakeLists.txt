ppc_library(wire wire)
# Workers link it, and must not export it.
set_target_properties(ppc_wire PROPERTIES C_VISIBILITY_PRESET hidden)
