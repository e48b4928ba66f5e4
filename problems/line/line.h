#pragma once

#define PPC_PROBLEM_ID line

#include <ppc/families/delivery.h>
#include <ppc/fields.h>
