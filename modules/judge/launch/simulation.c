#include "judge/launch/simulation.h"

#include "base/files.h"

// Each host has a link of its own in each direction, to a switch that is never the limit. A route
// has two links, so each has half the latency.
static char *describe_platform(const ppc_wire_cluster *cluster) {
  return g_strdup_printf(
      "<?xml version='1.0'?>\n"
      "<!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>\n"
      "<platform version='4.1'>\n"
      "<cluster id='cluster' prefix='host' suffix='' radical='0-%d' speed='1Gf' bw='%fBps' "
      "lat='%fus' sharing_policy='SPLITDUPLEX'/>\n"
      "</platform>\n",
      cluster->ranks - 1, cluster->bytes_per_second, cluster->latency_seconds * 1e6 / 2);
}

bool ppc_simulation_add_words(GStrvBuilder *words, const ppc_workspace *workspace,
                              const ppc_wire_cluster *cluster, bool has_network,
                              const char *directory, GError **error) {
  static const char *const settings[] = {
      "--log=root.thresh:critical",
      "--cfg=network/model:CM02",  // latency and bandwidth as given, without corrections for TCP
      "--cfg=network/crosstraffic:0",  "--cfg=network/TCP-gamma:0",
      "--cfg=surf/precision:1e-12",
      "--cfg=contexts/stack-size:128",  // in KiB
      "--cfg=contexts/guard-size:0",   NULL};
  char described[PPC_CLUSTER_LETTERS];
  ppc_cluster_write(cluster, described);
  if (!has_network) {
    g_strv_builder_add_many(words, "no-network", described, NULL);
    return true;
  }
  g_autofree char *platform = describe_platform(cluster);
  g_autofree char *path = g_build_filename(directory, "platform.xml", NULL);
  g_autofree char *network = ppc_workspace_import(workspace, "lib/ppc/ppc-network", error);
  if (!network || !ppc_write_file(path, platform, strlen(platform), error)) return false;
  g_strv_builder_add_many(words, network, described, path, NULL);
  g_strv_builder_addv(words, (const char **)settings);
  return true;
}

char **ppc_simulation_environment(char **environment) {
  static const char *const variables[][2] = {
      {"UCX_TLS", "self"}, {"OMPI_MCA_btl", "self"}, {"OMPI_MCA_ess_singleton_isolated", "1"}};
  for (size_t i = 0; i < G_N_ELEMENTS(variables); i++)
    environment = g_environ_setenv(environment, variables[i][0], variables[i][1], TRUE);
  return environment;
}
