#include <gmock/gmock.h>

#include "product.h"

namespace {

using testing::ElementsAre;

// The processors of each set, on a machine in hwloc's notation.
std::vector<std::string> Deal(const char *machine, guint most) {
  g_setenv("HWLOC_SYNTHETIC", machine, TRUE);
  hwloc_topology_t topology = ppc_load_topology();
  g_unsetenv("HWLOC_SYNTHETIC");
  g_autoptr(GPtrArray) sets = ppc_deal_cores(topology, most);
  hwloc_topology_destroy(topology);
  std::vector<std::string> lists;
  for (guint i = 0; i < sets->len; i++) {
    char list[64];
    hwloc_bitmap_list_snprintf(list, sizeof list, static_cast<hwloc_cpuset_t>(sets->pdata[i]));
    lists.emplace_back(list);
  }
  return lists;
}

TEST(Cores, TheHardwareThreadsOfOneCoreCountOnce) {
  EXPECT_THAT(Deal("package:2 core:2 pu:2", G_MAXUINT), ElementsAre("0-1", "2-3", "4-5", "6-7"));
  EXPECT_THAT(Deal("core:2 pu:2(indexes=0,2,1,3)", G_MAXUINT), ElementsAre("0,2", "1,3"));
}

TEST(Cores, FewerJobsThanCoresShareAllOfThem) {
  EXPECT_THAT(Deal("core:3 pu:2", 2), ElementsAre("0-1,4-5", "2-3"));
  EXPECT_THAT(Deal("core:3 pu:2", 1), ElementsAre("0-5"));
}

TEST(Cores, WhereTheSystemNamesNoCoresEachProcessorIsOne) {
  EXPECT_THAT(Deal("pu:3", G_MAXUINT), ElementsAre("0", "1", "2"));
}

TEST(Cores, TheCountsFollowTheBindingOfTheProcess) {
  hwloc_topology_t topology = ppc_load_topology();
  g_autoptr(GPtrArray) all = ppc_deal_cores(topology, 1);
  const int before = ppc_usable_cores();
  const int processor = sched_getcpu();
  ppc_bind_process(hwloc_get_pu_obj_by_os_index(topology, processor)->cpuset);
  EXPECT_EQ(ppc_usable_cores(), 1);
  EXPECT_EQ(ppc_whole_cores(), 1);
  EXPECT_EQ(sched_getcpu(), processor);
  ppc_bind_process(static_cast<hwloc_cpuset_t>(all->pdata[0]));
  EXPECT_EQ(ppc_usable_cores(), before);
  hwloc_topology_destroy(topology);
}

}  // namespace
