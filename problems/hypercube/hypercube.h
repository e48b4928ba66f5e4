#pragma once

#define PPC_PROBLEM_ID hypercube

#include <ppc/families/delivery.h>
#include <ppc/fields.h>
