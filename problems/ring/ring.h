#pragma once

#define PPC_PROBLEM_ID ring

#include <ppc/families/delivery.h>
#include <ppc/fields.h>
