#include "judge/launch/simulation.h"

#include "base/files.h"
#include "judge/launch/cores.h"

// Each host has a link of its own in each direction, to a switch that is never the limit. A route
// has two links, so each has half the latency.
static char *describe_platform(const ppc_cluster *cluster, int ranks) {
  return g_strdup_printf(
      "<?xml version='1.0'?>\n"
      "<!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>\n"
      "<platform version='4.1'>\n"
      "<cluster id='cluster' prefix='host' suffix='' radical='0-%d' speed='1Gf' bw='%fGbps' "
      "lat='%fus' sharing_policy='SPLITDUPLEX' loopback_bw='%fGbps' loopback_lat='0us'/>\n"
      "</platform>\n",
      ranks - 1, cluster->bandwidth_gbit, cluster->latency_us / 2,
      MAX(cluster->bandwidth_gbit, 100));
}

static void add_setting(GStrvBuilder *words, const char *format, ...) G_GNUC_PRINTF(2, 3);
static void add_setting(GStrvBuilder *words, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *setting = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *word = g_strconcat("--cfg=", setting, NULL);
  g_strv_builder_add(words, word);
}

// The baseline and the task must feel the same neighbours, so all simulations share a processor.
static int chosen_processor(void) {
  static int processor = -1;
  if (processor < 0) processor = ppc_current_processor();
  return processor;
}

bool ppc_simulation_add_words(GStrvBuilder *words, const ppc_workspace *workspace,
                              const ppc_cluster *cluster, int ranks, const char *directory,
                              GError **error) {
  static const char *const settings[] = {
      "smpi/privatization:no",  // The worker gives each rank its own globals.
      "smpi/host-speed:1Gf",
      "smpi/cpu-threshold:1e-15",  // At 0 an empty burst would let other ranks run.
      "smpi/coll-selector:mpich",
      "smpi/test:1e-6",  // what a poll that fails costs
      "smpi/iprobe:1e-6",
      "smpi/grow-injected-times:no",
      "network/model:CM02",  // latency and bandwidth as given, without SMPI's corrections for TCP
      "network/crosstraffic:0",
      "network/TCP-gamma:0",
      "surf/precision:1e-10",
      "contexts/stack-size:131072",  // in KiB, as a real rank has
  };
  g_autofree char *platform = describe_platform(cluster, ranks);
  g_autofree char *platform_path = g_build_filename(directory, "platform.xml", NULL);
  g_autofree char *worker = ppc_workspace_import(workspace, "lib/ppc/worker-simulated", error);
  g_autofree char *entry =
      worker ? ppc_workspace_import(workspace, "lib/ppc/libppc_simulated_rank.so", error) : NULL;
  if (!entry || !ppc_write_file(platform_path, platform, strlen(platform), error)) return false;
  g_autofree char *processor = g_strdup_printf("%d", chosen_processor());
  g_strv_builder_add_many(words, worker, processor, entry, "--log=root.thresh:error", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) add_setting(words, "%s", settings[i]);
  add_setting(words, "smpi/np:%d", ranks);
  // Without these a send costs the sender nothing, and a linear scatter beats a tree.
  static const char *const overheads[] = {"os", "ois", "or"};
  for (size_t i = 0; i < G_N_ELEMENTS(overheads); i++) {
    add_setting(words, "smpi/%s:0:%.12f:0", overheads[i], cluster->message_us / 1e6);
  }
  g_strv_builder_add(words, platform_path);
  return true;
}
