// The worker's part in a technology with threads.
#pragma once

#include "rank/worker/serve.h"

const ppc_extension *ppc_threading_start(int count);
