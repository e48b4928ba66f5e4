#pragma once

#define PPC_PROBLEM_ID conjugate_gradients

#include <ppc/families/definite_system.h>
#include <ppc/fields.h>
