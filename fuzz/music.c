/* Writes the seeds of tracker music into the working folder. */
#include "sounds.h"

void write_file(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(name, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file)) exit(1);
}

int main(void) {
    const char *names[] = {"music.mod", "music.xm", "music.s3m", "music.it"};
    for (size_t at = 0; at < COUNT(names); at++) write_tracker(names[at]);
}
