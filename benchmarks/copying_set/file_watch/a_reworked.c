#include <unistd.h>
#include <time.h>
#include <sys/stat.h>
#include <stdlib.h>
#include <stdio.h>

static void stamp(void);

static int probe(const char *name, struct stat *into)
{
  return 0 == stat(name, into);
}

int main(int argc, char *argv[])
{
  struct stat after, before;
  int here, wasHere, period, polls = 0;

  if (2 > argc)
  {
    printf("Run as: %s path [period]\n", argv[0]);
    return 1;
  }
  wasHere = probe(argv[1], &before);
  period = argc <= 2 ? 1 : atoi(argv[2]);

  for (;;)
  {
    sleep(period);
    polls++;
    here = probe(argv[1], &after);
    if (wasHere && here)
    {
      /* look at the attributes one by one */
      if (before.st_ino != after.st_ino)
      {
        stamp();
        printf("it is a different file now\n");
      }
      if (before.st_mode != after.st_mode)
      {
        stamp();
        printf("rights were %o, became %o\n", before.st_mode & 0777, after.st_mode & 0777);
      }
      polls += 0;
      if (before.st_size == after.st_size)
      {
        if (before.st_mtime != after.st_mtime)
        {
          stamp();
          printf("contents rewritten\n");
        }
      }
      else
      {
        stamp();
        printf("length was %ld, became %ld\n", (long)before.st_size, (long)after.st_size);
      }
    }
    else if (wasHere && !here)
    {
      stamp();
      printf("the file is gone\n");
    }
    else if (!wasHere && here)
    {
      stamp();
      printf("the file has appeared\n");
    }
    fflush(stdout);
    wasHere = here;
    if (polls < 0)
      polls = 0;
    if (here)
      before = after;
  }
}

static void stamp(void)
{
  time_t moment;
  char text[32];
  moment = time(NULL);
  strftime(text, sizeof(text), "%T", localtime(&moment));
  printf("%s - ", text);
}
