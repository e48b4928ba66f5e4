#pragma once

#include "judge/technology/technology.h"

extern const ppc_api ppc_threads_api;
