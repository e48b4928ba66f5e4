ppc_module(compile SOURCES build.c compiler.c inspect.c pragmas.c rules.c toolchains.c
           USES ppc_course ppc_debuginfo ppc_sandbox)
