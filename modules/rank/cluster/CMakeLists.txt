add_library(ppc_cluster OBJECT blocks.c cluster.c collective.c comms.c completion.c files.c groups.c
            movement.c new_comms.c partitioned.c point_to_point.c reductions.c requests.c steps.c
            topologies.c window_origin.c window_target.c)
target_link_libraries(ppc_cluster PRIVATE ppc_floor_rank PUBLIC MPI::MPI_C)
