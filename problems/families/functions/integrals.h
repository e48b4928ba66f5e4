// The right answers of the integration problems, and how far a correct task can be from them.
#pragma once

#include "box.h"

typedef enum { PPC_RULE_MIDPOINT, PPC_RULE_TRAPEZOID, PPC_RULE_SIMPSON } ppc_rule;

// Whether the box is tame, and a task can call f at so many points in good time.
bool ppc_integral_is_feasible(const ppc_box *box, double points, ppc_objection *why);

// The rule's own sum, with n steps along each axis.
double ppc_rule_sum(const ppc_box *box, ppc_rule rule, int n);

// For any of the rules, any order of summation and any usual way of computing the nodes.
double ppc_rule_tolerance(const ppc_box *box, int n);

double ppc_exact_integral(const ppc_box *box);

// For the volume times the mean of f at n independent, uniform points.
double ppc_sampling_tolerance(const ppc_box *box, int n);
