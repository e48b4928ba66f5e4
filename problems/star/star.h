#pragma once

#define PPC_PROBLEM_ID star

#include <ppc/families/delivery.h>
#include <ppc/fields.h>
