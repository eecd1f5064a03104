#ifndef HGESTRINGS_H
#define HGESTRINGS_H

#include "hge.h"

#define MAXSTRNAMELENGTH 64

class hgeStringTable : public hgeReference {
public:
    hgeStringTable(const char *name);

    // NULL if there is none.
    char *GetString(const char *name);

private:
    std::map<std::string, std::string> strings;
};

#endif
