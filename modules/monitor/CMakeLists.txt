add_library(ppc_idle OBJECT idle.c)
target_link_libraries(ppc_idle PRIVATE ppc_options)
