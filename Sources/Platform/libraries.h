// The libraries that are loaded at run time, and how. The shims in Modules include this.
#include <dlfcn.h>

#define POSTERN_CURL_LIBRARY "libcurl.so.4"
#define POSTERN_YAML_LIBRARY "libyaml-0.so.2"

// A library's function, with the type that its header gives; NULL if either is missing.
#define POSTERN_LOADED(file, name) \
    ({ \
        void *library = dlopen(file, RTLD_LAZY); \
        (__typeof__(name) *)(library ? dlsym(library, #name) : NULL); \
    })
