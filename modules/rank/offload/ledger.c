#include "rank/offload/runtime.h"

ppc_hmpp_ledger *ppc_hmpp_books(void) {
  static ppc_hmpp_ledger ledger;
  return &ledger;
}

void *ppc_hmpp_zeros(size_t bytes) {
  void *block = __builtin_calloc(bytes + 1, 1);
  if (!block) ppc_hmpp_fail(PPC_HMPP_NO_MEMORY, (ppc_hmpp_place){"", 0, "the host", ""});
  return block;
}

void ppc_hmpp_remark(ppc_hmpp_reason reason, ppc_hmpp_place place, long long bytes) {
  if (!ppc_hmpp_keeps_notes() || bytes == 0) return;
  ppc_hmpp_note **link = &ppc_hmpp_books()->notes;
  while (*link && ((*link)->reason != reason || (*link)->place.line != place.line ||
                   !ppc_hmpp_same((*link)->place.name, place.name)))
    link = &(*link)->next;
  if (!*link) {
    *link = ppc_hmpp_zeros(sizeof **link);
    **link = (ppc_hmpp_note){NULL, reason, place, 0, 0};
    ppc_hmpp_on_note(*link);
  }
  (*link)->times++;
  (*link)->bytes += bytes;
}

void ppc_hmpp_word(const ppc_hmpp_note *note, char *text, size_t size) {
  // What comes before the argument's name, and after it.
  static const char *const words[][2] = {
      [PPC_HMPP_WAS_RELEASED] =
          {"Use after release: the device's memory for",
           "has been freed.\nPut `release` after the last call and download."},
      [PPC_HMPP_NEVER_UPLOADED] = {"Missing upload: the device reads",
                                   "before anything was uploaded to it.\nAdd an `advancedload`, or "
                                   "let the call upload it with io=in or io=inout."},
      [PPC_HMPP_STALE_ON_DEVICE] =
          {"Missing upload: the device reads old values of",
           "from before the host changed or swapped it.\nUpload it again."},
      [PPC_HMPP_NEVER_AWAITED] = {"Missing synchronize:",
                                  "never comes back from this asynchronous call."},
      [PPC_HMPP_NEVER_DOWNLOADED] = {"Missing download: what the device writes to",
                                     "never reaches the host.\nAdd a `delegatedstore`, or let the "
                                     "call download it with io=out or io=inout."},
      [PPC_HMPP_PARTLY_WRITTEN] = {"Missing upload: a part of",
                                   "was neither uploaded nor written, and comes back as poison."},
      [PPC_HMPP_OVERWRITTEN] = {"Missing download: this upload of",
                                "overwrites results that the host has not seen."},
      [PPC_HMPP_STALE_ON_HOST] = {"Missing download: after this call, the host uses",
                                  "before it is downloaded."},
      [PPC_HMPP_READ_EARLY] = {"Read before synchronize: the host uses",
                               "before this asynchronous call has delivered it."},
      [PPC_HMPP_SAME_UPLOAD] = {"Needless upload:",
                                "is already on the device, unchanged.\nUpload it "
                                "once, and give it transfer=manual."},
      [PPC_HMPP_EMPTY_UPLOAD] = {"Needless upload:", "holds nothing yet.\nGive it io=out."},
      [PPC_HMPP_SAME_DOWNLOAD] = {"Needless download:",
                                  "has not changed on the device.\nGive it "
                                  "io=in or transfer=manual."},
      [PPC_HMPP_ALIASED] = {"Aliased arguments: the codelet writes",
                            "but another of its arguments is the same memory."},
      [PPC_HMPP_NO_SIZE] = {"The size of", "is not known here.\nAdd a size clause."},
      [PPC_HMPP_NO_MEMORY] = {"There is no memory left for", "here. Is its size right?"}};
  const char *const *parts = words[note->reason];
  int length =
      __builtin_snprintf(text, size, "%s `%.100s` %s", parts[0], note->place.name, parts[1]);
  if (note->reason < PPC_HMPP_SAME_UPLOAD || note->times == 0 || (size_t)length >= size) return;
  __builtin_snprintf(text + length, size - length,
                     " That was %lld transfer%s, of %lld bytes in all.", note->times,
                     note->times == 1 ? "" : "s", note->bytes);
}
