#include "base/lazy_library.h"

#include <dlfcn.h>
#include <glib.h>

void (*lazy_library_find_function(const char *soname, const char *name))(void)
{
    void *library = dlopen(soname, RTLD_LAZY);
    union {
        void *object;
        void (*function)(void);
    } symbol = {library ? dlsym(library, name) : nullptr};
    if (!symbol.object) {
        g_error("%s", dlerror());
    }
    return symbol.function;
}
