#include "cli/runners/runner.h"

int main(int argc, char **argv) { return ppc_run_task_tests(argc, argv, /*timing=*/false); }
