/* Linked into sanitized programs. The leak check would count all that an unloaded driver had, and could not name it. */
int dlclose(void *library) {
    (void)library;
    return 0;
}
