// A GoogleTest program with a test for each task and technology, named TASK.TECHNOLOGY.
#pragma once

int ppc_run_task_tests(int argc, char **argv, bool timing);
