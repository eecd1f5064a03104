#include "../measure.h"
#include "names.h"

#include <physfs.h>

int main(int, char **argv) {
    std::string workload = argv[1];
    PHYSFS_init(argv[0]);
    if (workload == "attach") {
        measure([] { require(PHYSFS_mount("plain.zip", nullptr, 0) && PHYSFS_unmount("plain.zip"), "attach"); });
        return 0;
    }
    PHYSFS_mount(workload == "load" ? "plain.zip" : "locked.zip", nullptr, 0);
    measure([&] {
        for (int entry = 0; entry < ENTRIES; entry += STRIDE) {
            PHYSFS_File *file = PHYSFS_openRead((entry_name(entry) + (workload == "load" ? "" : "$secret")).c_str());
            require(file, "open");
            PHYSFS_sint64 size = PHYSFS_fileLength(file);
            void *bytes = std::malloc(size);
            require(PHYSFS_readBytes(file, bytes, size) == size, "read");
            std::free(bytes);
            PHYSFS_close(file);
        }
    });
}
