/* Polls the modification time; on a change shows the part between the common prefix and suffix. */
#include <ctype.h>
#include <err.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

struct image {
  unsigned char *bytes;
  size_t len;
  struct timespec stamp;
};

static int refresh(const char *name, const struct image *last, struct image *next)
{
  struct stat sb;
  if (stat(name, &sb))
    err(1, "%s", name);
  if (sb.st_mtim.tv_sec == last->stamp.tv_sec && sb.st_mtim.tv_nsec == last->stamp.tv_nsec)
    return 0;
  FILE *fp = fopen(name, "rb");
  if (!fp || !(next->bytes = malloc(sb.st_size + 1)))
    err(1, "%s", name);
  next->len = fread(next->bytes, 1, sb.st_size, fp);
  next->stamp = sb.st_mtim;
  fclose(fp);
  return 1;
}

static void quote(const char *label, const unsigned char *p, const unsigned char *end)
{
  if (p == end)
    return;
  printf("  %s \"", label);
  for (; p < end; p++)
    printf(isprint(*p) ? "%c" : "\\x%02x", *p);
  puts("\"");
}

int main(int argc, char **argv)
{
  struct image was = {0}, now;
  if (argc < 2)
    errx(2, "which file?");
  refresh(argv[1], &was, &was);

  while (poll(NULL, 0, 300) == 0) {
    if (!refresh(argv[1], &was, &now))
      continue;
    size_t head = 0, x = was.len, y = now.len;
    while (head < x && head < y && was.bytes[head] == now.bytes[head])
      head++;
    while (x > head && y > head && was.bytes[x - 1] == now.bytes[y - 1])
      x--, y--;
    if (x == head && y == head)
      puts("touched");
    else
      printf("at offset %zu:\n", head);
    quote("removed", was.bytes + head, was.bytes + x);
    quote("inserted", now.bytes + head, now.bytes + y);
    free(was.bytes);
    was = now;
  }
  return 0;
}
