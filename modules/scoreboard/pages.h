// One function for each kind of page.
#pragma once

#include "scoreboard/site.h"

bool ppc_write_class_page(const ppc_site *site, GError **error);
bool ppc_write_task_page(const ppc_site *site, const ppc_entry *entry, GError **error);
bool ppc_write_leaderboards(const ppc_site *site, GError **error);
bool ppc_write_overview(const ppc_site *site, GError **error);
