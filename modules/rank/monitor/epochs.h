// What the calls that open and close a window's epochs share.
#pragma once

#include "rank/monitor/access.h"

// Leaves the wrapper with `unchecked`, unless the window is checked.
#define PPC_WINDOW(name, unchecked)          \
  PPC_CALL(name);                            \
  ppc_window *window = NULL;                 \
  PPC_TRY(ppc_window_resolve(win, &window)); \
  if (!window || !window->is_checked) return PPC_UNLOCKED(unchecked)

// In `text`, '@' stands for the line of `other_site`. It does not return if `is_wrong`.
void ppc_object_if(bool is_wrong, uint32_t other_site, const char *text);

// `open` is the site of an epoch, or 0.
void ppc_need_no_epoch_at(uint32_t open);
void ppc_need_no_active_epoch(const ppc_window *window);
