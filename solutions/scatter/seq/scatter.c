#include <ppc/problems/scatter.h>
#include <string.h>

static bool validation(ppc_task *task) {
  return task->in->count >= 0 && task->in->root >= 0 && task->in->root < task->in->ranks;
}

static bool run(ppc_task *task) {
  size_t bytes = (size_t)task->in->count * ppc_type_size(task->in->type);
  memcpy(task->out->recv, (const char *)task->in->send + (size_t)task->in->root * bytes, bytes);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
