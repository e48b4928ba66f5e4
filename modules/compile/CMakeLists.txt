ppc_module(compile SOURCES build.c compiler.c inspect.c rules.c
           USES ppc_course ppc_debuginfo ppc_sandbox)
