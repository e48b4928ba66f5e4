#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void print_time() {
    char buf[32];
    time_t now = time(NULL);
    strftime(buf, sizeof(buf), "%H:%M:%S", localtime(&now));
    printf("[%s] ", buf);
}

void compare(struct stat *old, struct stat *cur) {
    if (cur->st_size != old->st_size) {
        print_time();
        printf("size: %ld -> %ld\n", (long)old->st_size, (long)cur->st_size);
    } else if (cur->st_mtime != old->st_mtime) {
        print_time();
        printf("modified, same size\n");
    }
    if (cur->st_mode != old->st_mode) {
        print_time();
        printf("mode: %o -> %o\n", old->st_mode & 0777, cur->st_mode & 0777);
    }
    if (cur->st_ino != old->st_ino) {
        print_time();
        printf("replaced by another file\n");
    }
}

int main(int argc, char *argv[]) {
    if (argc < 2) {
        printf("Usage: %s file [seconds]\n", argv[0]);
        return 1;
    }
    int interval = argc > 2 ? atoi(argv[2]) : 1;
    struct stat old, cur;
    int existed = stat(argv[1], &old) == 0;

    while (1) {
        sleep(interval);
        int exists = stat(argv[1], &cur) == 0;
        if (exists && !existed) {
            print_time();
            printf("created\n");
        } else if (!exists && existed) {
            print_time();
            printf("deleted\n");
        } else if (exists) {
            compare(&old, &cur);
        }
        if (exists) old = cur;
        existed = exists;
        fflush(stdout);
    }
    return 0;
}
