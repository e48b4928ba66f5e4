#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>
#include <unistd.h>

typedef struct
{
    bool exists;
    long size;
    time_t mtime;
    int lines;
} FileInfo;

int countLines(const char* path)
{
    FILE* file = fopen(path, "r");
    if (file == NULL)
        return 0;
    int lines = 0;
    int c;
    while ((c = fgetc(file)) != EOF)
    {
        if (c == '\n')
            lines++;
    }
    fclose(file);
    return lines;
}

FileInfo getInfo(const char* path)
{
    FileInfo info = { false, 0, 0, 0 };
    struct stat st;
    if (stat(path, &st) == -1)
        return info;
    info.exists = true;
    info.size = st.st_size;
    info.mtime = st.st_mtime;
    info.lines = countLines(path);
    return info;
}

int main(int argc, char* argv[])
{
    if (argc != 2)
    {
        fprintf(stderr, "Usage: %s <filename>\n", argv[0]);
        return 1;
    }
    const char* path = argv[1];
    FileInfo prev = getInfo(path);
    printf("Watching %s (%ld bytes). Press Ctrl+C to stop.\n", path, prev.size);

    while (true)
    {
        FileInfo curr = getInfo(path);
        if (curr.exists != prev.exists)
        {
            printf("File %s\n", curr.exists ? "appeared" : "disappeared");
        }
        else if (curr.mtime != prev.mtime || curr.size != prev.size)
        {
            printf("File changed at %s", ctime(&curr.mtime));
            printf("    bytes: %+ld\n", curr.size - prev.size);
            printf("    lines: %+d\n", curr.lines - prev.lines);
        }
        prev = curr;
        sleep(1);
    }
}
