ppc_module(coordinator
  SOURCES amounts.c buffers.c collectives.c coordinator.c deadlock.c events.c matching.c model.c
          recording.c wording.c
  USES ppc_debuginfo ppc_result ppc_wire)
