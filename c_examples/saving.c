/* Counts its runs in the user's store, keeps a whole file there, and reads an INI file that players may edit. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_engine *hge = hge_engine_create(&(hge_config){.size = sizeof(hge_config), .no_window = true});
    hge_store store = hge ? hge_store_open(hge, "hedgerow-example") : 0;
    if (!store) return puts(hge_last_error()), 1;

    int runs = hge_store_get_int(hge, store, "runs", 0) + 1;
    hge_store_set_int(hge, store, "runs", runs);
    if (hge_save_exists(hge, store, "diary")) {
        char *diary = hge_save_load(hge, store, "diary", NULL);
        printf("The diary says: %s\n", diary ? diary : hge_last_error());
        hge_resource_free(diary);
    }
    char entry[64], folder[1024], path[1100], name[64];
    hge_save_write(hge, store, "diary", entry, snprintf(entry, sizeof entry, "run %d went well", runs));

    hge_store_get_folder(hge, store, folder, sizeof folder);
    snprintf(path, sizeof path, "%ssettings.ini", folder);
    hge_ini ini = hge_ini_open(hge, path);
    hge_ini_get_string(hge, ini, "player", "name", "Stranger", name, sizeof name);
    hge_ini_set_string(hge, ini, "player", "name", name);
    printf("%s, this is run %d. The files are in %s\n", name, runs, folder);

    if (!hge_store_flush(hge)) puts(hge_last_error());
    hge_engine_destroy(hge);
}
