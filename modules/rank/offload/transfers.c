#include "rank/offload/checksum.h"
#include "rank/offload/runtime.h"

// Whether whole words, and nothing else, repeat one word.
static int ppc_hmpp_is_filled(const char *data, long long bytes, unsigned filling) {
  for (long long at = 0; at + (long long)sizeof filling <= bytes; at += sizeof filling) {
    if (__builtin_memcmp(data + at, &filling, sizeof filling) != 0) return 0;
  }
  return bytes >= (long long)sizeof filling;
}

static void ppc_hmpp_make_twins(ppc_hmpp_view view, unsigned long sum) {
  view.buffer->is_ahead = 0;
  view.buffer->twin = view.host;
  view.buffer->twin_bytes = view.bytes;
  view.buffer->twin_sum = sum;
}

static unsigned long ppc_hmpp_sum_of(ppc_hmpp_view view) {
  return ppc_hmpp_keeps_notes() ? ppc_hmpp_checksum(view.host, view.bytes) : 0;
}

int ppc_hmpp_host_has_changed(ppc_hmpp_view view) {
  const ppc_hmpp_buffer *buffer = view.buffer;
  if (!buffer->twin_sum || view.offset > 0 || buffer->twin_bytes > view.bytes) return 0;
  return buffer->twin_sum != ppc_hmpp_checksum(view.host, buffer->twin_bytes);
}

void ppc_hmpp_upload(ppc_hmpp_view view) {
  ppc_hmpp_buffer *buffer = view.buffer;
  if (view.bytes == 0) return;
  ppc_hmpp_books()->uploads++;
  ppc_hmpp_books()->uploaded_bytes += view.bytes;
  unsigned long sum = ppc_hmpp_sum_of(view);
  if (buffer->is_ahead) {
    ppc_hmpp_remark(PPC_HMPP_OVERWRITTEN, view.place, view.bytes);
  } else if (sum && sum == buffer->twin_sum) {
    ppc_hmpp_remark(PPC_HMPP_SAME_UPLOAD, view.place, view.bytes);
  } else if (sum && ppc_hmpp_is_filled(view.host, view.bytes, PPC_HMPP_POISON)) {
    ppc_hmpp_remark(PPC_HMPP_EMPTY_UPLOAD, view.place, view.bytes);
  }
  ppc_hmpp_to_device(buffer->device + view.offset, view.host, view.bytes);
  buffer->has_data = 1;
  if (view.offset <= buffer->uploaded && view.offset + view.bytes > buffer->uploaded)
    buffer->uploaded = view.offset + view.bytes;
  ppc_hmpp_make_twins(view, sum);
}

static void ppc_hmpp_download_past_poison(ppc_hmpp_view view) {
  char *content = ppc_hmpp_zeros(view.bytes);
  ppc_hmpp_from_device(content, view.buffer->device + view.offset, view.bytes);
  long long step =
      view.element % (long long)sizeof(unsigned) ? (long long)sizeof(long) : view.element;
  int has_poison = 0;
  for (long long at = 0; step > 0 && at + step <= view.bytes; at += step) {
    if (!ppc_hmpp_is_filled(content + at, step, PPC_HMPP_POISON)) continue;
    has_poison = 1;
    if (ppc_hmpp_spares_zeros() && ppc_hmpp_is_filled((char *)view.host + at, step, 0))
      __builtin_memset(content + at, 0, step);
  }
  if (has_poison) ppc_hmpp_remark(PPC_HMPP_PARTLY_WRITTEN, view.place, view.bytes);
  __builtin_memcpy(view.host, content, view.bytes);
  __builtin_free(content);
}

void ppc_hmpp_download(ppc_hmpp_view view) {
  ppc_hmpp_buffer *buffer = view.buffer;
  if (view.bytes == 0) return;
  ppc_hmpp_books()->downloads++;
  ppc_hmpp_books()->downloaded_bytes += view.bytes;
  // It is counted, but not made: the array may be read-only, or newer since `cond` was false.
  if (!buffer->is_ahead &&
      (!buffer->has_data || (view.host == buffer->twin && view.bytes <= buffer->twin_bytes))) {
    ppc_hmpp_remark(PPC_HMPP_SAME_DOWNLOAD, view.place, view.bytes);
    return;
  }
  if (view.offset + view.bytes > buffer->uploaded) {
    ppc_hmpp_download_past_poison(view);
  } else {
    ppc_hmpp_from_device(view.host, buffer->device + view.offset, view.bytes);
  }
  ppc_hmpp_make_twins(view, ppc_hmpp_sum_of(view));
}
