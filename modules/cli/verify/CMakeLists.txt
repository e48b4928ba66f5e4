ppc_library(verify cli USES ppc_views)
