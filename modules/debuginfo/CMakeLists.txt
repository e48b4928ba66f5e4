ppc_module(debuginfo SOURCES lines.c locator.c object.c variables.c USES ppc_base PkgConfig::DW stdc++)
